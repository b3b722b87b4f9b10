#include "input.h"

#include <limits.h>

enum {
    BITS = 16,
    BOTH = WEE_LEFT | WEE_RIGHT,
    /* An edge counts at once, and the contact then has 17 ms to stop chattering. */
    SETTLE_TICKS = 2,
    BOTH_PAUSE_TICKS = WEE_MS(1000),
    ONE_PAUSE_TICKS = WEE_MS(1500),
    REPEAT_AFTER_TICKS = WEE_MS(400),
    REPEAT_TICKS = WEE_MS(125),
};

static struct input {
    wee_buttons controls;
    wee_input now;
    wee_buttons down, changed; /* once debounced */
    wee_buttons hidden;        /* from presses and holds, until they are let go */
    wee_buttons swallowed;     /* those of them that do not count towards a pause either */
    uint32_t tick;
    uint32_t edge_ticks[BITS];
    bool dial_moved, finger_moved; /* in this tick */
    bool dial_points;              /* it has moved since a direction was last held */
    bool dial_works_menus, by_touch;
} input, set_aside;

static wee_buttons game_needs;

void wee_input_open(wee_buttons controls) {
    input = (struct input){.controls = controls, .tick = SETTLE_TICKS};
}

void wee_input_trade_places(void) {
    const struct input in_use = input;
    input = set_aside;
    set_aside = in_use;
}

wee_buttons wee_input_controls(void) {
    return input.controls;
}

void wee_input_set_needs(wee_buttons needs) {
    game_needs = needs;
}

wee_buttons wee_input_lacks(wee_buttons needs) {
    return input.controls & WEE_TOUCH ? 0 : needs & ~input.controls;
}

static void debounce(wee_buttons contacts) {
    input.hidden &= input.down;
    input.swallowed &= input.down;
    input.changed = 0;
    for (int i = 0; (contacts ^ input.down) >> i; i++) {
        if ((contacts ^ input.down) >> i & 1 && input.tick - input.edge_ticks[i] >= SETTLE_TICKS) {
            input.changed |= 1U << i;
            input.edge_ticks[i] = input.tick;
        }
    }
    input.down ^= input.changed;
}

void wee_input_tick(wee_input now) {
    input.tick++;
    debounce(now.down & ((1U << BITS) - 1) & ~(wee_buttons)WEE_DIAL);
    input.dial_moved =
        now.down & WEE_DIAL && (now.dial != input.now.dial || !(input.now.down & WEE_DIAL));
    input.dial_points =
        (input.dial_points || input.dial_moved) && now.down & WEE_DIAL && !wee_held(WEE_DPAD);
    input.dial_works_menus |= now.turn != 0;
    if (now.down & WEE_TOUCH) {
        input.by_touch = true;
    } else {
        /* Beside drawn buttons, A may be a real one that the other thumb works. */
        bool has_drawn_buttons = wee_controls() != input.controls;
        input.by_touch &= !wee_pressed(has_drawn_buttons ? WEE_DPAD : WEE_ANY);
        now.x = input.now.x;
        now.y = input.now.y;
    }
    input.finger_moved = now.x != input.now.x || now.y != input.now.y;
    input.now = now;
}

void wee_input_hide(void) {
    input.hidden = input.down | input.changed;
    input.now.turn = 0;
}

void wee_input_swallow(void) {
    wee_input_hide();
    input.swallowed = input.hidden;
}

static int ticks_down(wee_buttons buttons, wee_buttons unseen) {
    if (buttons & (unseen | ~input.down)) {
        return 0;
    }
    uint32_t ticks = INT_MAX;
    for (int i = 0; buttons >> i; i++) {
        uint32_t held = input.tick - input.edge_ticks[i] + 1;
        if (buttons >> i & 1 && held < ticks) {
            ticks = held;
        }
    }
    return (int)ticks;
}

int wee_input_held_ticks(wee_buttons buttons) {
    return ticks_down(buttons, input.hidden);
}

static void give_point(int *x, int *y, int point_x, int point_y) {
    if (x) {
        *x = point_x;
    }
    if (y) {
        *y = point_y;
    }
}

bool wee_input_finger(int *x, int *y) {
    give_point(x, y, input.now.x, input.now.y);
    return input.down & WEE_TOUCH;
}

bool wee_input_stirred(void) {
    return wee_pressed(~0U) || input.dial_moved || input.finger_moved || input.now.turn != 0;
}

/* ---- What the player means ---- */

static bool has(wee_buttons controls) {
    return (input.controls & controls) == controls;
}

void wee_input_prefer_touch(void) {
    input.by_touch = true;
}

wee_scheme wee_input_scheme(void) {
    if (input.by_touch) {
        return WEE_BY_TOUCH;
    }
    if (has(WEE_UP | WEE_DOWN)) {
        return WEE_BY_DPAD;
    }
    return input.dial_works_menus ? WEE_BY_DIAL : has(BOTH) ? WEE_BY_PAIR : WEE_BY_HOLD;
}

const char *wee_menu_hint(void) {
    static const char *const hints[][2] = {
        [WEE_BY_HOLD] = {"TAP: NEXT  HOLD: OK", "TAP:NEXT HOLD:OK"},
        [WEE_BY_PAIR] = {"LEFT: NEXT  RIGHT: OK", "L: NEXT  R: OK"},
        [WEE_BY_DIAL] = {"TURN: NEXT  PRESS: OK", "TURN, THEN PRESS"},
        [WEE_BY_DPAD] = {"UP, DOWN  A: OK", "UP, DOWN  A: OK"},
    };
    wee_scheme scheme = wee_input_scheme();
    wee_scheme of_finger = wee_controls() & WEE_UP ? WEE_BY_DPAD : WEE_BY_HOLD;
    return hints[scheme == WEE_BY_TOUCH ? of_finger : scheme][wee_width() < 120];
}

/* A finger also presses A, and has to stay down to steer. */
static bool holds_pause(void) {
    return !(wee_controls() & WEE_MENU) && !(input.down & WEE_TOUCH);
}

bool wee_input_may_pause(void) {
    return holds_pause() &&
           (ticks_down(WEE_A, input.swallowed) > 0 || ticks_down(BOTH, input.swallowed) > 0);
}

static bool asks_to_pause(void) {
    return wee_pressed(WEE_MENU) ||
           (holds_pause() && (ticks_down(BOTH, input.swallowed) >= BOTH_PAUSE_TICKS ||
                              ticks_down(WEE_A, input.swallowed) >= ONE_PAUSE_TICKS));
}

static bool repeats(wee_buttons button) {
    int ticks = wee_input_held_ticks(button);
    return ticks == 1 || (ticks >= REPEAT_AFTER_TICKS && ticks % REPEAT_TICKS == 0);
}

static wee_intent intent_of_dpad(void) {
    if (wee_pressed(WEE_A)) {
        return WEE_INTENT_CHOOSE;
    }
    if (repeats(WEE_DOWN) || repeats(WEE_RIGHT)) {
        return WEE_INTENT_NEXT;
    }
    return repeats(WEE_UP) || repeats(WEE_LEFT) ? WEE_INTENT_BACK : WEE_INTENT_NONE;
}

/* These act on the release, as a press may yet become a hold. */
static wee_intent intent_of_taps(void) {
    wee_buttons choosers = WEE_RIGHT | (input.dial_works_menus ? WEE_A : 0);
    if (wee_released(choosers) || wee_input_held_ticks(WEE_A) >= WEE_CHOOSE_TICKS ||
        wee_input_held_ticks(BOTH) >= WEE_CHOOSE_TICKS) {
        return WEE_INTENT_CHOOSE;
    }
    return wee_released(WEE_LEFT | WEE_A) && !wee_held(WEE_RIGHT) ? WEE_INTENT_NEXT
                                                                  : WEE_INTENT_NONE;
}

wee_intent wee_input_intent(void) {
    if (!(input.down | input.changed) && input.now.turn == 0) {
        return WEE_INTENT_NONE;
    }
    if (asks_to_pause()) {
        return WEE_INTENT_PAUSE;
    }
    if (input.now.turn != 0) {
        return input.now.turn > 0 ? WEE_INTENT_NEXT : WEE_INTENT_BACK;
    }
    if (wee_pressed(WEE_B)) {
        return WEE_INTENT_LEAVE;
    }
    bool is_drawn = wee_controls() & WEE_UP && input.down & WEE_TOUCH && wee_held(WEE_ANY);
    return has(WEE_UP | WEE_DOWN) || is_drawn ? intent_of_dpad() : intent_of_taps();
}

/* ---- The game API ---- */

wee_buttons wee_controls(void) {
    return input.controls | (input.controls & WEE_TOUCH ? game_needs : 0);
}

int wee_button_count(void) {
    return (wee_controls() & BOTH) == BOTH ? 2 : 1;
}

bool wee_held(wee_buttons buttons) {
    return (buttons & ~input.hidden & input.down) != 0;
}

bool wee_pressed(wee_buttons buttons) {
    return wee_held(buttons & input.changed);
}

bool wee_released(wee_buttons buttons) {
    return (buttons & ~input.hidden & input.changed & ~input.down) != 0;
}

static int along(int length) {
    return (input.now.dial * (length - 1) + WEE_DIAL_MAX / 2) / WEE_DIAL_MAX;
}

bool wee_pointer(int *x, int *y) {
    bool finger = wee_held(WEE_TOUCH) && input.now.y < wee_height();
    if (!finger && !input.dial_points) {
        return false;
    }
    give_point(x, y, finger ? input.now.x : along(wee_width()),
               finger ? input.now.y : along(wee_height()));
    return true;
}
