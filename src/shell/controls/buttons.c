#include "buttons.h"

#include <limits.h>

#include "../../runtime/input.h"
#include "weecade_board.h"

enum {
    CONTACTS = 4,
    OPEN_TICKS = 3, /* longer than any chatter */
    STUCK_TICKS = 30 * WEE_TICK_HZ,
};

typedef struct contact {
    int pin;
    wee_buttons button;
    int closed_ticks;
    uint8_t open_ticks;
    bool ignored;
} contact;

static contact contacts[CONTACTS];
static int contact_count;
static int let_go_after;
static wee_buttons pressed;
static int press_ticks;

static void add(int pin, wee_buttons button) {
    if (pin != WEE_NO_PIN) {
        wee_board_pin_set(pin, WEE_PIN_PULL_UP);
        bool closed = !wee_board_pin_read(pin);
        contacts[contact_count++] =
            (contact){pin, button, .closed_ticks = closed, .ignored = closed};
    }
}

void wee_buttons_open(int left_pin, int right_pin, int a_pin, int boot_pin) {
    bool pair = left_pin != WEE_NO_PIN && right_pin != WEE_NO_PIN;
    contact_count = 0;
    let_go_after = 0;
    press_ticks = 0;
    add(left_pin, pair ? WEE_LEFT : WEE_A);
    add(right_pin, pair ? WEE_RIGHT : WEE_A);
    add(a_pin, WEE_A);
    add(boot_pin, WEE_A);
    wee_input_open(pair ? 2 : 1);
}

void wee_buttons_close(void) {
    for (; contact_count > 0; contact_count--) {
        wee_board_pin_set(contacts[contact_count - 1].pin, WEE_PIN_UNUSED);
    }
}

static bool read_contact(contact *it) {
    bool closed = !wee_board_pin_read(it->pin);
    it->open_ticks = (uint8_t)(closed ? 0 : wee_min(it->open_ticks + 1, OPEN_TICKS));
    if (it->open_ticks == OPEN_TICKS) {
        let_go_after = wee_max(let_go_after, it->closed_ticks);
        it->closed_ticks = 0;
        it->ignored = false;
    } else if (closed || it->closed_ticks > 0) {
        it->closed_ticks += it->closed_ticks < INT_MAX;
    }
    /* A stuck `a` would hide BOOT, which is also `a`. A direction must steer however long. */
    it->ignored |= it->button == WEE_A && it->closed_ticks > STUCK_TICKS;
    return closed && !it->ignored;
}

wee_buttons wee_buttons_read(void) {
    wee_buttons closed = press_ticks > OPEN_TICKS ? pressed : 0;
    press_ticks -= press_ticks > 0;
    let_go_after = 0;
    for (int i = 0; i < contact_count; i++) {
        closed |= read_contact(&contacts[i]) ? contacts[i].button : 0;
    }
    return closed;
}

int wee_buttons_let_go_after(void) {
    return let_go_after;
}

wee_buttons wee_buttons_stuck(void) {
    wee_buttons stuck = 0;
    for (int i = 0; i < contact_count; i++) {
        if (contacts[i].ignored || contacts[i].closed_ticks > STUCK_TICKS) {
            stuck |= contacts[i].button;
        }
    }
    return stuck;
}

void wee_buttons_press(wee_buttons buttons, int ticks) {
    pressed = buttons;
    press_ticks = ticks + OPEN_TICKS;
}

bool wee_buttons_pressing(void) {
    return press_ticks > 0;
}
