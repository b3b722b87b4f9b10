/* Runs shell commands in a scratch folder, which is also the home, with no display. */
#ifndef TESTS_DESKTOP_COMMAND_LINE_H
#define TESTS_DESKTOP_COMMAND_LINE_H

#include <stdbool.h>
#include <sys/types.h>

#include "support/test.h"

/* Each test gets an empty folder, and what it leaves running is stopped. */
int enter_scratch(void **state);
int leave_scratch(void **state);
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

/* The texts last until the next command ends. */
typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

__attribute__((format(printf, 1, 2))) outcome shell(const char *format, ...);

/* The same, for a command that must succeed and say nothing on standard error. */
__attribute__((format(printf, 1, 2))) const char *succeed(const char *format, ...);

/* The command must end with this status, and one line of error that has `words` in it. */
void assert_refused(const char *command, int status, const char *words);

/* Runs one program in the background. */
typedef struct job {
    pid_t process;
    int number;
} job;

job start(const char *program);
outcome finish(job running);

/* Tries a shell command until it succeeds. */
void wait_until(const char *condition);

/* A new pseudo-terminal's near end. The name of its far end goes in $PORT. */
int open_terminal(void);
char read_byte(int terminal);

void assert_has(const char *text, const char *words);
int count_of(const char *text, const char *words);
void write_text(const char *path, const char *text);

/* A number from the output of --stats. */
long stat_of(const char *json, const char *name);

#endif
