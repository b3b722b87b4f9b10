#include "hardware.h"

#include "../../display/panels.h"
#include "../../runtime/sound.h"
#include "../controls/controls.h"
#include "power.h"

static struct hardware {
    wee_settings in_force;
    bool is_open, is_asleep;
    unsigned openings;
    int tone_hz, tone_duty;
} hardware;

static int pin_of(wee_setting setting) {
    return wee_settings_pin(&hardware.in_force, setting);
}

void wee_hardware_reset(void) {
    hardware = (struct hardware){.is_open = false};
    wee_power_reset();
    wee_display_close();
}

void wee_hardware_close(void) {
    if (!hardware.is_open) {
        return;
    }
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
        .backlight_low = wee_settings_flip(in_force, WEE_SET_BACKLIGHT),
        .no_scroll = !value[WEE_SET_SCROLL],
        .dimmer = value[WEE_SET_POWER_CHIP] == WEE_AXP192 ? wee_power_dim : NULL,
    };
}

static void open_display(void) {
    wee_display_config display = wee_hardware_display(&hardware.in_force);
    if (wee_display_open(&display) < 0) {
        WEE_LOG("the panel's bus could not be opened");
    }
}

static wee_axis_wiring axis(wee_setting setting) {
    return (wee_axis_wiring){pin_of(setting), wee_settings_flip(&hardware.in_force, setting)};
}

void wee_hardware_open_controls(void) {
    wee_controls_config controls = {
        .boot_pin = WEE_NO_PIN,
        .stick_x = axis(WEE_SET_STICK_X),
        .stick_y = axis(WEE_SET_STICK_Y),
        .dial = axis(WEE_SET_DIAL),
        .encoder_a = pin_of(WEE_SET_ENCODER_A),
        .encoder_b = pin_of(WEE_SET_ENCODER_B),
        .touch = {.sck = pin_of(WEE_SET_TOUCH_SCK),
                  .mosi = pin_of(WEE_SET_TOUCH_MOSI),
                  .miso = pin_of(WEE_SET_TOUCH_MISO),
                  .cs = pin_of(WEE_SET_TOUCH_CS),
                  .irq = pin_of(WEE_SET_TOUCH_IRQ),
                  .swap_axes = wee_hardware_value(WEE_SET_TOUCH_SWAP),
                  .mirror_x = wee_hardware_value(WEE_SET_TOUCH_MIRROR_X),
                  .mirror_y = wee_hardware_value(WEE_SET_TOUCH_MIRROR_Y),
                  .rotation = wee_hardware_value(WEE_SET_ROTATION)},
    };
    for (wee_setting button = WEE_SET_BUTTONS; button < WEE_SETTINGS; button++) {
        controls.buttons[button - WEE_SET_BUTTONS] =
            (wee_button_wiring){pin_of(button), wee_settings_flip(&hardware.in_force, button),
                                wee_settings_ladder_mv(&hardware.in_force, button)};
    }
    int boot_pin = wee_board_describe().pins.boot;
    if (wee_settings_user(&hardware.in_force, boot_pin) == WEE_SETTINGS) {
        controls.boot_pin = boot_pin;
    }
    wee_controls_open(&controls);
}

static void drive_buzzer(int hz, int duty) {
    hardware.tone_hz = hz;
    hardware.tone_duty = duty;
    if (pin_of(WEE_SET_BUZZER) != WEE_NO_PIN) {
        bool active_low = wee_settings_flip(&hardware.in_force, WEE_SET_BUZZER);
        wee_board_pwm(pin_of(WEE_SET_BUZZER), hz, active_low ? WEE_DUTY_FULL - duty : duty);
    }
}

void wee_hardware_open(const wee_settings *in_force) {
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        if (wee_setting_about(setting)->scope != WEE_FOR_PLAYER &&
            in_force->values[setting] != hardware.in_force.values[setting]) {
            wee_hardware_close();
        }
    }
    wee_power_release(in_force);
    hardware.in_force = *in_force;
    wee_sound_set_music(wee_hardware_value(WEE_SET_MUSIC));
    if (!hardware.is_open) {
        wee_power_open(&hardware.in_force);
        drive_buzzer(0, 0); /* left floating, an amplifier hums and some buzzers heat */
        open_display();
        wee_hardware_open_controls();
        hardware.is_asleep = false;
        hardware.is_open = true;
        hardware.openings++;
        WEE_LOG("wiring %s, panel %s", wee_hardware_wiring()->name, wee_hardware_panel_name());
    }
}

static bool can_lend(int pin) {
    wee_setting user = wee_settings_user(&hardware.in_force, pin);
    return user == WEE_SETTINGS || wee_setting_about(user)->pin != WEE_OUTPUT_PIN;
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
    /* Each step sounds about as large as the last. The first suits an amplified speaker. */
    static const int16_t duties[WEE_LEVELS] = {4, 14, 48, 150, WEE_DUTY_FULL / 2};
    bool audible = wee_hardware_value(WEE_SET_SOUND) && !hardware.is_asleep;
    int duty = audible && hz ? duties[wee_hardware_value(WEE_SET_VOLUME) - 1] : 0;
    wee_power_amplify(audible);
    if (duty != hardware.tone_duty || (duty && hz != hardware.tone_hz)) {
        drive_buzzer(duty ? hz : 0, duty);
    }
}

void wee_hardware_set_asleep(bool asleep) {
    if (asleep != hardware.is_asleep) {
        hardware.is_asleep = asleep;
        wee_hardware_tone(0);
        (asleep ? wee_display_sleep : wee_display_wake)();
    }
}
