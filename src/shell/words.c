#include "words.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char gaps[] = " \t=";
static char problem[WEE_SERIAL_LINE_MAX];

const char *wee_skip_gaps(const char *text) {
    return text + strspn(text, gaps);
}

wee_word wee_next_word(const char **text) {
    const char *start = wee_skip_gaps(*text);
    size_t length = strcspn(start, gaps);
    *text = start + length;

    wee_word word = {{0}};
    const size_t most = sizeof word.text - 1;
    for (size_t i = 0; i < length && i < most; i++) {
        word.text[i] = (char)tolower((unsigned char)start[i]);
    }
    if (length > most) {
        word.text[most - 1] = '~';
    }
    return word;
}

bool wee_word_is(wee_word word, const char *text) {
    return strcmp(word.text, text) == 0;
}

bool wee_word_number(wee_word word, int32_t *number) {
    char *end;
    long value = strtol(word.text, &end, strncmp(word.text, "0x", 2) == 0 ? 16 : 10);
    *number = (int32_t)value;
    return end != word.text && *end == '\0' && value > INT32_MIN && value < INT32_MAX;
}

const char *wee_problem(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    return problem;
}

const char *wee_problem_add(const char *format, ...) {
    size_t length = strlen(problem);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(problem + length, sizeof problem - length, format, arguments);
    va_end(arguments);
    return problem;
}
