/* Makes a line out of what a terminal sends, with its editing keys. */
#ifndef WEE_SHELL_CONSOLE_LINE_H
#define WEE_SHELL_CONSOLE_LINE_H

#include <stdbool.h>

enum { WEE_LINE_LIMIT = 440 };

/* Zeroed, it is empty. */
typedef struct wee_line {
    char text[WEE_LINE_LIMIT + 1];
    int length;
    bool too_long;
    unsigned char escape; /* the last byte that began a key's sequence, until that ends */
} wee_line;

/* Returns whether this byte ends the line. */
bool wee_line_take(wee_line *line, unsigned char byte);

/* Replies quote what was typed, so this gives nothing but plain text. */
const char *wee_line_text(wee_line *line);

#endif
