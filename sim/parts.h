/* How the parts of the virtual board reach one another. Private to sim/. */
#ifndef SIM_PARTS_H
#define SIM_PARTS_H

#include "sim/chip.h"
#include "sim/sim.h"
#include "sim/wires.h"

#define SIM_PRINTF __attribute__((format(printf, 2, 3)))

/* ---- chips.c ---- */

typedef struct sim_range {
    int low, high;
} sim_range;

/* All of sim_describe that stays the same from one start to the next. */
wee_board_info sim_chip_facts(void);
sim_range sim_chip_readings_mv(void);

/* ---- clock.c ---- */

void sim_clock_start(void);
void sim_clock_spend(uint64_t ns);

/* What sim_micros reads, with no effect on time. */
uint32_t sim_chip_time(void);

/* ---- report.c ---- */

void sim_report_start(void);
void sim_emit(const sim_event *event);
void sim_violate(sim_violation kind, const char *format, ...) SIM_PRINTF;

/* A fault has left the panel in a state that the firmware cannot know. Until the panel is next
 * switched on, what it makes of the bytes is not the firmware's violation. */
void sim_excuse_panel(bool excused);

/* ---- pins.c ---- */

/* What has hold of a pin, beyond the modes of wee_pin_mode. */
typedef enum sim_pin_role {
    SIM_PIN_UNUSED = WEE_PIN_UNUSED,
    SIM_PIN_PULL_UP = WEE_PIN_PULL_UP,
    SIM_PIN_PULL_DOWN = WEE_PIN_PULL_DOWN,
    SIM_PIN_NO_PULL = WEE_PIN_NO_PULL,
    SIM_PIN_ANALOG = WEE_PIN_ANALOG,
    SIM_PIN_LOW = WEE_PIN_LOW,
    SIM_PIN_HIGH = WEE_PIN_HIGH,
    SIM_PIN_PWM,
    SIM_PIN_SPI,
    SIM_PIN_I2C,
} sim_pin_role;

void sim_pins_start(void);
void sim_pins_release(void);

/* Returns false, after a violation, if the pin cannot take the role. */
bool sim_pin_assign(int pin, sim_pin_role role);
sim_pin_role sim_pin_role_of(int pin);

/* Whether a closed button or a fault holds the pin at ground. */
bool sim_pin_is_grounded(int pin);

bool sim_has_edge(void);

/* How many pins have a wave on them. */
int sim_waves(void);

/* The attached part that answers at this address, or NULL. */
const sim_part *sim_i2c_part(const wee_bus *bus, int address);

/* ---- outputs.c and controls/ ---- */

void sim_outputs_start(void);
int sim_backlight_level(void);

void sim_controls_start(void);

/* ---- bus.c ---- */

void sim_bus_start(void);
void sim_bus_close(void);

/* Whether bits are still going out. */
bool sim_spi_is_busy(void);

/* ---- panel.c ---- */

void sim_panel_power_on(void);
void sim_panel_hear(const sim_event *event);

/* For each pixel of a panel's memory. */
enum { SIM_MARK_WRITTEN = 1, SIM_MARK_SENT = 2, SIM_MARKS = SIM_MARK_WRITTEN | SIM_MARK_SENT };

/* A row's buffer has room for whole blocks of pixels, as compilers vectorise a loop over those. */
enum { SIM_ROW_MAX = 320, SIM_ROW_BLOCK = 8 };

static inline int sim_whole_blocks(int length) {
    return (length + SIM_ROW_BLOCK - 1) & -SIM_ROW_BLOCK;
}

/* A family of controllers. Each of the last two fills in row `y` of the unrotated glass. */
typedef struct sim_model {
    void (*power_on)(const sim_hardware *hardware);
    void (*hear)(const sim_event *event);
    bool (*is_showing)(void);
    void (*read_row)(int y, uint16_t *rgb565);
    /* Gives the marks of the memory that is shown there, and then takes `clear` off them. */
    void (*take_marks)(int y, uint8_t *marks, unsigned clear);
} sim_model;

/* NULL with no panel. */
const sim_model *sim_panel_model(void);

/* The next 16 bits of the noise that memory holds at power-on. */
uint16_t sim_panel_noise(void);

/* ---- tft.c and oled.c ---- */

extern const sim_model sim_tft, sim_oled;

uint8_t sim_oled_read(void);
int sim_oled_contrast(void);

/* ---- flash.c and serial.c ---- */

void sim_flash_start(void);
void sim_serial_start(void);

#endif
