/* The OLED family on I2C: SSD1306 and SH1106. */
#include <string.h>

#include "link.h"
#include "oled_wire.h"

enum {
    STOP_SCROLLING = 0x2E,
    START_LINE_0 = 0x40,
    SET_CONTRAST = 0x81,
    SET_CHARGE_PUMP = 0x8D, /* SSD1306 */
    MIRROR_COLUMNS = 0xA0,  /* + 1 for on */
    SHOW_MEMORY = 0xA4,
    INVERT = 0xA6, /* + 1 for on */
    SET_ROW_COUNT = 0xA8,
    SET_CONVERTER = 0xAD, /* SH1106 */
    DISPLAY_OFF = 0xAE,
    DISPLAY_ON = 0xAF,
    MIRROR_ROWS = 0xC0, /* + 8 for on */
    SET_ROW_OFFSET = 0xD3,
    SET_CLOCK = 0xD5,
    SET_PRECHARGE = 0xD9,
    SET_ROW_WIRING = 0xDA,
    SET_DESELECT_LEVEL = 0xDB,
    NOTHING = 0xE3,
};

enum { STATUS_OFF = 0x40, FASTEST_CLOCK = 0xF0, PROBE_BYTES = 3 };

static struct {
    const wee_panel *panel;
    const wee_display_config *config;
    bool lit;
    bool says_off, says_on; /* the status byte has been seen to follow the display */
    int margin;
} oled;

static bool is_sh1106(void) {
    return oled.panel->controller == WEE_SH1106;
}

static int first_column(void) {
    return oled.panel->glass_x + oled.config->offset_x;
}

static void send_commands(const uint8_t *commands, int count) {
    wee_wire.buffer.bytes[0] = WEE_OLED_COMMANDS;
    memcpy(wee_wire.buffer.bytes + 1, commands, (size_t)count);
    wee_link_send(false, 1 + count);
}

/* Straight after commands: whether the status byte can be read and says so. */
static bool reports(bool off) {
    uint8_t status = 0;
    return wee_wire.error == WEE_OK && wee_board_i2c_read(wee_wire.address, &status, 1) >= 0 &&
           ((status & STATUS_OFF) != 0) == off;
}

/* ---- Opening ---- */

static const char *check(const wee_panel *panel, const wee_display_config *config) {
    if (config->rotation % 180 != 0) {
        return "an OLED can be rotated only by 0 or 180 degrees";
    }
    if (config->clock_hz != 0 && (config->clock_hz < 10000 || config->clock_hz > 1000000)) {
        return "an I2C clock is from 10000 to 1000000 Hz";
    }
    if (config->i2c_address != 0 && (config->i2c_address < 0x08 || config->i2c_address > 0x77)) {
        return "an I2C address is from 0x08 to 0x77; a module marked 0x78 is at 0x3c";
    }
    if (config->offset_y != 0 || config->offset_x < -panel->glass_x ||
        config->offset_x > panel->memory_width - panel->width - panel->glass_x) {
        return "the offset puts the picture outside this panel's memory";
    }
    return NULL;
}

static int open_panel(const wee_panel *panel, const wee_display_config *config) {
    oled.panel = panel;
    oled.config = config;
    oled.lit = false;
    wee_bus bus = {.kind = WEE_BUS_I2C,
                   .hz = config->clock_hz,
                   .clock_pin = config->pins.scl,
                   .data_pin = config->pins.sda,
                   .dc_pin = WEE_NO_PIN};
    return wee_link_open(bus, config->i2c_address != 0 ? config->i2c_address : WEE_OLED_ADDRESS);
}

/* ---- Start-up ---- */

/* With no reset pin, the controller may hold anything from before, so everything is set. */
static void set_up(void) {
    const bool upright = oled.config->rotation == 0;
    /* clang-format off */
    const uint8_t common[] = {
        SET_CLOCK, FASTEST_CLOCK,
        SET_ROW_COUNT, (uint8_t)(oled.panel->height - 1),
        SET_PRECHARGE, 0x22,
        SET_ROW_OFFSET, 0,
        START_LINE_0,
        upright ? MIRROR_COLUMNS + 1 : MIRROR_COLUMNS,
        upright ? MIRROR_ROWS + 8 : MIRROR_ROWS,
        SET_ROW_WIRING, oled.panel->height == 32 ? 0x02 : 0x12,
        SHOW_MEMORY,
        oled.config->invert ? INVERT + 1 : INVERT,
    };
    /* clang-format on */
    static const uint8_t ssd1306[] = {SET_CHARGE_PUMP, 0x14, SET_DESELECT_LEVEL, 0x20,
                                      STOP_SCROLLING};
    static const uint8_t sh1106[] = {SET_CONVERTER, 0x8B, SET_DESELECT_LEVEL, 0x35};
    /* First, since a clone that lacks a mode command runs its arguments as commands. */
    wee_oled_wire_reset((wee_oled_layout){.first_column = first_column(),
                                          .memory_width = oled.panel->memory_width,
                                          .has_modes = !is_sh1106(),
                                          .may_window = !is_sh1106() && !oled.config->page_only,
                                          .no_cache = oled.config->no_window_cache});
    send_commands(common, sizeof common);
    send_commands(is_sh1106() ? sh1106 : ssd1306, is_sh1106() ? sizeof sh1106 : sizeof ssd1306);
    oled.margin = 0;
}

static uint32_t start(wee_step step) {
    /* A command that was cut off may still be waiting for two arguments. */
    static const uint8_t go_dark[] = {NOTHING, NOTHING, DISPLAY_OFF};
    switch (step) {
    case WEE_STEP_BEGIN_RESET:
        send_commands(go_dark, sizeof go_dark);
        oled.says_off = reports(true);
        return 0;
    case WEE_STEP_END_RESET:
        return 0;
    case WEE_STEP_WAKE:
        send_commands(go_dark, sizeof go_dark - 1);
        oled.lit = false;
        return 0;
    default:
        set_up();
        return is_sh1106() ? 100000 : 0; /* for its converter to start */
    }
}

/* One side of one page at a time. */
static bool clear_margins(int budget) {
    (void)budget;
    const int page = oled.margin / 2;
    const bool on_left = oled.margin % 2 == 0;
    const int left = on_left ? 0 : first_column() + oled.panel->width;
    const int right = on_left ? first_column() : oled.panel->memory_width;
    wee_job job = {.window = {(uint8_t)left, (uint8_t)page, (uint8_t)right, (uint8_t)(page + 1)},
                   .is_last = true};
    if (left < right) {
        wee_oled_wire_send(&job, INT16_MAX);
    }
    return ++oled.margin == oled.panel->height / 4;
}

static uint32_t light(int level) {
    const int brightest = oled.panel->height == 32 ? 0x8F : 0xCF;
    const uint8_t commands[] = {SET_CONTRAST, (uint8_t)((level * brightest + 254) / 255),
                                level > 0 ? DISPLAY_ON : DISPLAY_OFF};
    const bool coming_on = level > 0 && !oled.lit;
    send_commands(commands, sizeof commands);
    oled.lit = level > 0;
    if (!coming_on) {
        return 0;
    }
    oled.says_on = reports(false);
    return is_sh1106() ? 150000 : 100000;
}

/* The write alone shows that the panel is there, even if it refuses reads. */
static wee_health health(void) {
    wee_wire.buffer.bytes[0] = WEE_OLED_COMMANDS;
    wee_link_send(false, 1);
    if (!oled.says_off || !oled.says_on) {
        return WEE_HEALTH_UNKNOWN;
    }
    return reports(false) ? WEE_HEALTH_GOOD : WEE_HEALTH_DARK;
}

const wee_driver wee_oled_driver = {
    .check = check,
    .open = open_panel,
    .close = wee_oled_wire_close,
    .start = start,
    .clear_margins = clear_margins,
    .light = light,
    .health = health,
    .plan = wee_oled_wire_plan,
    .send = wee_oled_wire_send,
};

/* ---- Telling the controllers apart ---- */

static bool write_to(int address, const uint8_t *bytes, size_t count) {
    return wee_board_i2c_write(address, bytes, count) >= 0;
}

/* After a dummy byte, an SH1106 gives its memory. An SSD1306 refuses, or repeats its status. */
static bool read_memory(int address, uint8_t bytes[PROBE_BYTES]) {
    const uint8_t control = WEE_OLED_DATA;
    return write_to(address, &control, 1) && wee_board_i2c_read(address, bytes, PROBE_BYTES) >= 0;
}

bool wee_oled_is_sh1106(int address) {
    const uint8_t go_dark[] = {WEE_OLED_COMMANDS, NOTHING, NOTHING, DISPLAY_OFF};
    const uint8_t go_home[] = {WEE_OLED_COMMANDS, WEE_OLED_PAGE, WEE_OLED_COLUMN_LOW,
                               WEE_OLED_COLUMN_HIGH};
    const uint8_t pattern[PROBE_BYTES] = {WEE_OLED_DATA, 0x5A, 0xC3};
    uint8_t status = 0;
    uint8_t answer[PROBE_BYTES] = {0};
    if (!write_to(address, go_dark, sizeof go_dark) ||
        wee_board_i2c_read(address, &status, 1) < 0 || !read_memory(address, answer)) {
        return false;
    }
    /* An SSD1306 may be in a mode that forbids moving its pointer, so rule it out first. */
    if (answer[0] == status && answer[1] == status && answer[2] == status) {
        return false;
    }
    return write_to(address, go_home, sizeof go_home) &&
           write_to(address, pattern, sizeof pattern) &&
           write_to(address, go_home, sizeof go_home) && read_memory(address, answer) &&
           memcmp(answer + 1, pattern + 1, PROBE_BYTES - 1) == 0;
}
