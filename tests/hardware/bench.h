/* What the tests of settings and boards share. */
#ifndef TESTS_HARDWARE_BENCH_H
#define TESTS_HARDWARE_BENCH_H

#include "support/maker.h"

/* A newly flashed board, which is told nothing. */
void boot_new(const char *board);

/* The same, and then `set wiring`. */
void boot_named(const char *board);

/* What `get` says of one setting, such as "18" or "18 (auto)". It lasts until the next call. */
const char *setting(const char *name);

/* Whether the screen shows what the firmware drew. */
bool looks_right(void);

/* One that this board has. */
wee_buttons a_button(void);

/* Just after a start. */
void enter_setup(void);
void accept_answer(void);

/* Answers each question as a person would, by the screen alone, and checks it after a restart. */
void set_up_by_eye(void);

/* A file of the project, which lasts until the next call. `size` may be NULL. */
char *read_file(const char *path, size_t *size);

/* From 0 up to, but not including, `limit`. */
int random_below(uint32_t *seed, int limit);

#endif
