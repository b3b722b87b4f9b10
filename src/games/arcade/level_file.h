/* Reads LBreakout2 level sets a level at a time, in memory that does not depend on their size. */
#ifndef WEE_GAMES_ARCADE_LEVEL_FILE_H
#define WEE_GAMES_ARCADE_LEVEL_FILE_H

#include "level_text.h"

enum { LEVEL_COLUMNS = 14, LEVEL_ROWS = 18, LEVEL_TITLE_SIZE = WEE_TITLE_SIZE };

/* The grids hold the file's symbols, with 0 for none. */
typedef struct arcade_level {
    char title[LEVEL_TITLE_SIZE]; /* in ASCII, cut to fit */
    uint8_t bricks[LEVEL_ROWS][LEVEL_COLUMNS];
    uint8_t bonuses[LEVEL_ROWS][LEVEL_COLUMNS];
} arcade_level;

/* Set `text`, and the report if faults are to be told; zero the rest. */
typedef struct level_reader {
    level_text text;
    wee_level_report *report;
    int levels, faults; /* so far */
} level_reader;

/* Reads the next level, or returns false at the end. After a fault it reads on, to find the rest;
 * then the level may be incomplete. A set with no levels is a fault too. */
bool wee_level_read(level_reader *reader, arcade_level *level);

/* Reads a level of a valid set, counted from 1, or its last if it has fewer. Returns which. */
int wee_level_find(level_text text, int number, arcade_level *level);

/* For wee_game's `check_levels`. */
bool wee_level_check_set(const char *text, size_t size, wee_level_report *report);

/* Opens a level set, or for NULL the levels that come with the game. */
level_text wee_level_set_or_own(const char *text, size_t size);

/* Those levels, as such a set. */
extern const char wee_arcade_own_levels[];
extern const size_t wee_arcade_own_levels_size;

#endif
