/* What a maker does with a board on the desk: plugs it in, presses buttons, and types. */
#ifndef TESTS_MAKER_H
#define TESTS_MAKER_H

#include "host/session.h"

/* Boots and runs a few ticks. weecade's own games are the default. */
void maker_boot(session_options options);

/* Switches off without warning, and boots the same hardware on the flash as it was left. */
void maker_restart(void);

void maker_wait_ms(int ms);

/* Each lets go afterwards. */
void maker_tap(wee_buttons buttons);
void maker_hold_ms(wee_buttons buttons, int ms);

/* All that the board has printed since this was last called. */
const char *maker_read(void);

/* Types a line, and returns the whole answer. */
const char *maker_type(const char *line);

#define assert_contains(text, part) maker_assert_contains((text), (part), __FILE__, __LINE__)
void maker_assert_contains(const char *text, const char *part, const char *file, int line);

#define assert_done(line) assert_contains(maker_type(line), "ok\n")
#define assert_state(name) assert_string_equal(wee_system_status().state, (name))

#endif
