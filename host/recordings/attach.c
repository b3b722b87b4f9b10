#include "host/recordings/attach.h"

#include <string.h>

#include "host/carts/inspect.h"
#include "host/problem.h"
#include "host/recordings/hands.h"
#include "shell/controls/buttons.h"

enum { BASIC = WEE_LEFT | WEE_RIGHT | WEE_A };

static wee_buttons needs_of(const wee_game *const *games, const run_setup *setup) {
    const char *name = setup->game;
    wee_cart cart;
    if (name && host_find_cart(&cart, name, setup->cart, setup->cart_size)) {
        return cart.game.needs;
    }
    for (; name && games && *games; games++) {
        if ((*games)->name && strcmp((*games)->name, name) == 0) {
            return (*games)->needs;
        }
    }
    return 0;
}

wee_buttons attach_choose(const run_setup *setup, const wee_game *const *games,
                          const recording *script, bool names_board, bool has_mouse) {
    const wee_buttons handheld = wee_button_bit(WEE_BUTTONS) - 1;
    wee_buttons wired = hands_wired(&sim_get_hardware()->controls);
    if (names_board) {
        return has_mouse && !(wired & HANDS_POINTERS) ? WEE_DIAL : 0;
    }
    wee_buttons wanted = needs_of(games, setup);
    for (size_t i = 0; script && i < script->event_count; i++) {
        wanted |= script->events[i].control & ~(wee_buttons)(BASIC | WEE_MENU);
    }
    if (wanted & handheld & ~(wee_buttons)BASIC || (has_mouse && !setup->game)) {
        wanted |= handheld;
    }
    return (wanted | (has_mouse ? HANDS_POINTERS : 0)) & ~wired;
}

const char *attach_check(const recording *script, const char *board) {
    wee_buttons has = hands_controls();
    wee_buttons usable = has | WEE_MENU | (has & WEE_TOUCH ? WEE_ANY : 0);
    sim_glass glass = sim_get_glass();
    for (size_t i = 0; script && i < script->event_count; i++) {
        const input_event *event = &script->events[i];
        if (event->control & ~usable) {
            return host_problem("line %d: board %s has no %s'%s'; use %s", event->line, board,
                                event->control & HANDS_POINTERS ? "" : "button ",
                                wee_control_names(event->control).text,
                                wee_control_names(has).text);
        }
        if (event->control == WEE_TOUCH && (event->x >= glass.width || event->y >= glass.height)) {
            return host_problem("line %d: %d %d is off the panel, which is %dx%d", event->line,
                                event->x, event->y, glass.width, glass.height);
        }
    }
    return NULL;
}
