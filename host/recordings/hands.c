#include "host/recordings/hands.h"

#include "shell/controls/controls.h"
#include "weecade_display.h"

static struct hands {
    wee_buttons wired, attached;
    buffer *record;
    bool waits, player_has_joined;
    uint32_t tick;
    wee_input player, script, now;
    wee_buttons autopilot;
    /* A recording knows only ticks, so each of the player's controls moves at most once in a tick.
     * `heard` follows `player` at that pace, and `taps` are the presses that it has yet to follow.
     */
    wee_input heard;
    wee_buttons taps, moved;
} hands;

wee_buttons hands_wired(const sim_controls *controls) {
    return WEE_A | sim_wired_buttons(controls) |
           (controls->dial.wired || controls->encoder.wired ? WEE_DIAL : 0) |
           (controls->touch.wired ? WEE_TOUCH : 0);
}

void hands_open(wee_buttons attached, buffer *record, bool waits) {
    wee_buttons wired = hands_wired(&sim_get_hardware()->controls);
    if (attached & WEE_A && !(sim_wired_buttons(&sim_get_hardware()->controls) & SIM_A)) {
        wired &= ~(wee_buttons)WEE_A; /* BOOT, which would serve, may be another button */
    }
    hands = (struct hands){wired, attached & ~wired, record, .waits = waits};
    wee_controls_attach(hands.attached);
}

wee_buttons hands_controls(void) {
    return hands.wired | hands.attached;
}

/* Any board can be paused, and a keyboard can press the buttons that a touch screen draws. */
static wee_buttons on_this_board(wee_buttons down) {
    wee_buttons known = hands_controls() | wee_controls() | WEE_MENU;
    return (down & known) | (down & ~known & ~(wee_buttons)WEE_DIAL ? WEE_A : 0);
}

static wee_buttons differences(wee_input a, wee_input b) {
    return (a.down ^ b.down) | (a.down & WEE_DIAL && a.dial != b.dial ? WEE_DIAL : 0) |
           (a.down & WEE_TOUCH && (a.x != b.x || a.y != b.y) ? WEE_TOUCH : 0);
}

static void record(wee_buttons changed, wee_input next) {
    for (wee_buttons control = 1; hands.record && control <= changed; control <<= 1) {
        if (changed & control) {
            input_event event = {hands.tick, control, next.down & control,
                                 control == WEE_DIAL ? next.dial : next.x, .y = next.y};
            buffer_add(hands.record, &event, sizeof event);
        }
    }
}

static void work_wired(wee_input next, wee_buttons changed) {
    wee_buttons closed = next.down & hands.wired & ~(wee_buttons)HANDS_POINTERS;
    bool has_own_a = sim_wired_buttons(&sim_get_hardware()->controls) & SIM_A;
    sim_set_buttons(closed & WEE_A && !has_own_a ? (closed ^ SIM_A) | SIM_BOOT : closed);
    if (changed & hands.wired & WEE_DIAL) {
        sim_set_dial(next.dial);
    }
    if (changed & hands.wired & next.down & WEE_TOUCH) {
        sim_touch_at(next.x, next.y);
    } else if (changed & hands.wired & WEE_TOUCH) {
        sim_touch_end();
    }
}

static void work_attached(wee_input next) {
    sim_glass glass = sim_get_glass();
    next.down &= ~hands.wired;
    if (next.down & WEE_TOUCH) {
        wee_display_locate(WEE_RATIO(2 * next.x + 1, 2 * glass.width),
                           WEE_RATIO(2 * next.y + 1, 2 * glass.height), &next.x, &next.y);
    }
    wee_controls_feed(next);
}

static void work_controls(void) {
    wee_buttons others = on_this_board(hands.heard.down | hands.autopilot);
    wee_input next = hands.script;
    next.down |= hands.waits ? 0 : others;
    next.dial = others & WEE_DIAL ? hands.heard.dial : next.dial;
    next.x = others & WEE_TOUCH ? hands.heard.x : next.x;
    next.y = others & WEE_TOUCH ? hands.heard.y : next.y;
    wee_buttons changed = differences(next, hands.now);
    if (changed) {
        hands.now = next;
        record(changed, next);
        work_wired(next, changed);
        work_attached(next);
    }
}

static void hear_player(wee_buttons free_to_move) {
    wee_input wanted = hands.player;
    wanted.down |= hands.taps | (hands.heard.down & WEE_DIAL);
    wee_buttons moving = hands.waits ? 0 : differences(wanted, hands.heard) & free_to_move;
    hands.heard.down = (hands.heard.down & ~moving) | (wanted.down & moving);
    hands.heard.dial = moving & WEE_DIAL ? wanted.dial : hands.heard.dial;
    hands.heard.x = moving & WEE_TOUCH ? wanted.x : hands.heard.x;
    hands.heard.y = moving & WEE_TOUCH ? wanted.y : hands.heard.y;
    hands.taps &= ~hands.heard.down;
    hands.moved |= moving;
    hands.player_has_joined |= moving != 0;
    if (moving) {
        work_controls();
    }
}

void hands_begin_tick(uint32_t tick) {
    hands.tick = tick;
    hands.moved = 0;
    if (hands.waits && tick > 0) {
        hands.waits = false;
        work_controls();
    }
    hear_player(~0U);
}

void hands_play(const input_event *event) {
    wee_input *script = &hands.script;
    script->down = (script->down & ~event->control) | (event->down ? event->control : 0);
    if (event->control == WEE_DIAL) {
        script->dial = event->x;
    } else if (event->control == WEE_TOUCH) {
        script->x = event->x;
        script->y = event->y;
    }
    work_controls();
}

void hands_set_player(wee_input input) {
    hands.taps |= input.down & ~hands.player.down;
    hands.player = input;
    /* A wired dial or film takes time to settle, so it moves only when a replay would move it. */
    hear_player(~hands.moved & ~(hands.wired & HANDS_POINTERS));
}

void hands_set_autopilot(wee_buttons buttons) {
    if (buttons != hands.autopilot) {
        hands.autopilot = buttons;
        work_controls();
    }
}

void hands_let_go(void) {
    hands.player.down = hands.heard.down &= WEE_DIAL;
    hands.taps = hands.autopilot = 0;
    work_controls();
}

wee_input hands_input(void) {
    return hands.now;
}

bool hands_player_has_joined(void) {
    return hands.player_has_joined;
}
