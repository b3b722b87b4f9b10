/* The SSD1306, SSD1309 and SH1106, from the bytes on their wires. */
#include <string.h>

#include "sim/panels/oled_commands.h"
#include "sim/parts.h"

enum { PAGES = 8, ROWS = 64, COLUMNS_MAX = 132 };
enum { CONTROL_ONE_BYTE = 0x80, CONTROL_DATA = 0x40 };
enum { STATUS_OFF = 0x40 };
enum { COM_ALTERNATE = 0x10, COM_SWAP_HALVES = 0x20 };
enum { SH1106_SUPPLY_WAIT_US = 100000 };

typedef enum addressing { HORIZONTAL, VERTICAL, PAGED } addressing;

typedef struct range {
    int first, last;
} range;

/* A bit for each of a page's rows. */
static struct cell { uint8_t lit, written, sent; } memory[PAGES][COLUMNS_MAX];

static struct oled {
    const sim_module *module;
    bool is_sh1106, page_only;
    uint64_t may_light_us;

    bool on, supplied, all_lit, inverted, mirrors_columns, mirrors_rows;
    int contrast, start_line, row_offset, rows, com_wiring;

    addressing mode;
    range columns, pages;
    int column, page;
    int start_column; /* as it was last sent */
    bool overflowed;  /* and said so */
    bool modifying;
    int modify_column;

    oled_command pending; /* while its arguments arrive */
    int received;
    uint8_t arguments[OLED_ARGUMENTS_MAX];

    bool reads_data; /* the D/C bit of the last control byte */
    uint8_t read_latch;
} oled;

static void reset_registers(uint64_t now_us) {
    const sim_hardware *hardware = sim_get_hardware();
    bool is_sh1106 = hardware->module->controller == SIM_SH1106;
    oled = (struct oled){
        .module = hardware->module,
        .is_sh1106 = is_sh1106,
        .page_only = hardware->page_only,
        .may_light_us = is_sh1106 ? now_us + SH1106_SUPPLY_WAIT_US : 0,
        .supplied = hardware->module->controller != SIM_SSD1306,
        .contrast = is_sh1106 ? 0x80 : 0x7F,
        .rows = ROWS,
        .com_wiring = COM_ALTERNATE,
        .mode = PAGED,
        .columns = {0, hardware->module->memory_width - 1},
        .pages = {0, PAGES - 1},
    };
}

static void power_on(const sim_hardware *hardware) {
    reset_registers(sim_now_us());
    for (int page = 0; page < PAGES; page++) {
        for (int column = 0; column < hardware->module->memory_width; column++) {
            memory[page][column] = (struct cell){.lit = (uint8_t)sim_panel_noise()};
        }
    }
}

/* ---- Data ---- */

/* The mirror acts on the way in, so it leaves what is already there alone. */
static struct cell *cell_at_pointer(void) {
    int last = oled.module->memory_width - 1;
    return &memory[oled.page][oled.mirrors_columns ? last - oled.column : oled.column];
}

/* Returns whether it wrapped. */
static bool step_within(int *pointer, range window) {
    bool wraps = *pointer >= window.last;
    *pointer = wraps ? window.first : *pointer + 1;
    return wraps;
}

static void take_data(uint8_t byte) {
    if (oled.column >= oled.module->memory_width) {
        if (!oled.overflowed) {
            sim_violate(SIM_OVERFLOW, "data past the last column of page %d", oled.page);
        }
        oled.overflowed = true;
        if (oled.is_sh1106) {
            return;
        }
        oled.column = 0;
    }
    *cell_at_pointer() = (struct cell){byte, UINT8_MAX, UINT8_MAX};
    if (oled.mode == PAGED) {
        /* A range of columns that another mode left behind still holds. */
        bool wraps =
            oled.column == oled.columns.last && oled.column + 1 < oled.module->memory_width;
        oled.column = wraps ? oled.columns.first : oled.column + 1;
    } else if (oled.mode == HORIZONTAL && step_within(&oled.column, oled.columns)) {
        step_within(&oled.page, oled.pages);
    } else if (oled.mode == VERTICAL && step_within(&oled.page, oled.pages)) {
        step_within(&oled.column, oled.columns);
    }
}

/* The data sheets define only the status byte's top bits; the rest is what modules often give. */
uint8_t sim_oled_read(void) {
    if (!oled.is_sh1106 || !oled.reads_data) {
        int identity = oled.is_sh1106 ? 8 : oled.module->height == ROWS ? 6 : 3;
        return (uint8_t)(identity | (oled.on ? 0 : STATUS_OFF));
    }
    /* Reads are one byte behind, so the first after a change of address is a dummy. */
    uint8_t byte = oled.read_latch;
    if (oled.column < oled.module->memory_width) {
        oled.read_latch = cell_at_pointer()->lit;
        oled.column += !oled.modifying;
    }
    return byte;
}

/* ---- Commands ---- */

static void set_range(range *window, int *pointer, int mask) {
    range wanted = {oled.arguments[0] & mask, oled.arguments[1] & mask};
    if (oled.mode == PAGED) {
        sim_violate(SIM_WRONG_MODE, "command %02x in page addressing", oled.pending.opcode);
    } else if (wanted.first > wanted.last || oled.arguments[0] > mask ||
               (oled.arguments[1] > mask && oled.arguments[1] != UINT8_MAX)) {
        /* FF is let through, as a well-known way to say "to the end". */
        sim_violate(SIM_BAD_WINDOW, "%s %d to %d, and memory has %d",
                    window == &oled.pages ? "pages" : "columns", oled.arguments[0],
                    oled.arguments[1], mask + 1);
    } else {
        *window = wanted;
        *pointer = wanted.first;
    }
}

static void set_addressing(int mode) {
    if (mode > PAGED) {
        sim_violate(SIM_BAD_ARGUMENT, "addressing mode 3");
    } else if (oled.page_only && mode != PAGED) {
        sim_violate(SIM_WRONG_MODE, "this module has only page addressing");
    } else {
        oled.mode = (addressing)mode;
    }
}

static void set_rows(int rows) {
    if (rows < 16 && !oled.is_sh1106) {
        sim_violate(SIM_BAD_ARGUMENT, "a multiplex ratio of %d", rows);
    } else {
        oled.rows = rows;
    }
}

static void use_arguments(void) {
    int value = oled.arguments[0];
    switch (oled.pending.opcode) {
    case ADDRESSING:
        set_addressing(value & 3);
        break;
    case COLUMN_RANGE:
        set_range(&oled.columns, &oled.column, oled.module->memory_width - 1);
        break;
    case PAGE_RANGE:
        set_range(&oled.pages, &oled.page, PAGES - 1);
        break;
    case CONTRAST:
        oled.contrast = value;
        break;
    case CHARGE_PUMP:
        oled.supplied = value & 4 || oled.module->controller == SIM_SSD1309;
        break;
    case DC_DC:
        oled.supplied = oled.is_sh1106 ? value & 1 : oled.supplied;
        break;
    case MULTIPLEX:
        set_rows(value % ROWS + 1);
        break;
    case ROW_OFFSET:
        oled.row_offset = value % ROWS;
        break;
    case COM_WIRING:
        oled.com_wiring = value;
        break;
    default:
        break;
    }
}

/* Outside page addressing the data sheet forbids these, yet many modules obey them. */
static void move_pointer(uint8_t command) {
    if (oled.mode != PAGED) {
        sim_violate(SIM_WRONG_MODE, "command %02x outside page addressing", command);
    }
    const int other_half = sim_has_fault(SIM_FAULT_START_NIBBLE) ? oled.start_column : oled.column;
    if (command >= PAGE) {
        oled.page = command - PAGE;
    } else if (command >= COLUMN_HIGH) {
        oled.column = oled.start_column = (command - COLUMN_HIGH) << 4 | (other_half & 0x0F);
    } else {
        oled.column = oled.start_column = (other_half & 0xF0) | command;
    }
    oled.overflowed = false;
    oled.read_latch = (uint8_t)sim_panel_noise();
}

static void switch_on(uint64_t now_us) {
    if (!oled.supplied) {
        sim_violate(SIM_PUMP_OFF, "command af with the charge pump off");
    }
    if (now_us < oled.may_light_us) {
        sim_violate(SIM_TOO_SOON, "command af is %ld us early after power-on or reset",
                    (long)(oled.may_light_us - now_us));
    }
    sim_excuse_panel(false);
}

static void obey(uint8_t opcode, uint8_t command, uint64_t now_us) {
    int value = command - opcode;
    switch (opcode) {
    case START_LINE:
        oled.start_line = value;
        break;
    case MIRROR_COLUMNS:
        oled.mirrors_columns = value;
        break;
    case MIRROR_ROWS:
        oled.mirrors_rows = value & 8;
        break;
    case ALL_LIT:
        oled.all_lit = value;
        break;
    case INVERT:
        oled.inverted = value;
        break;
    case SWITCH:
        oled.on = value;
        if (oled.on) {
            switch_on(now_us);
        }
        break;
    case MODIFY:
        oled.modifying = true;
        oled.modify_column = oled.column;
        break;
    case END_MODIFY:
        oled.column = oled.modifying ? oled.modify_column : oled.column;
        oled.modifying = false;
        break;
    default:
        if (opcode < ADDRESSING || opcode == PAGE) {
            move_pointer(command);
        }
    }
}

static void take_command_byte(uint8_t byte, uint64_t now_us) {
    if (oled.pending.arguments > 0) {
        oled.arguments[oled.received++] = byte;
        if (oled.received == oled.pending.arguments) {
            use_arguments();
            oled.pending.arguments = 0;
        }
        return;
    }
    oled_command command = sim_oled_command(oled.module->controller, byte);
    if (command.arguments == OLED_UNKNOWN) {
        /* It is skipped, so its arguments will run as commands. */
        sim_violate(SIM_UNKNOWN_COMMAND, "this controller has no command %02x", byte);
    } else if (command.arguments > 0) {
        oled.pending = command;
        oled.received = 0;
    } else {
        obey(command.opcode, byte, now_us);
    }
}

static void take_bytes(bool is_data, const uint8_t *bytes, size_t count, uint64_t now_us) {
    if (is_data && count > 0 && oled.pending.arguments > 0) {
        sim_violate(SIM_BAD_ARGUMENT, "data before the arguments of %02x", oled.pending.opcode);
    }
    for (size_t i = 0; i < count; i++) {
        if (is_data) {
            take_data(bytes[i]);
        } else {
            take_command_byte(bytes[i], now_us);
        }
    }
}

static void take_i2c(const sim_event *event) {
    for (size_t at = 0; at < event->count;) {
        uint8_t control = event->bytes[at++];
        if (control & ~(CONTROL_ONE_BYTE | CONTROL_DATA)) {
            sim_violate(SIM_BAD_CONTROL_BYTE, "%02x; it must be 00, 40, 80 or c0", control);
        }
        size_t left = event->count - at;
        size_t count = (control & CONTROL_ONE_BYTE) && left > 1 ? 1 : left;
        oled.reads_data = control & CONTROL_DATA;
        take_bytes(oled.reads_data, event->bytes + at, count, event->us);
        at += count;
    }
}

static void hear(const sim_event *event) {
    if (event->kind == SIM_EVENT_RESET) {
        reset_registers(event->us);
    } else if (event->kind == SIM_EVENT_I2C_WRITE) {
        take_i2c(event);
    } else if (event->kind == SIM_EVENT_SPI_COMMAND || event->kind == SIM_EVENT_SPI_DATA) {
        take_bytes(event->kind == SIM_EVENT_SPI_DATA, event->bytes, event->count, event->us);
    }
}

/* ---- The glass ---- */

static bool is_showing(void) {
    return oled.on && oled.supplied;
}

int sim_oled_contrast(void) {
    return oled.contrast;
}

/* The row of memory that a row of the glass shows, or -1 if it is not scanned. Upright, the glass
 * counts from the bottom. One of more than 32 rows takes the COM pins from each half in turn. */
static int row_under(int y) {
    int place = oled.module->height - 1 - y;
    int pin = oled.module->height > ROWS / 2 ? place / 2 + place % 2 * (ROWS / 2) : place;
    pin ^= oled.com_wiring & COM_SWAP_HALVES ? ROWS / 2 : 0;
    int com = oled.com_wiring & COM_ALTERNATE ? pin % (ROWS / 2) * 2 + pin / (ROWS / 2) : pin;
    int line = ((oled.mirrors_rows ? oled.rows - 1 - com : com) + oled.row_offset + ROWS) % ROWS;
    return line < oled.rows ? (line + oled.start_line) % ROWS : -1;
}

/* The cell under the left end of a row of the glass; the row runs backwards from there. */
static struct cell *cells_under(int row) {
    return &memory[row / 8][oled.module->first_column + oled.module->width - 1];
}

static void read_row(int y, uint16_t *rgb565) {
    int row = row_under(y);
    int width = oled.module->width;
    if (row < 0 || oled.all_lit) {
        memset(rgb565, row < 0 ? 0 : UINT8_MAX, (size_t)width * sizeof *rgb565);
        return;
    }
    const struct cell *cells = cells_under(row);
    for (int x = 0; x < width; x++) {
        rgb565[x] = (cells[-x].lit >> row % 8 & 1) != oled.inverted ? UINT16_MAX : 0;
    }
}

static void take_marks(int y, uint8_t *marks, unsigned clear) {
    int row = row_under(y);
    int width = oled.module->width;
    if (row < 0) {
        memset(marks, SIM_MARK_WRITTEN, (size_t)width);
        return;
    }
    struct cell *cells = cells_under(row);
    unsigned bit = 1U << row % 8;
    for (int x = 0; x < width; x++) {
        marks[x] = (uint8_t)((cells[-x].written & bit ? SIM_MARK_WRITTEN : 0) |
                             (cells[-x].sent & bit ? SIM_MARK_SENT : 0));
        cells[-x].sent &= (uint8_t) ~(clear & SIM_MARK_SENT ? bit : 0);
    }
}

const sim_model sim_oled = {power_on, hear, is_showing, read_row, take_marks};
