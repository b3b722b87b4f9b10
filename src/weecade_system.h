/* Runs the arcade on a board. A port boots it once and then steps it for ever:
 *
 *     wee_system_boot(&options);
 *     for (;;) sleep_us(wee_system_step());
 */
#ifndef WEECADE_SYSTEM_H
#define WEECADE_SYSTEM_H

#include "weecade.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { WEE_GAMES_MAX = 24, WEE_CARTS_MAX = 16 };

/* weecade's own games. */
extern const wee_game wee_breakout, wee_arcade, wee_flappy, wee_soccer, wee_cup, wee_snake,
    wee_stack, wee_burrow, wee_comet;
#define WEE_BUILTIN_GAMES                                                                          \
    &wee_breakout, &wee_arcade, &wee_flappy, &wee_soccer, &wee_cup, &wee_snake, &wee_stack,        \
        &wee_burrow, &wee_comet

/* Lets a board take carts, which are games that arrive as files. It more than doubles the RAM. */
extern const struct wee_cart_shelf wee_carts;

/* What the options point to must last as long as the system runs. Only `games` is needed. */
typedef struct wee_options {
    const wee_game *const *games; /* in the launcher's order, ending with NULL */
    /* Names and values as for the console's `set`, such as "wiring tft panel st7735-red". They
     * hold for this run, over any that are saved, and are not saved themselves. */
    const char *settings;
    const char *start;     /* a game to open at once, with no chance of panel set-up */
    const char *level_set; /* for that game, in place of its own levels */
    size_t level_set_size;
    int first_level; /* for that game, counted from 1 */
    uint32_t seed;   /* used if `fixed_seed`; otherwise the board's entropy is */
    bool fixed_seed;
    bool start_afresh; /* even if the game was paused when the power went */
    bool practice;     /* scores and progress are not saved */
    const char *board; /* the wiring, as if by `set wiring` at the first boot that names it */
    const struct wee_cart_shelf *carts; /* &wee_carts, or NULL to do without */
    const void *cart;                   /* one to offer without storing it, aligned to 4 */
    size_t cart_size;
} wee_options;

/* Loads the settings, finds the wiring and opens a game: the one last played, else a maker's own
 * at the head of the list, else the wiring's home game. Booting again starts afresh.
 * Returns NULL, or why the options cannot work; then the system must not be stepped. */
const char *wee_system_boot(const wee_options *options);

/* Does one piece of what is due: at most one tick, or one slice of a frame. Buttons are read only
 * in a tick. Returns the microseconds until more is due, or 0 to be called again at once. */
uint32_t wee_system_step(void);

/* Saves what is not yet saved. For ports that can be closed in mid-game. */
void wee_system_save(void);

/* The number of the next tick. Tick 0 is the first after the panel has started. */
uint32_t wee_system_ticks(void);

/* The buttons that the autopilot would hold in the next tick. It starts the game, plays it once,
 * and presses nothing on any other screen. */
wee_buttons wee_system_autopilot(void);

/* Whether the console has a command that is not fully read, carried out or answered. */
bool wee_system_console_busy(void);

typedef struct wee_status {
    const char *game; /* the one that is open, or was last */
    const char *wiring;
    const char *panel;
    /* "title", "play", "over", "won", "paused", "launcher", "settings", "setup", "learning",
     * "receiving", "carts", or "stopped" for a cart that did what it may not */
    const char *state;
    uint32_t seed;
    uint32_t hash; /* of the game's state, phase, score and random numbers */
    int score, best;
    int frame_rate;                /* frames in the last whole second */
    wee_stat stats[WEE_STATS_MAX]; /* the game's own; the unused ones have no name */
} wee_status;

wee_status wee_system_status(void);

#ifdef __cplusplus
}
#endif

#endif
