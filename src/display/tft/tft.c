/* The TFT family: ST7735, ST7789, ILI9341 and ILI9342. Start-up, light and sleep. */
#include "../link.h"
#include "tft_controllers.h"
#include "tft_pixels.h"
#include "tft_wire.h"

enum {
    SOFT_RESET = 0x01,
    SLEEP_IN = 0x10,
    SLEEP_OUT = 0x11,
    INVERSION_OFF = 0x20,
    INVERSION_ON = 0x21,
    DISPLAY_ON = 0x29,
    SET_PIXEL_FORMAT = 0x3A,
};

enum { RGB565 = 0x55, RESET_PULSE_US = 100, SETTLE_US = 120000, BACKLIGHT_HZ = 5000 };

static struct {
    const wee_panel *panel;
    const wee_display_config *config;
    const wee_tft_controller *chip;
    bool on; /* since it was last set up */
} tft;

/* ---- Opening ---- */

static const char *check(const wee_panel *panel, const wee_display_config *config) {
    const wee_tft_controller *chip = &wee_tft_controllers[panel->controller];
    if (config->offset_x < -panel->glass_x || config->offset_y < -panel->glass_y ||
        config->offset_x > chip->memory_width - panel->width - panel->glass_x ||
        config->offset_y > chip->memory_height - panel->height - panel->glass_y) {
        return "the offset puts the picture outside this panel's memory";
    }
    return NULL;
}

static void set_backlight(int level) {
    const wee_display_config *config = tft.config;
    const int duty = level * WEE_DUTY_FULL / UINT8_MAX;
    if (config->dimmer) {
        config->dimmer(level);
    } else if (config->pins.backlight != WEE_NO_PIN) {
        wee_board_pwm(config->pins.backlight, BACKLIGHT_HZ,
                      config->backlight_low ? WEE_DUTY_FULL - duty : duty);
    }
}

static bool can_dim(void) {
    return tft.config->dimmer || tft.config->pins.backlight != WEE_NO_PIN;
}

static int open_panel(const wee_panel *panel, const wee_display_config *config) {
    tft.panel = panel;
    tft.config = config;
    tft.chip = &wee_tft_controllers[panel->controller];
    const int mode = tft.chip->mode_3 || config->swap_spi_mode ? 3 : 0;
    const int result = wee_link_open(panel, config, mode);
    wee_tft_wire_open(panel, config);
    if (result != WEE_ERROR_INVALID) {
        set_backlight(0);
    }
    return result;
}

static void close_panel(void) {
    if (tft.config->pins.backlight != WEE_NO_PIN) {
        wee_board_pin_set(tft.config->pins.backlight, WEE_PIN_UNUSED);
    }
}

/* ---- Start-up ---- */

/* At the safe clock, so that long wires can spoil pixels but never the set-up. The pulse of chip
 * select realigns the controller's bit counter, which a loose clock wire may have upset. */
static void send_slowly(uint8_t code) {
    wee_link_slow(true);
    wee_link_reselect();
    wee_tft_command(code, NULL, 0);
    wee_link_slow(false);
}

static void tune(void) {
    wee_link_slow(true);
    wee_link_reselect();
    for (const uint8_t *at = tft.chip->tuning; at[0] != 0; at += 2 + at[1]) {
        wee_tft_command(at[0], at + 2, at[1]);
    }
}

/* With no reset pin, the panel may still be busy with its power-on or an earlier command. */
static uint32_t begin_reset(void) {
    return wee_link_hold_in_reset(true) ? RESET_PULSE_US : SETTLE_US;
}

static uint32_t end_reset(void) {
    if (!wee_link_hold_in_reset(false)) {
        send_slowly(SOFT_RESET);
    }
    return SETTLE_US;
}

static uint32_t wake(void) {
    if (tft.chip->tunes_asleep) {
        tune();
    }
    send_slowly(SLEEP_OUT);
    return SETTLE_US;
}

static uint32_t set_up(void) {
    const uint8_t format = RGB565;
    if (!tft.chip->tunes_asleep) {
        tune();
    }
    wee_link_slow(true);
    wee_tft_command(SET_PIXEL_FORMAT, &format, 1);
    wee_tft_command(tft.panel->inverted != tft.config->invert ? INVERSION_ON : INVERSION_OFF, NULL,
                    0);
    wee_tft_wire_set_up();
    wee_link_slow(false);
    tft.on = false;
    return 0;
}

/* The display is never switched off, as most glass then turns white. */
static uint32_t light(int level) {
    if (!tft.on) {
        wee_link_slow(true);
        wee_tft_command(DISPLAY_ON, NULL, 0);
        wee_link_slow(false);
        tft.on = true;
    }
    wee_link_finish();
    set_backlight(level);
    return 0;
}

/* For the same reason, glass whose backlight cannot be put out stays awake. */
static uint32_t go_to_sleep(void) {
    if (!can_dim()) {
        return 0;
    }
    send_slowly(SLEEP_IN);
    wee_link_finish();
    return SETTLE_US;
}

const wee_driver wee_tft_driver = {
    .color = true,
    .turn = 90,
    .check = check,
    .open = open_panel,
    .close = close_panel,
    .can_dim = can_dim,
    .place = wee_tft_wire_place,
    .begin_reset = begin_reset,
    .end_reset = end_reset,
    .wake = wake,
    .set_up = set_up,
    .clear_margins = wee_tft_wire_clear_margins,
    .light = light,
    .sleep = go_to_sleep,
    .use_palette = wee_tft_pixels_use_palette,
    .scroll = wee_tft_wire_scroll,
    .plan = wee_tft_wire_plan,
    .wait_for = wee_tft_wire_wait_for,
    .send = wee_tft_wire_send,
};
