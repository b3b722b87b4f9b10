/* The stick, the potentiometer and resistor ladders: voltages, with the converter's noise. */
#include "sim/controls/models.h"

enum {
    NOISE_MV = 20,
    SPIKE_MV = 250, /* in one reading of SPIKE_ODDS or so */
    SPIKE_ODDS = 200,
    STICK_MIDDLE_MV = 1600, /* each axis rests somewhere near this */
    STICK_SPREAD_MV = 300,
    RESISTOR_ERROR_MV = 60,
    NEAR_GROUND_MV = 400,
    DEAD_END_MV = 150,
    DIAL_MAX = 1000,
};

static struct analog {
    int rest_x_mv, rest_y_mv, ladder_error_mv;
    int dial;
    bool unplugged;
} analog;

static bool is_on(const sim_axis *axis, int pin) {
    return axis->wired && axis->pin == pin;
}

static int stick_mv(const sim_axis *axis, int rest_mv, sim_buttons less, sim_buttons more) {
    bool lowers = sim_get_buttons() & (axis->reversed ? more : less);
    bool raises = sim_get_buttons() & (axis->reversed ? less : more);
    return lowers == raises ? rest_mv : raises ? SIM_SUPPLY_MV : 0;
}

/* The dial's places span the range that the chip can measure. Past that lie its dead ends. */
static int dial_mv(const sim_axis *axis) {
    int place = axis->reversed ? DIAL_MAX - analog.dial : analog.dial;
    if (place <= 0 || place >= DIAL_MAX) {
        return place <= 0 ? 0 : SIM_SUPPLY_MV;
    }
    return DEAD_END_MV + place * (sim_chip_facts().analog_top_mv - DEAD_END_MV) / DIAL_MAX;
}

/* Of two buttons on one ladder, only one gets through. */
static int ladder_mv(const sim_controls *controls, int pin) {
    int rest_mv = SIM_OPEN;
    for (int i = 0; i < SIM_BUTTONS_MAX; i++) {
        const sim_button *step = &controls->buttons[i];
        if (step->kind != SIM_LADDER || step->pin != pin) {
            continue;
        }
        if (sim_get_buttons() >> i & 1) {
            return step->ladder_mv + analog.ladder_error_mv;
        }
        rest_mv = step->ladder_mv < NEAR_GROUND_MV ? SIM_SUPPLY_MV
                  : rest_mv == SIM_OPEN            ? 0
                                                   : rest_mv;
    }
    return rest_mv;
}

static int true_mv(int pin) {
    const sim_controls *controls = &sim_get_hardware()->controls;
    if (is_on(&controls->stick_x, pin)) {
        return stick_mv(&controls->stick_x, analog.rest_x_mv, SIM_LEFT, SIM_RIGHT);
    }
    if (is_on(&controls->stick_y, pin)) {
        return stick_mv(&controls->stick_y, analog.rest_y_mv, SIM_UP, SIM_DOWN);
    }
    return is_on(&controls->dial, pin) ? dial_mv(&controls->dial) : ladder_mv(controls, pin);
}

static void sample(int pin) {
    int mv = true_mv(pin);
    if (mv == SIM_OPEN) {
        return;
    }
    mv += sim_noise(sim_noise(SPIKE_ODDS / 2) == 0 ? SPIKE_MV : NOISE_MV);
    sim_hold_pin(pin, analog.unplugged ? SIM_OPEN : mv < 0 ? 0 : mv);
}

void sim_analog_start(void) {
    static const sim_part part = {.pin_sampled = sample};
    analog = (struct analog){.dial = DIAL_MAX / 2};
    analog.rest_x_mv = STICK_MIDDLE_MV + sim_noise(STICK_SPREAD_MV);
    analog.rest_y_mv = STICK_MIDDLE_MV + sim_noise(STICK_SPREAD_MV);
    analog.ladder_error_mv = RESISTOR_ERROR_MV + sim_noise(RESISTOR_ERROR_MV);
    sim_attach(&part);
}

void sim_analog_set_dial(int position) {
    analog.dial = position;
}

void sim_unplug_analog(bool unplugged) {
    analog.unplugged = unplugged;
}
