/* The virtual board, as seen from outside: plug things in, press buttons, look at the glass, and
 * break things. The firmware's side of it is sim/chip.h. There is one board, with no heap. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "sim/boards/power.h"
#include "sim/controls/controls.h"
#include "sim/flash.h"
#include "sim/modules.h"
#include "weecade_board.h"

/* ---- The hardware ---- */

/* The GPIO that each thing is wired to, or WEE_NO_PIN. */
typedef struct sim_pins {
    int sck, mosi, dc, cs, rst, backlight;
    int sda, scl;
    int buzzer;
} sim_pins;

/* Past `pins`, zero means the usual. */
typedef struct sim_hardware {
    const sim_module *module; /* NULL for no panel */
    sim_pins pins;
    sim_controls controls;
    sim_power power;
    /* The module is mounted so that a picture turned clockwise by this many degrees is upright.
     * At 0 a TFT is portrait. */
    int rotation;
    int i2c_address;         /* 0x3C */
    bool page_only;          /* an SSD1306 clone that has only page addressing */
    int chip;                /* as sim_chip_name counts them */
    uint64_t memory_pins;    /* that this module's flash or PSRAM takes, beyond the usual */
    uint32_t entropy;        /* also seeds the noise in the panel's memory */
    uint32_t build;          /* stands for the firmware's own checksum */
    uint32_t clock_start_us; /* what the chip's 32-bit clock reads at power-on */
    uint32_t bus_limit_hz;   /* the bus runs no faster than this, whatever is asked for */
    bool paced_serial;       /* the port sends at 115200 baud, and not at once */
    bool uart_console;       /* a chip with USB of its own is reached through its UART instead */
    bool backlight_active_low, buzzer_active_low;
    unsigned missing_areas; /* a bit for each wee_flash_area that the partition table lacks */
    size_t area_limit;      /* no area is larger than this */
} sim_hardware;

/* Starts time, counts and faults afresh, with every button open. The flash is kept. */
void sim_power_on(const sim_hardware *hardware);

/* Resets the chip alone, for a static `reason`. Time goes on, and the panel keeps its state. */
void sim_restart(const char *reason);

const sim_hardware *sim_get_hardware(void);

/* The name of the chip with this index, or NULL past the last. */
const char *sim_chip_name(int index);

/* ---- Time: it passes only in transfers, in sim_advance, and for a program that spins ---- */

uint64_t sim_now_us(void); /* since power-on */
void sim_advance(uint64_t us);

/* How much of that time the chip has slept. */
uint64_t sim_asleep_us(void);

typedef struct sim_traffic {
    uint64_t bytes; /* with I2C address bytes */
    uint64_t transfers;
    uint64_t busy_ns;
} sim_traffic;

/* Totals since power-on. */
sim_traffic sim_get_traffic(void);

/* ---- What happens on the wires ---- */

typedef enum sim_event_kind {
    SIM_EVENT_RESET, /* the panel's reset pin was let go */
    SIM_EVENT_SPI_COMMAND,
    SIM_EVENT_SPI_DATA,
    SIM_EVENT_I2C_WRITE,
    SIM_EVENT_I2C_READ,
    SIM_EVENT_I2C_NAK,
    SIM_EVENT_CLOCK,
    SIM_EVENT_TONE,
    SIM_EVENT_FRAME,
    SIM_EVENT_PIN, /* an output that is not the bus's changed its level */
    SIM_EVENT_KINDS
} sim_event_kind;

typedef struct sim_event {
    sim_event_kind kind;
    uint64_t us;          /* when it began */
    int address;          /* I2C */
    uint32_t hz;          /* clock and tone */
    const uint8_t *bytes; /* valid during the call */
    size_t count;
    int pin;
    bool level;
} sim_event;

typedef enum sim_violation {
    SIM_TOO_SOON,         /* a command before a required wait is over */
    SIM_SHORT_RESET,      /* a reset pulse that is too short */
    SIM_CLOCK_TOO_FAST,   /* above what the controller is known to take */
    SIM_SPI_MODE,         /* a module with no chip select has lost count of the bits */
    SIM_UNKNOWN_COMMAND,  /* one that this controller lacks */
    SIM_BAD_ARGUMENT,     /* a reserved value, or a list that is cut short */
    SIM_STRAY_DATA,       /* bytes that no command asked for */
    SIM_BAD_WINDOW,       /* backwards, or outside memory */
    SIM_OVERFLOW,         /* more pixels than the window or page holds */
    SIM_PARTIAL_PIXEL,    /* a write that ends within a pixel */
    SIM_WRONG_MODE,       /* a command that is invalid in this addressing mode */
    SIM_BAD_CONTROL_BYTE, /* I2C framing */
    SIM_PUMP_OFF,         /* an OLED switched on with no supply for its glass */
    SIM_UNCONFIGURED,     /* a pin or bus used before it is set up */
    SIM_BAD_PIN,          /* a pin that the chip lacks, or that cannot do this */
    SIM_SHORT_CIRCUIT,    /* a button's pin driven high */
    SIM_BAD_CALL,         /* arguments that weecade_board.h forbids */
    SIM_CUT_TRANSFER,     /* the wire to CS or RST changed while bytes were going out */
    SIM_VIOLATION_KINDS
} sim_violation;

enum { SIM_REPORTS_PER_KIND = 3 };

/* Either function may be NULL. `on_violation` gets one line of text with no line end, for the first
 * SIM_REPORTS_PER_KIND of each kind; the rest are only counted. */
typedef struct sim_listener {
    void (*on_event)(void *context, const sim_event *event);
    void (*on_violation)(void *context, sim_violation kind, const char *text);
    void *context;
} sim_listener;

/* Replaces the listener, which outlasts power-on. */
void sim_listen(sim_listener listener);

uint32_t sim_violations(void);
uint32_t sim_violations_of(sim_violation kind);
const char *sim_violation_name(sim_violation kind);

/* The first violation since power-on, or "". */
const char *sim_first_violation(void);

/* Tells the listener that a frame is complete, which only the firmware knows. */
void sim_mark_frame(void);

/* Gives a traced event straight to the panel, whatever the pins are doing. An OLED takes either
 * bus, and answers at the first of 0x3C and 0x3D that is written to. */
void sim_replay(const sim_event *event);

/* How many of the replayed bytes were for the panel. */
uint64_t sim_replayed_bytes(void);

/* ---- The glass, upright for its mounting ---- */

enum { SIM_GLASS_PIXELS_MAX = 240 * 320 };

typedef struct sim_glass {
    int width, height; /* 0 with no panel */
    bool color;
    bool showing;   /* its memory; false while off, asleep or unpowered */
    int brightness; /* 0 to 255: a TFT's backlight, or an OLED's contrast */
} sim_glass;

sim_glass sim_get_glass(void);

/* Fills width * height pixels, in rows from the top, with 0xRRGGBB. Lit OLED pixels are white, and
 * dimming is left to the caller. A TFT that is not showing is white or black, as the real one is,
 * and black once its backlight is off. */
void sim_glass_read(uint32_t *pixels);

/* The same picture as RGB565. */
void sim_glass_read_565(uint16_t *pixels);

/* Sets a byte for each pixel to 1 if it was written since the last call, and otherwise to 0. */
void sim_glass_take_sent(uint8_t *sent);

/* How many of the glass's pixels still hold power-on noise. */
int sim_glass_noise(void);

/* ---- The buzzer ---- */

/* The buzzer's pitch, or 0. */
int sim_buzzer_hz(void);

/* For how many parts in WEE_DUTY_FULL current flows in the buzzer. Half is loudest, and a silent
 * one heats at anything but 0. */
int sim_buzzer_volume(void);

/* ---- The far end of the serial port ---- */

/* Types at the board. Returns how many bytes its receive buffer took. */
size_t sim_serial_send(const char *bytes, size_t count);

/* How many typed bytes the firmware has yet to read. */
size_t sim_serial_unread(void);

/* Takes what the board has printed. The last 64 KB are kept. */
size_t sim_serial_receive(char *bytes, size_t capacity);

/* ---- Faults ---- */

typedef enum sim_fault {
    SIM_FAULT_WIRE_PULLED,     /* the panel keeps its power, and hears nothing */
    SIM_FAULT_PANEL_UNPOWERED, /* when this ends, the panel is as at power-on */
    SIM_FAULT_SDA_SHORTED,     /* SDA is stuck low */
    SIM_FAULT_SDA_HELD,        /* the same, until opening the bus clocks the panel free */
    SIM_FAULT_STORE_FULL,      /* records can be read and removed, but not written */
    SIM_FAULT_STORE_FAILING,   /* every use of the store, and every write to an area, fails */
    /* Awkward modules, which the firmware has no excuse for. */
    SIM_FAULT_LATE_PANEL,   /* it hears nothing for 700 ms after power-on */
    SIM_FAULT_STRICT_CS,    /* it misses a command unless chip select rose since the last */
    SIM_FAULT_START_NIBBLE, /* half a column's number joins the other half as that was last sent */
    SIM_FAULT_NO_ACK,       /* an OLED hears I2C, and can never pull SDA low */
    SIM_FAULT_LONG_WIRES,   /* SPI above 16 MHz is lost */
    SIM_FAULTS
} sim_fault;

void sim_set_fault(sim_fault fault, bool present);
bool sim_has_fault(sim_fault fault);

/* Brings on SIM_FAULT_WIRE_PULLED after this many more bytes, even within a transfer. */
void sim_pull_wire_after(size_t bytes);

#endif
