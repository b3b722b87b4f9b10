/* `weecade send`: puts a file on a board. */
#ifndef DESKTOP_TOOLS_SEND_COMMAND_H
#define DESKTOP_TOOLS_SEND_COMMAND_H

#include "weecade.h"

/* This program's game of that name, or for NULL the first that can play the set. If none can, it is
 * the first that plays sets at all, or else NULL. */
const wee_game *wee_game_for_set(const char *name, const char *text, size_t size);

/* Also `levels send`. */
int wee_send(int argc, char **argv);

#endif
