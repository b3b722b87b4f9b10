/* A list that is worked with any controls. */
#ifndef WEE_SHELL_SCREENS_MENU_H
#define WEE_SHELL_SCREENS_MENU_H

#include "weecade.h"

/* Moves `selected` among `count` rows. Returns true when the row is chosen. */
bool wee_menu_tick(int *selected, int count);

/* Says that in a few words. */
const char *wee_menu_hint(void);

typedef struct wee_menu_row {
    const char *label;
    char detail[16];
    const wee_sprite *icon;
} wee_menu_row;

typedef struct wee_menu {
    const char *title;
    int count;
    bool has_icons;
    wee_menu_row (*row)(int index);
} wee_menu;

/* Fills the screen, and scrolls to keep `selected` in view. */
void wee_menu_draw(const wee_menu *menu, int selected);

#endif
