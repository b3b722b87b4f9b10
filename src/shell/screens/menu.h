/* A list that is worked with any controls. */
#ifndef WEE_SHELL_SCREENS_MENU_H
#define WEE_SHELL_SCREENS_MENU_H

#include "../../runtime/input.h"

typedef struct wee_menu_row {
    const char *label;
    char detail[24];
    const wee_sprite *icon;
    bool is_dimmed;
} wee_menu_row;

typedef struct wee_menu {
    const char *title;
    int count;
    wee_menu_row (*row)(int index);
    /* For a menu that draws itself: the row that is under a finger, or -1. */
    int (*row_at)(struct wee_menu menu, int selected, int x, int y);
} wee_menu;

/* How to work it. Unlike a game's menus, these know which row a finger is on. */
const char *wee_menu_own_hint(void);

/* Moves `selected`, and returns what the player meant. The menu button counts as leaving. */
wee_intent wee_menu_tick(wee_menu menu, int *selected);

/* Fills the screen, and scrolls to keep `selected` in view. */
void wee_menu_draw(wee_menu menu, int selected);

/* For a menu that draws itself: clears the screen, and writes the hint and any `title`. */
void wee_menu_draw_surround(const char *title);

/* From 0 to `full`: how near a held button is to choosing. */
int wee_menu_hold_progress(int full);

#endif
