/* All that can be played: the program's games, the carts, and then the level sets, one at most for
 * each game. Of two games with one name, a cart hides any other, and a maker's hides a built-in. */
#ifndef WEE_SHELL_LIBRARY_LIBRARY_H
#define WEE_SHELL_LIBRARY_LIBRARY_H

#include "carts.h"
#include "weecade_board.h"
#include "weecade_system.h"

enum { WEE_SETS_MAX = 8, WEE_ENTRIES_MAX = WEE_GAMES_MAX + WEE_CARTS_MAX + 1 + WEE_SETS_MAX };

typedef struct wee_entry {
    const wee_game *game;
    const char *name, *title;
    const char *level_set;
    size_t level_set_size;
    char key[WEE_KEY_MAX + 1]; /* under which its progress is kept */
    const wee_cart *cart;      /* the one that holds `game`, if any does */
} wee_entry;

/* Opens all that is stored. Returns NULL, or why the games or the level set cannot be played. */
const char *wee_library_open(const wee_options *options);

/* Looks again at the stored files. A set from the options is then gone. */
void wee_library_reload(void);

/* NULL in a program that takes no carts. */
const struct wee_cart_shelf *wee_library_carts(void);

/* Gets ready for a cart that has arrived to be stored. Returns NULL and gives its name, or why it
 * may not be. */
const char *wee_library_admit_cart(const wee_file *file, const char **name);

int wee_library_count(void);
wee_entry wee_library_entry(int index);

/* The index of the entry with this name, or -1. */
int wee_library_find(const char *name);

/* The index of the level set that this game plays, or -1. */
int wee_library_find_set(const wee_game *game);

/* Checks a set for the game of this name, or for NULL looks for a game that can play it. Returns
 * NULL, and gives the game and the number of levels; or else why not. */
const char *wee_library_check_set(const char *name, const char *text, size_t size,
                                  const wee_game **game, int *count);

#endif
