#include "buttons.h"

#include <stdio.h>
#include <string.h>

#define ROW(name, keys) {name, keys},
static const struct { const char *name, *keys; } table[] = {WEE_BUTTON_TABLE(ROW)};

_Static_assert(1 << WEE_BUTTONS < WEE_DIAL, "the buttons' bits have reached the dial's");

const char *wee_button_name(int index) {
    return table[index].name;
}

const char *wee_button_keys(int index) {
    return table[index].keys;
}

static const char *name_of_bit(int index) {
    if (index < WEE_BUTTONS) {
        return table[index].name;
    }
    wee_buttons bit = wee_button_bit(index);
    return bit == WEE_DIAL ? "dial" : bit == WEE_TOUCH ? "touch" : NULL;
}

wee_buttons wee_control_named(const char *name) {
    for (int i = 0; wee_button_bit(i) <= WEE_TOUCH; i++) {
        if (name_of_bit(i) && strcmp(name_of_bit(i), name) == 0) {
            return wee_button_bit(i);
        }
    }
    return 0;
}

wee_names wee_control_names(wee_buttons controls) {
    wee_names names = {""};
    for (int i = 0; wee_button_bit(i) <= WEE_TOUCH; i++) {
        size_t used = strlen(names.text);
        if (controls & wee_button_bit(i) && name_of_bit(i)) {
            (void)snprintf(names.text + used, sizeof names.text - used, "%s%s", used ? " " : "",
                           name_of_bit(i));
        }
    }
    return names;
}
