#include "../controls/controls.h"
#include "commands.h"
#include "reply.h"

enum { PRESS_MS = 50, PRESS_MS_MAX = 10000, BOTH = WEE_LEFT | WEE_RIGHT };

static bool wait_for_release(int line) {
    (void)line;
    return wee_controls_pressing();
}

const char *wee_command_press(const char *arguments) {
    /* Every board can be paused from here. */
    wee_buttons usable = (wee_controls() | WEE_MENU) & ~(wee_buttons)(WEE_DIAL | WEE_TOUCH);
    wee_word name = wee_next_word(&arguments);
    wee_buttons buttons = wee_word_is(name, "both") ? BOTH : wee_control_named(name.text);
    if (!buttons || (buttons & ~usable)) {
        return wee_problem("press: name a button that this board has: %s%s",
                           wee_control_names(usable).text, usable & BOTH ? " both" : "");
    }
    wee_word length = wee_next_word(&arguments);
    int32_t ms = PRESS_MS;
    if (length.text[0] && !(wee_word_number(length, &ms) && ms > 0 && ms <= PRESS_MS_MAX)) {
        return wee_problem("press: the length is from 1 to %d ms", PRESS_MS_MAX);
    }
    wee_controls_press(buttons, wee_max(WEE_MS((int)ms), 1));
    wee_reply_with(wait_for_release);
    return NULL;
}
