/* The OLED family: SSD1306, SSD1309 and SH1106. Start-up, light and health. */
#include <string.h>

#include "../link.h"
#include "oled_wire.h"

enum {
    STOP_SCROLLING = 0x2E,
    START_LINE_0 = 0x40,
    SET_CONTRAST = 0x81,
    SET_CHARGE_PUMP = 0x8D,
    MIRROR_COLUMNS = 0xA0, /* + 1 for on */
    SHOW_MEMORY = 0xA4,
    INVERT = 0xA6, /* + 1 for on */
    SET_ROW_COUNT = 0xA8,
    SET_SUPPLY = 0xAD, /* an SH1106's converter, or an SSD1306's reference current */
    DISPLAY_OFF = 0xAE,
    DISPLAY_ON = 0xAF,
    MIRROR_ROWS = 0xC0, /* + 8 for on */
    SET_ROW_OFFSET = 0xD3,
    SET_CLOCK = 0xD5,
    SET_PRECHARGE = 0xD9,
    SET_ROW_WIRING = 0xDA,
    SET_DESELECT_LEVEL = 0xDB,
};

enum { STATUS_OFF = 0x40, PROBE_BYTES = 3, PAGE_ROWS = 8 };
enum { RESET_PULSE_US = 10000, SETTLE_US = 100000, SH1106_LIGHTING_US = 150000 };

/* Each glass's tuning. No value is our own: docs/inside/display.md names its library. */
typedef struct glass {
    wee_controller controller;
    uint8_t height, brightest, row_wiring;
    uint8_t clock, precharge, deselect_level;
    uint8_t command_count, commands[8]; /* those that not every controller has */
} glass;

/* clang-format off */
static const glass glasses[] = {
    {WEE_SSD1306, 64, 0xCF, 0x12,  0xF0, 0xF1, 0x40,
     7, {SET_ROW_COUNT, 63, SET_ROW_OFFSET, 0, SET_CHARGE_PUMP, 0x14, STOP_SCROLLING}},
    {WEE_SSD1306, 32, 0x8F, 0x02,  0xF0, 0xF1, 0x40,
     7, {SET_ROW_COUNT, 31, SET_ROW_OFFSET, 0, SET_CHARGE_PUMP, 0x14, STOP_SCROLLING}},
    {WEE_SSD1306, 40, 0xAF, 0x12,  0x80, 0x22, 0x20,
     8, {SET_ROW_COUNT, 39, SET_ROW_OFFSET, 0, SET_SUPPLY, 0x30, SET_CHARGE_PUMP, 0x14}},
    {WEE_SH1106,  64, 0xCF, 0x12,  0xF0, 0xF1, 0x40,
     6, {SET_ROW_COUNT, 63, SET_ROW_OFFSET, 0, SET_SUPPLY, 0x8B}},
    {WEE_SSD1309, 64, 0x6F, 0x12,  0xA0, 0xD3, 0x20,
     1, {STOP_SCROLLING}},
};
/* clang-format on */

/* A command that was cut off may still be waiting for two arguments, so harmless ones go first. */
enum { HARMLESS_COMMANDS = 2 };
static const uint8_t go_dark[] = {SHOW_MEMORY, SHOW_MEMORY, DISPLAY_OFF};

static struct {
    const wee_panel *panel;
    const wee_display_config *config;
    const glass *glass;
    bool lit;
    bool says_off, says_on; /* the status byte has been seen to follow the display */
    int margin;             /* the next to clear: two for each page */
} oled;

static bool is_sh1106(void) {
    return oled.panel->controller == WEE_SH1106;
}

static int first_column(void) {
    return oled.panel->glass_x + oled.config->offset_x;
}

static void send_commands(const uint8_t *commands, int count) {
    wee_link_send(false, commands, count, false);
}

/* Straight after commands: whether the status byte can be read and says so. */
static bool reports(bool off) {
    const int status = wee_link_read_status();
    return status >= 0 && ((status & STATUS_OFF) != 0) == off;
}

/* ---- Opening ---- */

static const char *check(const wee_panel *panel, const wee_display_config *config) {
    if (config->rotation % 180 != 0) {
        return "an OLED can be rotated only by 0 or 180 degrees";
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
    oled.glass = glasses;
    while (oled.glass->controller != panel->controller || oled.glass->height != panel->height) {
        oled.glass++;
    }
    wee_oled_wire_open((wee_oled_layout){
        .first_column = first_column(),
        .memory_width = panel->memory_width,
        .has_modes = !is_sh1106(),
        .may_window = panel->controller == WEE_SSD1306 && !config->page_only,
        .no_cache = config->no_window_cache,
    });
    return wee_link_open(panel, config, config->swap_spi_mode ? 3 : 0);
}

static bool can_dim(void) {
    return true;
}

/* ---- Start-up ---- */

static uint32_t begin_reset(void) {
    oled.lit = false;
    wee_oled_wire_forget();
    return wee_link_hold_in_reset(true) ? RESET_PULSE_US : 0;
}

static uint32_t end_reset(void) {
    return wee_link_hold_in_reset(false) ? SETTLE_US : 0;
}

/* Only a lit panel is left on, as this may be a refresh. */
static uint32_t wake(void) {
    wee_link_reselect();
    send_commands(go_dark, oled.lit ? HARMLESS_COMMANDS : sizeof go_dark);
    if (!oled.lit) {
        oled.says_off = reports(true);
    }
    return 0;
}

/* With no reset pin, the controller may hold anything from before, so everything is set. */
static uint32_t set_up(void) {
    const bool upright = oled.config->rotation == 0;
    /* clang-format off */
    const uint8_t common[] = {
        SET_CLOCK, oled.glass->clock,
        SET_PRECHARGE, oled.glass->precharge,
        SET_DESELECT_LEVEL, oled.glass->deselect_level,
        SET_ROW_WIRING, oled.glass->row_wiring,
        START_LINE_0,
        upright ? MIRROR_COLUMNS + 1 : MIRROR_COLUMNS,
        upright ? MIRROR_ROWS + 8 : MIRROR_ROWS,
        oled.config->invert ? INVERT + 1 : INVERT,
    };
    /* clang-format on */
    /* First, since a clone that lacks a mode command runs its arguments as commands. */
    wee_oled_wire_set_up();
    send_commands(common, sizeof common);
    send_commands(oled.glass->commands, oled.glass->command_count);
    oled.margin = 0;
    return is_sh1106() ? SETTLE_US : 0; /* for its converter to start */
}

/* One side of one page at a time. */
static bool clear_margins(int budget) {
    (void)budget;
    const bool on_left = oled.margin % 2 == 0;
    wee_oled_wire_blacken(oled.margin / 2, on_left ? 0 : first_column() + oled.panel->width,
                          on_left ? first_column() : oled.panel->memory_width);
    return ++oled.margin == 2 * oled.panel->height / PAGE_ROWS;
}

static uint32_t light(int level) {
    const uint8_t commands[] = {SET_CONTRAST,
                                (uint8_t)((level * oled.glass->brightest + 254) / 255),
                                level > 0 ? DISPLAY_ON : DISPLAY_OFF};
    const bool coming_on = level > 0 && !oled.lit;
    send_commands(commands, sizeof commands);
    wee_link_finish();
    oled.lit = level > 0;
    if (!coming_on) {
        return 0;
    }
    oled.says_on = reports(false);
    return is_sh1106() ? SH1106_LIGHTING_US : SETTLE_US;
}

/* An acknowledgement shows that the panel is there, even if it refuses reads. */
static wee_health health(void) {
    wee_link_check_presence();
    if (!oled.says_off || !oled.says_on) {
        return WEE_HEALTH_UNKNOWN;
    }
    oled.lit = reports(false);
    return oled.lit ? WEE_HEALTH_GOOD : WEE_HEALTH_DARK;
}

const wee_driver wee_oled_driver = {
    .color = false,
    .turn = 180,
    .check = check,
    .open = open_panel,
    .close = wee_oled_wire_close,
    .can_dim = can_dim,
    .begin_reset = begin_reset,
    .end_reset = end_reset,
    .wake = wake,
    .set_up = set_up,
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
    const uint8_t control = WEE_I2C_DATA;
    return write_to(address, &control, 1) && wee_board_i2c_read(address, bytes, PROBE_BYTES) >= 0;
}

bool wee_oled_is_sh1106(int address) {
    const uint8_t darken[] = {WEE_I2C_COMMANDS, go_dark[0], go_dark[1], go_dark[2]};
    const uint8_t go_home[] = {WEE_I2C_COMMANDS, WEE_OLED_PAGE, WEE_OLED_COLUMN_LOW,
                               WEE_OLED_COLUMN_HIGH};
    const uint8_t pattern[PROBE_BYTES] = {WEE_I2C_DATA, 0x5A, 0xC3};
    uint8_t status = 0;
    uint8_t answer[PROBE_BYTES] = {0};
    if (!write_to(address, darken, sizeof darken) || wee_board_i2c_read(address, &status, 1) < 0 ||
        !read_memory(address, answer)) {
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
