/* Runs the whole system on the tiny board. A failure ends the program. */
#ifndef TESTS_CROSS_PLAYER_H
#define TESTS_CROSS_PLAYER_H

#include "weecade_system.h"

typedef struct player_setup {
    const char *game, *wiring, *panel;
    const char *buttons; /* settings for those that the wiring lacks */
} player_setup;

/* Each game on its home board. */
enum { PLAYER_HOMES = 9 };
extern const player_setup player_homes[PLAYER_HOMES];

void player_boot(const player_setup *setup, uint32_t seed);

/* One tick with the autopilot at the buttons, and whatever else is due before it. */
void player_tick(void);

/* Types a line at the console, and plays on until it has answered "ok". */
void player_command(const char *line);

void player_print(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Each target has its own way to standard output. A NUL follows the text. */
void write_output(const char *text, size_t size);

#endif
