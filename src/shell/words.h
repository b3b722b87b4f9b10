/* Reading what people type, and saying what is wrong with it. */
#ifndef WEE_SHELL_WORDS_H
#define WEE_SHELL_WORDS_H

#include <stdint.h>

#include "../runtime/serial.h"

typedef struct wee_word {
    char text[24];
} wee_word;

/* Moves past spaces, tabs and '='. */
const char *wee_skip_gaps(const char *text);

/* Takes the next word in lower case, or "" at the end. One too long is cut and ends in '~'. */
wee_word wee_next_word(const char **text);

bool wee_word_is(wee_word word, const char *text);

/* Decimal, or hexadecimal after 0x. */
bool wee_word_number(wee_word word, int32_t *number);

/* Formats a message, which lasts until the next one. */
const char *wee_problem(const char *format, ...) WEE_PRINTF;

/* Lengthens that message. */
const char *wee_problem_add(const char *format, ...) WEE_PRINTF;

#endif
