/* The `weecade` command as a library, so that a game of your own gets the same window, pictures
 * and replays:
 *
 *     int main(int argc, char **argv) {
 *         static const wee_game *const games[] = {&my_game, NULL};
 *         return wee_desktop_main(argc, argv, games);
 *     }
 */
#ifndef WEECADE_DESKTOP_H
#define WEECADE_DESKTOP_H

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Runs the command line and returns its exit status. `games` ends with NULL. If the first game is
 * not one of weecade's own, the program goes by that game's name, `run` starts that game, and its
 * saves have a file of their own. */
int wee_desktop_main(int argc, char **argv, const wee_game *const *games);

#ifdef __cplusplus
}
#endif

#endif
