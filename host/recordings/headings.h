/* What the reader and the writer of input files share. */
#ifndef HOST_RECORDINGS_HEADINGS_H
#define HOST_RECORDINGS_HEADINGS_H

/* The lines other than events. Each kind of value has its run of them. */
typedef enum heading {
    GAME,
    BOARD,
    PANEL,
    CHIP,
    SETTINGS,
    FAULTS,
    LEVELS, /* bytes, over as many lines as they need */
    CART,
    FLASH,
    SEED, /* numbers */
    TICKS,
    LEVEL,
    ROTATION,
    VERSION,
    FRESH, /* nothing */
    PRACTICE,
    CONTROLS, /* words of their own */
    RESULT,
    HEADINGS
} heading;

static const char *const heading_names[HEADINGS] = {
    "game", "board", "panel", "chip",     "settings", "faults", "levels",   "cart",     "flash",
    "seed", "ticks", "level", "rotation", "format",   "fresh",  "practice", "controls", "result",
};

#endif
