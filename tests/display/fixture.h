/* The display alone on the virtual board, as in a maker's own loop. */
#ifndef TESTS_DISPLAY_FIXTURE_H
#define TESTS_DISPLAY_FIXTURE_H

#include "display/panels.h"
#include "sim/sim.h"
#include "support/glass.h"
#include "support/test.h"
#include "weecade_display.h"

enum { MS = 1000, SECOND = 1000 * MS, TICK_US = SECOND / WEE_TICK_HZ };

/* What is plugged in, and what the firmware is told. Tests change either before opening. */
typedef struct fixture {
    sim_hardware hardware;
    wee_display_config config;
    unsigned faults; /* a bit for each sim_fault that it has from power-on */
} fixture;

fixture fixture_for(const char *panel, int rotation);

/* Powers the board on and opens the display, whose pins are the hardware's. */
void fixture_begin(const fixture *setup);

/* The same, and then shows a first picture. */
void fixture_open(const fixture *setup);

/* The same, and then waits until the refreshes that follow start-up are over. */
void fixture_open_settled(const fixture *setup);

/* Calls `check` for every panel at every rotation that it can do. */
void for_each_mounting(void (*check)(const char *panel, int rotation));

int random_below(int limit);

/* Draws a few shapes of any size over what is there. */
void scribble(void);

/* Shows the canvas, and returns the traffic that it took. */
sim_traffic show_and_flush(void);

/* Lets the display work for so long. It fails the test if noise is ever lit. */
void work_for(int us);

/* Moves a dot at 120 Hz for so long, and returns how many frames reached the glass. */
int animate_for(int us);

/* Whether the glass is showing nothing but black, or nothing at all. */
bool glass_is_dark(void);

#endif
