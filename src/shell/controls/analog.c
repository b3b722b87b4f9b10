#include "analog.h"

#include <stdlib.h>

#include "reading.h"

enum {
    CHANNELS_MAX = WEE_BUTTONS + 3,
    SUPPLY_MV = 3300,
    NOISE_MV = 22, /* either side of the true voltage */

    /* A pin with nothing on it follows the mains' hum, and so swings back and forth from tick to
     * tick as no hand can. Each such swing adds to our doubt of it, and each tick takes one off. */
    SWING_MV = 150,
    SWING_DOUBT = 4,
    DISBELIEF = 12,
    DOUBT_MAX = WEE_MS(500),
    /* Disbelief takes some ticks, so what starts a press or a turn must read cleanly for this many.
     * That also lets a ladder's voltage pass other steps on its way. */
    TRUST_TICKS = 2,

    RAIL_MV = 400, /* a ladder rests at a rail, unless it has a step this near to it */

    STICK_LOWEST_REST_MV = 1100,
    STICK_HIGHEST_REST_MV = 2100,
    STICK_PUSHED_MV = 600,
    STICK_RETURNED_MV = 400,

    DIAL_LOW_MV = 150 + NOISE_MV, /* ground may read as 150 */
    DIAL_TURNED_MV = 100,
    DIAL_MENU_STEPS = 40, /* more than any menu has rows */
};

typedef struct channel {
    int8_t pin;
    uint8_t doubt;
    bool believed;
    uint8_t calm_ticks, clean_ticks; /* in a row, up to TRUST_TICKS */
    int16_t mv, change;
    int16_t highest_mv; /* stands for 3.3 V, which each chip reads as something less */
} channel;

typedef struct stick_axis {
    int rest_mv; /* 0 until it has been seen at rest */
    int way;     /* -1, 0 or 1 */
} stick_axis;

static struct analog {
    const wee_controls_config *config;
    channel channels[CHANNELS_MAX];
    int count;
    int top_mv;
    stick_axis x, y;
    wee_buttons last_seen, down;
    struct {
        bool found, turned;
        int mv;      /* trails the readings by as much as their noise */
        int step_mv; /* where it was at the last step through a menu */
    } dial;
} analog;

/* ---- Pins ---- */

static channel *channel_of(int pin) {
    for (channel *it = analog.channels; it < analog.channels + analog.count; it++) {
        if (it->pin == pin) {
            return it;
        }
    }
    return NULL;
}

static void add_channel(int pin) {
    if (pin != WEE_NO_PIN && !channel_of(pin)) {
        wee_board_pin_set(pin, WEE_PIN_ANALOG);
        analog.channels[analog.count++] = (channel){(int8_t)pin, .doubt = DISBELIEF};
    }
}

void wee_analog_open(const wee_controls_config *config) {
    analog = (struct analog){.config = config, .top_mv = wee_board_describe().analog_top_mv};
    for (int i = 0; i < WEE_BUTTONS; i++) {
        add_channel(config->buttons[i].ladder_mv > 0 ? config->buttons[i].pin : WEE_NO_PIN);
    }
    add_channel(config->stick_x.pin);
    add_channel(config->stick_y.pin);
    add_channel(config->dial.pin);
}

void wee_analog_close(void) {
    for (; analog.count > 0; analog.count--) {
        wee_board_pin_set(analog.channels[analog.count - 1].pin, WEE_PIN_UNUSED);
    }
}

static uint8_t count_run(uint8_t ticks, bool goes_on) {
    return (uint8_t)(goes_on ? wee_min(ticks + 1, TRUST_TICKS) : 0);
}

static void measure(channel *it) {
    wee_reading reading = wee_steady_reading(wee_board_analog_read, it->pin, 2 * NOISE_MV);
    int mv = reading.value;
    int change = mv - it->mv;
    bool swings =
        mv < 0 || (change * it->change < 0 && abs(change) > SWING_MV && abs(it->change) > SWING_MV);
    it->doubt = (uint8_t)wee_clamp(it->doubt + (swings ? SWING_DOUBT : -1), 0, DOUBT_MAX);
    it->believed = it->believed ? it->doubt < DISBELIEF : it->doubt == 0;
    /* An open pin's readings scatter. So may a noisy board's, but those stay in one place. */
    it->calm_ticks = count_run(it->calm_ticks, abs(change) <= SWING_MV);
    bool is_clean = it->doubt == 0 && (!reading.is_scattered || it->calm_ticks == TRUST_TICKS);
    it->clean_ticks = count_run(it->clean_ticks, is_clean);
    it->highest_mv = (int16_t)wee_max(it->highest_mv, it->believed ? mv : analog.top_mv);
    it->mv = (int16_t)mv;
    it->change = (int16_t)change;
}

/* ---- Ladders ---- */

/* The button whose step is nearest to the voltage, unless the ladder's rest is nearer. */
static wee_buttons read_ladder(const channel *it) {
    int rail_mv = it->mv < SUPPLY_MV / 2 ? 0 : SUPPLY_MV;
    bool rests_at_rail = true;
    wee_buttons nearest = 0;
    int least = SUPPLY_MV;
    for (int i = 0; i < WEE_BUTTONS; i++) {
        const wee_button_wiring *step = &analog.config->buttons[i];
        if (step->pin == it->pin && step->ladder_mv > 0) {
            rests_at_rail &= abs(step->ladder_mv - rail_mv) > RAIL_MV;
            if (abs(step->ladder_mv - it->mv) < least) {
                nearest = wee_button_bit(i);
                least = abs(step->ladder_mv - it->mv);
            }
        }
    }
    int from_rail = rail_mv == 0 ? it->mv : it->highest_mv - it->mv;
    return rests_at_rail && from_rail < least ? 0 : nearest;
}

/* ---- The stick ---- */

static wee_buttons read_axis(const channel *it, stick_axis *axis, bool reversed, wee_buttons less,
                             wee_buttons more) {
    if (!it->believed) {
        *axis = (stick_axis){0};
        return 0;
    }
    if (axis->rest_mv == 0) {
        bool rests = it->mv > STICK_LOWEST_REST_MV && it->mv < STICK_HIGHEST_REST_MV &&
                     abs(it->change) <= 2 * NOISE_MV;
        axis->rest_mv = rests ? it->mv : 0;
        return 0;
    }
    int push = (it->mv - axis->rest_mv) * (reversed ? -1 : 1);
    if (push * axis->way < STICK_RETURNED_MV) {
        axis->way = (push > STICK_PUSHED_MV) - (push < -STICK_PUSHED_MV);
    }
    return axis->way < 0 ? less : axis->way > 0 ? more : 0;
}

/* ---- The potentiometer ---- */

static int along_dial(int mv) {
    int travel = analog.top_mv - NOISE_MV - DIAL_LOW_MV;
    int place = wee_clamp((mv - DIAL_LOW_MV) * WEE_DIAL_MAX / travel, 0, WEE_DIAL_MAX);
    return analog.config->dial.reversed ? WEE_DIAL_MAX - place : place;
}

static int step_dial(void) {
    int step_mv = analog.top_mv / DIAL_MENU_STEPS;
    int way = wee_clamp((analog.dial.mv - analog.dial.step_mv) / step_mv, -1, 1);
    analog.dial.step_mv += way * step_mv;
    return analog.config->dial.reversed ? -way : way;
}

/* Until it is turned, it is as if there were none. */
static wee_input read_dial(void) {
    const channel *it = channel_of(analog.config->dial.pin);
    if (!it || !it->believed) {
        analog.dial.found = analog.dial.turned = false;
        return (wee_input){0};
    }
    if (!analog.dial.found) {
        analog.dial.found = true;
        analog.dial.mv = analog.dial.step_mv = it->mv;
    }
    /* The pointer follows at once, but a step waits for the next tick to bear it out. */
    int turn = analog.dial.turned && it->clean_ticks == TRUST_TICKS ? step_dial() : 0;
    if (it->clean_ticks > 0) {
        analog.dial.mv = wee_trail(analog.dial.mv, it->mv, NOISE_MV);
        analog.dial.turned |= abs(it->mv - analog.dial.step_mv) > DIAL_TURNED_MV;
    }
    if (!analog.dial.turned) {
        return (wee_input){0};
    }
    return (wee_input){WEE_DIAL, along_dial(analog.dial.mv), .turn = turn};
}

/* ---- All of them ---- */

static wee_buttons read_buttons(const channel *it) {
    const wee_controls_config *config = analog.config;
    if (it->pin == config->stick_x.pin) {
        return read_axis(it, &analog.x, config->stick_x.reversed, WEE_LEFT, WEE_RIGHT);
    }
    if (it->pin == config->stick_y.pin) {
        return read_axis(it, &analog.y, config->stick_y.reversed, WEE_UP, WEE_DOWN);
    }
    return it->believed ? read_ladder(it) : 0;
}

wee_input wee_analog_read(void) {
    if (analog.count == 0) {
        return (wee_input){0};
    }
    wee_buttons seen = 0;
    wee_buttons may_start = 0;
    for (channel *it = analog.channels; it < analog.channels + analog.count; it++) {
        measure(it);
        wee_buttons buttons = read_buttons(it);
        seen |= buttons;
        may_start |= it->clean_ticks == TRUST_TICKS ? buttons & analog.last_seen : 0;
    }
    analog.down = (analog.down & seen) | may_start;
    analog.last_seen = seen;
    wee_input input = read_dial();
    input.down |= analog.down;
    return input;
}
