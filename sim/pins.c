/* The chip's pins, and the buttons, buzzer and backlight that hang on them. */
#include "sim/parts.h"

#define PINS(first, last) (((uint64_t)2 << (last)) - ((uint64_t)1 << (first)))

enum { GPIO_COUNT = 49, CONTACTS = 4, FULL_LIGHT = 255, LOWEST_HZ = 100, HIGHEST_HZ = 8000 };

/* The pins that exist and are not the flash's. */
static const struct chip {
    uint64_t outputs, inputs_only;
    int boot_pin;
} chips[WEE_CHIPS] = {
    [WEE_ESP32] = {PINS(0, 5) | PINS(12, 19) | PINS(21, 23) | PINS(25, 27) | PINS(32, 33),
                   PINS(34, 39), 0},
    [WEE_ESP32_S3] = {PINS(0, 21) | PINS(33, 48), 0, 0},
    [WEE_ESP32_C3] = {PINS(0, 10) | PINS(18, 21), 0, 9},
};

static struct pins {
    uint8_t roles[GPIO_COUNT];
    uint8_t contacts[GPIO_COUNT]; /* the buttons on each pin */
    sim_buttons closed, unread, stuck;
    int buzzer_hz, backlight;
} pins;

static bool is_gpio(int pin) {
    return pin >= 0 && pin < GPIO_COUNT;
}

void sim_pins_start(void) {
    const sim_hardware *hardware = sim_get_hardware();
    const int contact_pins[CONTACTS] = {hardware->pins.left, hardware->pins.right, hardware->pins.a,
                                        chips[hardware->chip].boot_pin};
    pins = (struct pins){0};
    for (int i = 0; i < CONTACTS; i++) {
        if (is_gpio(contact_pins[i])) {
            pins.contacts[contact_pins[i]] |= (uint8_t)(1 << i);
        }
    }
}

static void sound_buzzer(int hz) {
    if (hz != pins.buzzer_hz) {
        pins.buzzer_hz = hz;
        sim_emit(&(sim_event){.kind = SIM_EVENT_TONE, .us = sim_now_us(), .hz = (uint32_t)hz});
    }
}

static void take_role(int pin, sim_pin_role role) {
    const sim_pins *wired = &sim_get_hardware()->pins;
    bool was_low = pins.roles[pin] == SIM_PIN_LOW;
    pins.roles[pin] = (uint8_t)role;
    if (pin == wired->rst && was_low != (role == SIM_PIN_LOW)) {
        sim_bus_see_reset_pin(!was_low);
    }
    if (pin == wired->buzzer && role != SIM_PIN_PWM) {
        sound_buzzer(0);
    }
    if (pin == wired->backlight) {
        pins.backlight = role == SIM_PIN_HIGH ? FULL_LIGHT : 0;
    }
}

void sim_pins_release(void) {
    for (int pin = 0; pin < GPIO_COUNT; pin++) {
        take_role(pin, SIM_PIN_UNUSED);
    }
}

bool sim_pin_assign(int pin, sim_pin_role role) {
    const sim_hardware *hardware = sim_get_hardware();
    const struct chip *chip = &chips[hardware->chip];
    bool drives = role >= SIM_PIN_LOW;
    uint64_t usable = (chip->outputs | (drives ? 0 : chip->inputs_only)) & ~hardware->memory_pins;
    if (!is_gpio(pin) || !(usable >> pin & 1)) {
        sim_violate(SIM_BAD_PIN, "GPIO %d cannot be %s", pin, drives ? "an output" : "used");
        return false;
    }
    /* Nobody presses BOOT on a board that gives its pin another use. */
    bool drives_high = role >= SIM_PIN_HIGH && role != SIM_PIN_I2C;
    if (drives_high && (pins.contacts[pin] & (~(sim_buttons)SIM_BOOT | pins.closed | pins.stuck))) {
        sim_violate(SIM_SHORT_CIRCUIT, "GPIO %d is driven high, and has a button to ground", pin);
    }
    take_role(pin, role);
    return true;
}

sim_pin_role sim_pin_role_of(int pin) {
    return is_gpio(pin) ? (sim_pin_role)pins.roles[pin] : SIM_PIN_UNUSED;
}

bool sim_pin_is_grounded(int pin) {
    bool sda_stuck = sim_has_fault(SIM_FAULT_SDA_SHORTED) || sim_has_fault(SIM_FAULT_SDA_HELD);
    return (pins.contacts[pin] & (pins.closed | pins.stuck)) ||
           (sda_stuck && pin == sim_get_hardware()->pins.sda);
}

void sim_pin_set(int pin, wee_pin_mode mode) {
    sim_pin_assign(pin, (sim_pin_role)mode);
}

bool sim_pin_read(int pin) {
    sim_pin_role role = sim_pin_role_of(pin);
    if (role != SIM_PIN_INPUT && role != SIM_PIN_I2C) {
        sim_violate(SIM_UNCONFIGURED, "GPIO %d is read, and is not an input", pin);
        return false;
    }
    bool was_tapped = pins.unread & pins.contacts[pin];
    pins.unread &= ~(sim_buttons)pins.contacts[pin];
    return !was_tapped && !sim_pin_is_grounded(pin);
}

void sim_tone(int pin, int hz) {
    if (hz != 0 && (hz < LOWEST_HZ || hz > HIGHEST_HZ)) {
        sim_violate(SIM_BAD_CALL, "a tone of %d Hz", hz);
    } else if (sim_pin_assign(pin, hz ? SIM_PIN_PWM : SIM_PIN_LOW) &&
               pin == sim_get_hardware()->pins.buzzer) {
        sound_buzzer(hz);
    }
}

void sim_backlight(int pin, int level) {
    if (level < 0 || level > FULL_LIGHT) {
        sim_violate(SIM_BAD_CALL, "a backlight level of %d", level);
    } else if (sim_pin_assign(pin, level ? SIM_PIN_PWM : SIM_PIN_LOW) &&
               pin == sim_get_hardware()->pins.backlight) {
        pins.backlight = level;
    }
}

int sim_backlight_level(void) {
    return sim_get_hardware()->pins.backlight == WEE_NO_PIN ? FULL_LIGHT : pins.backlight;
}

int sim_buzzer_hz(void) {
    return pins.buzzer_hz;
}

void sim_set_buttons(sim_buttons closed) {
    pins.unread |= closed & ~pins.closed;
    pins.closed = closed;
}

void sim_stick_buttons(sim_buttons stuck) {
    pins.stuck = stuck;
}

sim_buttons sim_get_buttons(void) {
    return pins.closed | pins.unread | pins.stuck;
}
