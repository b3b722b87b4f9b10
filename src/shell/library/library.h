/* All that can be played: each game, and after them the level set, if there is one. */
#ifndef WEE_SHELL_LIBRARY_LIBRARY_H
#define WEE_SHELL_LIBRARY_LIBRARY_H

#include "weecade_board.h"
#include "weecade_system.h"

typedef struct wee_entry {
    const wee_game *game;
    const char *name, *title;
    const char *level_set;
    size_t level_set_size;
    char key[WEE_KEY_MAX + 1]; /* of the record that holds its progress */
} wee_entry;

/* Returns NULL, or why the games or the level set cannot be played. */
const char *wee_library_open(const wee_options *options);

/* Looks again at the stored level set. */
void wee_library_reload_levels(void);

/* Whether some game can play this set. Returns NULL and gives its number of levels, or why not. */
const char *wee_library_check_levels(const char *text, size_t size, int *count);

int wee_library_count(void);
wee_entry wee_library_entry(int index);

/* The index of the entry with this name, or -1. */
int wee_library_find(const char *name);

/* The name of the level set's entry. */
#define WEE_LEVELS_ENTRY "levels"

#endif
