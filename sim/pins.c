/* The chip's pins: the voltage on each, from what the chip and the parts outside it do. */
#include "sim/parts.h"

enum {
    PARTS_MAX = 16,
    /* The chip's queue is shorter, but leaves bounces out. This one keeps them all. */
    EDGES_MAX = 8 * WEE_EDGES_MAX,
    LOWEST_HZ = 100,
    HIGHEST_HZ = 20000,
    WAVES_MAX = 2,
    CONVERSION_NS = 50000,
};

typedef struct pad {
    sim_pin_role role;
    bool watched, level;
    int held_mv, rest_mv;
    int hz, duty; /* of SIM_PIN_PWM */
} pad;

static struct pins {
    wee_chip_pins facts;
    pad pads[SIM_GPIO_COUNT];
    const sim_part *parts[PARTS_MAX + 1];
    wee_edge edges[EDGES_MAX];
    size_t edges_added, edges_taken;
    uint32_t drift;
} pins;

static bool is_gpio(int pin) {
    return pin >= 0 && pin < SIM_GPIO_COUNT;
}

static bool among(uint64_t set, int pin) {
    return is_gpio(pin) && set >> pin & 1;
}

void sim_pins_start(void) {
    pins = (struct pins){.facts = sim_chip_facts().pins};
    for (int pin = 0; pin < SIM_GPIO_COUNT; pin++) {
        pins.pads[pin] = (pad){.held_mv = SIM_OPEN, .rest_mv = SIM_OPEN};
    }
}

void sim_attach(const sim_part *part) {
    int count = 0;
    while (pins.parts[count]) {
        count++;
    }
    if (count == PARTS_MAX) {
        sim_violate(SIM_BAD_CALL, "a board with more than %d parts", PARTS_MAX);
    } else {
        pins.parts[count] = part;
    }
}

const sim_part *sim_i2c_part(const wee_bus *bus, int address) {
    const sim_part **part = pins.parts;
    while (*part && !((*part)->i2c_answers && (*part)->i2c_answers(bus, address))) {
        part++;
    }
    return *part;
}

/* ---- Voltages ---- */

sim_pin_role sim_pin_role_of(int pin) {
    return is_gpio(pin) ? pins.pads[pin].role : SIM_PIN_UNUSED;
}

int sim_pin_duty(int pin) {
    switch (sim_pin_role_of(pin)) {
    case SIM_PIN_LOW:
        return 0;
    case SIM_PIN_HIGH:
        return WEE_DUTY_FULL;
    case SIM_PIN_PWM:
        return pins.pads[pin].duty;
    case SIM_PIN_SPI:
        return WEE_DUTY_FULL / 2;
    default:
        return SIM_OPEN;
    }
}

int sim_pin_hz(int pin) {
    return sim_pin_role_of(pin) == SIM_PIN_PWM ? pins.pads[pin].hz : 0;
}

bool sim_pin_is_grounded(int pin) {
    bool sda_stuck = sim_has_fault(SIM_FAULT_SDA_SHORTED) || sim_has_fault(SIM_FAULT_SDA_HELD);
    return pins.pads[pin].held_mv == 0 || (sda_stuck && pin == sim_get_hardware()->pins.sda);
}

/* SIM_OPEN if the pin floats. */
static int voltage_on(int pin) {
    if (sim_pin_is_grounded(pin)) {
        return 0;
    }
    const pad it = pins.pads[pin];
    const int duty = sim_pin_duty(pin);
    if (it.held_mv != SIM_OPEN) {
        return it.held_mv;
    }
    if (duty != SIM_OPEN) {
        return duty * SIM_SUPPLY_MV / WEE_DUTY_FULL;
    }
    if (it.rest_mv != SIM_OPEN || among(pins.facts.input_only, pin)) {
        return it.rest_mv;
    }
    if (it.role == SIM_PIN_PULL_UP || it.role == SIM_PIN_I2C) {
        return SIM_SUPPLY_MV;
    }
    return it.role == SIM_PIN_PULL_DOWN ? 0 : SIM_OPEN;
}

static void settle(int pin) {
    pad *it = &pins.pads[pin];
    int millivolts = voltage_on(pin);
    if (millivolts == SIM_OPEN || it->level == (millivolts > SIM_SUPPLY_MV / 2)) {
        return;
    }
    it->level = !it->level;
    if (it->watched && pins.edges_added - pins.edges_taken < EDGES_MAX) {
        pins.edges[pins.edges_added++ % EDGES_MAX] = (wee_edge){sim_chip_time(), pin, it->level};
    }
    for (const sim_part **part = pins.parts; *part; part++) {
        if ((*part)->level_changed) {
            (*part)->level_changed(pin);
        }
    }
}

bool sim_pin_level(int pin) {
    if (!is_gpio(pin)) {
        return false;
    }
    settle(pin);
    return pins.pads[pin].level;
}

void sim_hold_pin(int pin, int millivolts) {
    if (is_gpio(pin)) {
        pins.pads[pin].held_mv = millivolts;
        settle(pin);
    }
}

void sim_rest_pin(int pin, int millivolts) {
    if (is_gpio(pin)) {
        pins.pads[pin].rest_mv = millivolts;
        settle(pin);
    }
}

/* ---- Roles ---- */

static void take_role(int pin, sim_pin_role role) {
    pad *it = &pins.pads[pin];
    it->role = role;
    it->watched = false;
    settle(pin);
    for (const sim_part **part = pins.parts; *part; part++) {
        if ((*part)->pin_changed) {
            (*part)->pin_changed(pin);
        }
    }
}

void sim_pins_release(void) {
    for (int pin = 0; pin < SIM_GPIO_COUNT; pin++) {
        take_role(pin, SIM_PIN_UNUSED);
    }
    pins.edges_taken = pins.edges_added;
}

static bool can_take(int pin, sim_pin_role role) {
    const char *use = NULL;
    if (!among(pins.facts.present & ~pins.facts.flash, pin)) {
        use = "used";
    } else if (role >= SIM_PIN_LOW && among(pins.facts.input_only, pin)) {
        use = "an output";
    } else if (role == SIM_PIN_ANALOG && !among(pins.facts.analog, pin)) {
        use = "an analogue input";
    }
    if (use) {
        sim_violate(SIM_BAD_PIN, "GPIO %d cannot be %s", pin, use);
    }
    return !use;
}

bool sim_pin_assign(int pin, sim_pin_role role) {
    bool can = can_take(pin, role);
    if (can) {
        take_role(pin, role);
    }
    return can;
}

static bool is_input(sim_pin_role role) {
    return role >= SIM_PIN_PULL_UP && role <= SIM_PIN_NO_PULL;
}

void sim_pin_set(int pin, wee_pin_mode mode) {
    sim_pin_role role = (sim_pin_role)(mode & ~WEE_PIN_WATCHED);
    bool watched = mode & WEE_PIN_WATCHED;
    if (role > SIM_PIN_HIGH || (watched && !is_input(role))) {
        sim_violate(SIM_BAD_CALL, "%d is not a mode for GPIO %d", (int)mode, pin);
    } else if (sim_pin_assign(pin, role)) {
        pins.pads[pin].watched = watched;
    }
}

int sim_waves(void) {
    int count = 0;
    for (int pin = 0; pin < SIM_GPIO_COUNT; pin++) {
        count += pins.pads[pin].role == SIM_PIN_PWM;
    }
    return count;
}

void sim_pwm(int pin, int hz, int duty) {
    if (duty == 0 || duty == WEE_DUTY_FULL) {
        sim_pin_assign(pin, duty ? SIM_PIN_HIGH : SIM_PIN_LOW);
    } else if (duty < 0 || duty > WEE_DUTY_FULL || hz < LOWEST_HZ || hz > HIGHEST_HZ) {
        sim_violate(SIM_BAD_CALL, "a wave of %d Hz with a duty of %d", hz, duty);
    } else if (sim_pin_hz(pin) == 0 && sim_waves() == WAVES_MAX) {
        sim_violate(SIM_BAD_CALL, "more than %d pins with a wave", WAVES_MAX);
    } else if (can_take(pin, SIM_PIN_PWM)) {
        pins.pads[pin].hz = hz;
        pins.pads[pin].duty = duty;
        take_role(pin, SIM_PIN_PWM);
    }
}

/* ---- Reading ---- */

static void sample(int pin) {
    for (const sim_part **part = pins.parts; *part; part++) {
        if ((*part)->pin_sampled) {
            (*part)->pin_sampled(pin);
        }
    }
}

bool sim_pin_read(int pin) {
    sim_pin_role role = sim_pin_role_of(pin);
    if (!is_input(role) && role != SIM_PIN_I2C) {
        sim_violate(SIM_UNCONFIGURED, "GPIO %d is read, and is not an input", pin);
        return false;
    }
    sample(pin);
    return sim_pin_level(pin);
}

bool sim_has_edge(void) {
    return pins.edges_taken != pins.edges_added;
}

bool sim_next_edge(wee_edge *edge) {
    bool has_edge = sim_has_edge();
    if (has_edge) {
        *edge = pins.edges[pins.edges_taken++ % EDGES_MAX];
    }
    return has_edge;
}

/* An open input follows the mains' hum through its whole range, with noise on top. */
static int wandering_voltage(void) {
    enum { HUM_US = 20000, NOISE_MV = 256 };
    int phase = (int)(sim_now_us() % HUM_US);
    int rise = phase < HUM_US / 2 ? phase : HUM_US - phase;
    pins.drift = pins.drift * 1664525 + 1013904223;
    return rise * (SIM_SUPPLY_MV - NOISE_MV) / (HUM_US / 2) + (int)(pins.drift >> 24);
}

int sim_analog_read(int pin) {
    if (sim_pin_role_of(pin) != SIM_PIN_ANALOG) {
        sim_violate(SIM_UNCONFIGURED, "GPIO %d is measured, and is not an analogue input", pin);
        return WEE_ERROR_INVALID;
    }
    sample(pin);
    int millivolts = voltage_on(pin) == SIM_OPEN ? wandering_voltage() : voltage_on(pin);
    sim_clock_spend(CONVERSION_NS);
    sim_range range = sim_chip_readings_mv();
    return millivolts < range.low ? range.low : millivolts > range.high ? range.high : millivolts;
}
