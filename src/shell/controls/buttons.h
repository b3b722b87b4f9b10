/* The one table of buttons. Settings, the console, recordings, the window and the page read it. */
#ifndef WEE_SHELL_CONTROLS_BUTTONS_H
#define WEE_SHELL_CONTROLS_BUTTONS_H

#include "weecade.h"

/* Each row has the button's name, and the keys that work it on a keyboard. Row i is bit i of
 * wee_buttons, and saved settings hold i, so a new row goes at the end. */
#define WEE_BUTTON_TABLE(ROW)                                                                      \
    ROW("left", "Left A")                                                                          \
    ROW("right", "Right D")                                                                        \
    ROW("a", "Space Z Return")                                                                     \
    ROW("up", "Up W")                                                                              \
    ROW("down", "Down S")                                                                          \
    ROW("b", "X")                                                                                  \
    ROW("menu", "P")

#define WEE_BUTTON_PLACE(name, keys) 0,
enum { WEE_BUTTONS = sizeof((char[]){WEE_BUTTON_TABLE(WEE_BUTTON_PLACE)}) };

static inline wee_buttons wee_button_bit(int index) {
    return 1U << index;
}

const char *wee_button_name(int index);

/* Names of keys, between spaces. */
const char *wee_button_keys(int index);

/* The bit of a button, of "dial" or of "touch", or 0 if `name` is none of those. */
wee_buttons wee_control_named(const char *name);

typedef struct wee_names {
    char text[WEE_BUTTONS * 8 + 16];
} wee_names;

/* Such as "left right a dial". */
wee_names wee_control_names(wee_buttons controls);

#endif
