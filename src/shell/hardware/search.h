/* Finds out which wiring is there, and which OLED, where the settings leave that open. */
#ifndef WEE_SHELL_HARDWARE_SEARCH_H
#define WEE_SHELL_HARDWARE_SEARCH_H

#include "overlay.h"

/* Whether these changes could alter what is found. */
bool wee_search_depends_on(const wee_settings *changes);

/* Renews `layers->found`, and may close the hardware. `default_wiring` may be -1. */
void wee_search(wee_layers *layers, int default_wiring);

/* If the last search found no OLED, whether one answers now. The hardware stays open. */
bool wee_search_again(void);

#endif
