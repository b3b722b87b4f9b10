/* The launcher's picture: icons in rows, over the name of the one that is selected. On a low screen
 * there is one row, which slides along. */
#ifndef WEE_SHELL_SCREENS_ICON_GRID_H
#define WEE_SHELL_SCREENS_ICON_GRID_H

#include "menu.h"

void wee_icon_grid_draw(wee_menu menu, int selected);

/* The icon at x, y, or -1. */
int wee_icon_grid_at(wee_menu menu, int selected, int x, int y);

/* The icon that is `rows` below the selected one, going round at the ends. */
int wee_icon_grid_below(wee_menu menu, int selected, int rows);

#endif
