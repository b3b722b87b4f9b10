#ifndef WEE_SHELL_HARDWARE_PROBE_H
#define WEE_SHELL_HARDWARE_PROBE_H

#include <stdbool.h>

typedef struct wee_probe {
    int sda, scl;
    int address;       /* 0 to try both usual ones; afterwards the one that answered, if any */
    bool identify;     /* whether to tell the controllers apart */
    const char *panel; /* afterwards, what answered, or NULL */
} wee_probe;

/* Looks for an OLED, and logs what happened. No bus may be open. Neither pin is ever driven high,
 * as either may be a button. */
void wee_probe_oled(wee_probe *probe);

#endif
