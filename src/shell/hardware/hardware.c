#include "hardware.h"

#include "../../display/panels.h"
#include "../controls/controls.h"

static struct hardware {
    wee_settings in_force;
    bool is_open;
    unsigned openings;
    int tone_hz;
} hardware;

static int pin_of(wee_setting setting) {
    return wee_settings_pin(&hardware.in_force, setting);
}

void wee_hardware_reset(void) {
    hardware = (struct hardware){.is_open = false};
    wee_display_close();
}

void wee_hardware_close(void) {
    if (!hardware.is_open) {
        return;
    }
    wee_hardware_tone(0);
    if (pin_of(WEE_SET_BUZZER) != WEE_NO_PIN) {
        wee_board_pin_set(pin_of(WEE_SET_BUZZER), WEE_PIN_UNUSED);
    }
    wee_controls_close();
    wee_display_close();
    hardware.is_open = false;
}

wee_display_config wee_hardware_display(const wee_settings *in_force) {
    const int32_t *value = in_force->values;
    return (wee_display_config){
        .panel = wee_panel_at((int)value[WEE_SET_PANEL])->name,
        .pins = {.sck = wee_settings_pin(in_force, WEE_SET_SCK),
                 .mosi = wee_settings_pin(in_force, WEE_SET_MOSI),
                 .dc = wee_settings_pin(in_force, WEE_SET_DC),
                 .cs = wee_settings_pin(in_force, WEE_SET_CS),
                 .rst = wee_settings_pin(in_force, WEE_SET_RST),
                 .backlight = wee_settings_pin(in_force, WEE_SET_BACKLIGHT),
                 .sda = wee_settings_pin(in_force, WEE_SET_SDA),
                 .scl = wee_settings_pin(in_force, WEE_SET_SCL)},
        .rotation = (int)value[WEE_SET_ROTATION],
        .offset_x = (int)value[WEE_SET_OFFSET_X],
        .offset_y = (int)value[WEE_SET_OFFSET_Y],
        .clock_hz = (uint32_t)value[WEE_SET_CLOCK],
        .i2c_address = (int)value[WEE_SET_ADDRESS],
        .swap_red_blue = value[WEE_SET_SWAP_RED_BLUE],
        .invert = value[WEE_SET_INVERT],
        .swap_spi_mode = value[WEE_SET_SWAP_SPI_MODE],
        .no_window_cache = !value[WEE_SET_WINDOW_CACHE],
        .page_only = value[WEE_SET_PAGE_ONLY],
        .ignore_ack = value[WEE_SET_IGNORE_ACK],
        .i2c_reset = value[WEE_SET_RST] != WEE_NO_PIN,
    };
}

static void open_display(void) {
    wee_display_config display = wee_hardware_display(&hardware.in_force);
    if (wee_display_open(&display) < 0) {
        WEE_LOG("the panel's bus could not be opened");
    }
}

static void open_controls(void) {
    wee_controls_config controls = wee_controls_none();
    for (int i = 0; i < WEE_BUTTONS; i++) {
        controls.buttons[i].pin = pin_of((wee_setting)(WEE_SET_BUTTONS + i));
    }
    int boot_pin = wee_board_describe().pins.boot;
    if (wee_settings_user(&hardware.in_force, boot_pin) == WEE_SETTINGS) {
        controls.boot_pin = boot_pin;
    }
    wee_controls_open(&controls);
}

void wee_hardware_open(const wee_settings *in_force) {
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        if (wee_setting_about(setting).scope != WEE_FOR_PLAYER &&
            in_force->values[setting] != hardware.in_force.values[setting]) {
            wee_hardware_close();
        }
    }
    hardware.in_force = *in_force;
    if (!hardware.is_open) {
        open_display();
        open_controls();
        hardware.is_open = true;
        hardware.openings++;
        WEE_LOG("wiring %s, panel %s", wee_hardware_wiring()->name, wee_hardware_panel_name());
    }
}

static bool can_lend(int pin) {
    wee_setting user = wee_settings_user(&hardware.in_force, pin);
    return user == WEE_SETTINGS || wee_setting_about(user).pin != WEE_OUTPUT_PIN;
}

bool wee_hardware_lend(int sda, int scl) {
    bool lends = can_lend(sda) && can_lend(scl);
    if (lends && pin_of(WEE_SET_SDA) != WEE_NO_PIN) {
        wee_display_close();
    }
    return lends;
}

void wee_hardware_take_back(void) {
    if (pin_of(WEE_SET_SDA) != WEE_NO_PIN) {
        open_display();
    }
    wee_controls_retake_pins();
}

unsigned wee_hardware_openings(void) {
    return hardware.openings;
}

const wee_settings *wee_hardware_settings(void) {
    return &hardware.in_force;
}

int wee_hardware_value(wee_setting setting) {
    return (int)hardware.in_force.values[setting];
}

const wee_wiring *wee_hardware_wiring(void) {
    return wee_wiring_at(wee_hardware_value(WEE_SET_WIRING));
}

const char *wee_hardware_panel_name(void) {
    return wee_panel_at(wee_hardware_value(WEE_SET_PANEL))->name;
}

void wee_hardware_tone(int hz) {
    int audible_hz = wee_hardware_value(WEE_SET_SOUND) ? hz : 0;
    if (audible_hz != hardware.tone_hz && pin_of(WEE_SET_BUZZER) != WEE_NO_PIN) {
        wee_board_pwm(pin_of(WEE_SET_BUZZER), audible_hz, audible_hz ? WEE_DUTY_FULL / 2 : 0);
    }
    hardware.tone_hz = audible_hz;
}
