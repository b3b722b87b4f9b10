#include "hardware.h"

#include <string.h>

#include "../../display/panels.h"
#include "../../gfx/canvas.h"
#include "../controls/controls.h"
#include "probe.h"
#include "resolve.h"

/* All that looking for an OLED depends on. While it stays the same, so does the answer. */
typedef struct question {
    int32_t wiring, sda, scl, address, identify;
} question;

typedef struct search {
    question asked;
    wee_found found;
} search;

static struct hardware {
    wee_board_info board;
    search search;
    wee_settings active;
    bool is_open;
    unsigned openings;
    int tone_hz;
} hardware;

void wee_hardware_reset(void) {
    hardware = (struct hardware){.board = wee_board_describe(), .search.asked.wiring = WEE_KEEP};
    wee_display_close();
}

const wee_board_info *wee_hardware_board(void) {
    return &hardware.board;
}

static int active_pin(wee_pin_use use) {
    return wee_resolved_pin(&hardware.active, use);
}

static void close_all(void) {
    if (!hardware.is_open) {
        return;
    }
    wee_hardware_tone(0);
    if (active_pin(WEE_USE_BUZZER) != WEE_NO_PIN) {
        wee_board_pin_set(active_pin(WEE_USE_BUZZER), WEE_PIN_UNUSED);
    }
    wee_controls_close();
    wee_display_close();
    hardware.is_open = false;
}

static int free_boot_pin(void) {
    int pin = wee_chip_boot_pin(hardware.board.chip);
    return wee_resolved_use(&hardware.active, pin) == WEE_PIN_USES ? pin : WEE_NO_PIN;
}

static void restore_palette(const uint16_t *palette) {
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        uint32_t rgb565 = palette[color];
        wee_set_color(color,
                      (rgb565 & 0xF800) << 8 | (rgb565 & 0x07E0) << 5 | (rgb565 & 0x1F) << 3);
    }
}

static void open_all(void) {
    /* Opening the display resets the palette, which belongs to the game. */
    wee_canvas before = *wee_canvas_get();
    wee_display_config display = wee_resolved_display(&hardware.active);
    if (wee_display_open(&display) < 0) {
        WEE_LOG("the panel's bus could not be opened");
    }
    restore_palette(before.palette);
    wee_controls_config controls = wee_controls_none();
    for (int i = 0; i <= WEE_USE_A - WEE_USE_LEFT; i++) {
        controls.buttons[i].pin = active_pin(WEE_USE_LEFT + i);
    }
    controls.boot_pin = free_boot_pin();
    wee_controls_open(&controls);
    hardware.is_open = true;
    hardware.openings++;
    WEE_LOG("wiring %s, panel %s", wee_hardware_wiring()->name, display.panel);
}

static wee_found look_on(int wiring, const question *asked) {
    const int8_t *pins = wee_wiring_at(wiring)->pins[hardware.board.chip];
    wee_probe probe = {
        .sda = asked->sda == WEE_AUTO ? pins[WEE_USE_SDA] : (int)asked->sda,
        .scl = asked->scl == WEE_AUTO ? pins[WEE_USE_SCL] : (int)asked->scl,
        .address = asked->address == WEE_AUTO ? 0 : (int)asked->address,
        .identify = asked->identify,
    };
    if (probe.sda != WEE_NO_PIN && probe.scl != WEE_NO_PIN && probe.sda != probe.scl) {
        close_all();
        wee_probe_oled(&probe);
    }
    return probe.panel ? (wee_found){wiring, wee_panel_index(probe.panel), probe.address}
                       : (wee_found){0};
}

static bool wiring_is_open(const wee_settings *wanted) {
    return wanted->values[WEE_SET_WIRING] == WEE_AUTO && !wee_names_oled_pins(wanted);
}

static void look_for_oled(const wee_settings *wanted) {
    const int32_t *value = wanted->values;
    question asked = {value[WEE_SET_WIRING], value[WEE_SET_PINS + WEE_USE_SDA],
                      value[WEE_SET_PINS + WEE_USE_SCL], value[WEE_SET_ADDRESS],
                      value[WEE_SET_PANEL] == WEE_AUTO};
    if (memcmp(&asked, &hardware.search.asked, sizeof asked) == 0) {
        return;
    }
    wee_found found =
        look_on(asked.wiring == WEE_AUTO ? WEE_WIRING_OLED : (int)asked.wiring, &asked);
    if (!found.address && wiring_is_open(wanted)) {
        found = look_on(WEE_WIRING_OLED_ONLY, &asked);
    }
    hardware.search = (search){asked, found};
}

wee_bus_kind wee_hardware_detect(const wee_settings *wanted) {
    if (!wiring_is_open(wanted)) {
        return WEE_BUS_NONE;
    }
    look_for_oled(wanted);
    return hardware.search.found.address ? WEE_BUS_I2C : WEE_BUS_SPI;
}

static bool same_hardware(const wee_settings *a, const wee_settings *b) {
    return memcmp(&a->values[WEE_SET_WIRING], &b->values[WEE_SET_WIRING],
                  (WEE_SETTINGS - WEE_SET_WIRING) * sizeof *a->values) == 0;
}

const char *wee_hardware_apply(const wee_settings *wanted) {
    const char *problem = wee_check_chip(wanted, &hardware.board);
    if (problem) {
        return problem;
    }
    bool was_open = hardware.is_open;
    search before = hardware.search;
    look_for_oled(wanted);
    wee_settings resolved = wee_resolve(wanted, hardware.board.chip, &hardware.search.found);
    problem = wee_check_resolved(&resolved, &hardware.board);
    if (problem) {
        hardware.search = before;
    } else {
        if (!same_hardware(&resolved, &hardware.active)) {
            close_all();
        }
        hardware.active = resolved;
    }
    if (!hardware.is_open && (was_open || !problem)) {
        open_all();
    }
    return problem;
}

unsigned wee_hardware_openings(void) {
    return hardware.openings;
}

int wee_hardware_value(wee_setting setting) {
    return (int)hardware.active.values[setting];
}

const wee_wiring *wee_hardware_wiring(void) {
    return wee_wiring_at(wee_hardware_value(WEE_SET_WIRING));
}

const char *wee_hardware_panel_name(void) {
    return wee_panel_at(wee_hardware_value(WEE_SET_PANEL))->name;
}

void wee_hardware_tone(int hz) {
    int audible_hz = wee_hardware_value(WEE_SET_SOUND) ? hz : 0;
    if (audible_hz != hardware.tone_hz && active_pin(WEE_USE_BUZZER) != WEE_NO_PIN) {
        wee_board_pwm(active_pin(WEE_USE_BUZZER), audible_hz, audible_hz ? WEE_DUTY_FULL / 2 : 0);
    }
    hardware.tone_hz = audible_hz;
}
