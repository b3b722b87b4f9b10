/* Runs the real converters in a scratch folder, compiles what they write, and loads the result. */
#ifndef TESTS_ART_WORKSHOP_H
#define TESTS_ART_WORKSHOP_H

#include "support/test.h"
#include "weecade.h"

int enter_folder(void **state);
int leave_folder(void **state);

/* Returns the exit status. */
int shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

void save_text(const char *path, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Runs `weecade COMMAND ARGUMENTS`, with its output in out.h and its errors in `messages`. */
int convert(const char *command, const char *arguments);
extern char messages[4096];

/* It ends with this status and one line that contains `reason`, and writes nothing. */
void assert_command_refused(const char *command, const char *arguments, int status,
                            const char *reason);

/* Compiles out.h, and returns the address that `pointer` gives in C. It lasts until the next. */
const void *compiled(const char *pointer);

#endif
