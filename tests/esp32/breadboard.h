/* Puts the stand-in's chip on a virtual board. */
#ifndef TESTS_ESP32_BREADBOARD_H
#define TESTS_ESP32_BREADBOARD_H

#include "standin/standin.h"
#include "support/test.h"

/* One of weecade's wirings for this chip, with a panel. */
sim_hardware breadboard(const char *wiring, const char *panel);

/* Runs each test in a process of its own, as the port's variables start afresh only with the chip.
 * A test also fails if the virtual board saw a violation. Returns the program's exit status. */
int run_each_on_a_new_chip(const struct CMUnitTest *tests, int count);

/* Runs `life` on another chip, and gives this one the flash that it leaves. */
void inherit_flash_from(void (*life)(void));

#endif
