/* One line of text, for those who lay lines out. */
#ifndef WEE_GFX_TEXT_TEXT_H
#define WEE_GFX_TEXT_TEXT_H

#include "weecade.h"

typedef struct wee_typeface {
    bool small;
    int scale;
    int rows; /* of a letter, before scaling */
    /* Once scaled: from one letter to the next, and from one line to the next. */
    int advance, line_pitch;
} wee_typeface;

wee_typeface wee_typeface_of(wee_style style);

typedef struct wee_text_line {
    const char *start;
    const char *next; /* the line after it, or NULL */
    int letters;
    bool is_ascii;
} wee_text_line;

wee_text_line wee_first_line(const char *text);

/* Draws it as wee_text would. */
void wee_draw_line(int x, int y, const wee_text_line *line, wee_color color, wee_style style);

/* Where a menu's lines are on the screen. */
typedef struct wee_menu_lines {
    wee_box box; /* round those that show */
    int pitch, first, count;
} wee_menu_lines;

/* The picture of a menu. `hint` goes at the bottom, if there is one and there is room. */
wee_menu_lines wee_draw_menu_lines(wee_box box, const char *choices, int selected, const char *hint,
                                   wee_color color, wee_style style);

#endif
