/* weecade's game API: everything that a game may call.
 *
 * A game is a `wee_game`: a description and a few functions. weecade owns the loop, the title and
 * end screens, pausing and the best score. It calls `update` 120 times a second, and `draw` after
 * it whenever the panel can take a frame.
 *
 * Coordinates are pixels from the top left corner. Drawing clips, so any number is a safe argument.
 * No call keeps a pointer after it returns, apart from wee_music.
 */
#ifndef WEECADE_H
#define WEECADE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WEE_VERSION "0.2.0"

enum {
    WEE_TICK_HZ = 120,     /* updates a second */
    WEE_STATE_MAX = 4096,  /* bytes of state in a game */
    WEE_NAME_MAX = 12,     /* characters in a game's name */
    WEE_NOTES_MAX = 16,    /* notes in a sound */
    WEE_MEMORIES = 256,    /* numbers that a game can keep while the power is off */
    WEE_TITLE_SIZE = 28,   /* bytes in a level's title, with its NUL */
    WEE_STATS_MAX = 4,     /* figures that a game can add to --stats */
    WEE_CHANGES_MAX = 255, /* cells of a map that can differ from how it was drawn */
    WEE_ICON_SIZE = 24,    /* width and height of a launcher picture */
};

/* Milliseconds as the nearest whole number of ticks. */
#define WEE_MS(ms) (((ms)*WEE_TICK_HZ + 500) / 1000)

/* ---- Screen and colours ---- */

/* The screen's size: from 72 to 240 wide and from 32 to 240 high, or the canvas that the game asked
 * for. Fixed while a game runs. */
int wee_width(void);
int wee_height(void);

/* False on a one-colour panel. There a colour is lit if its red, green or blue is at least half. */
bool wee_has_color(void);

/* An index into the palette of 16; only its low four bits count. */
typedef int wee_color;

/* The default palette. The first four are dark on a one-colour panel and the rest are lit. */
enum {
    WEE_BLACK,  /* 0 */
    WEE_NAVY,   /* 1 */
    WEE_SLATE,  /* 2 */
    WEE_FOREST, /* 3 */
    WEE_BROWN,  /* 4 */
    WEE_GRAY,   /* 5 */
    WEE_PEACH,  /* 6 */
    WEE_WHITE,  /* 7 */
    WEE_RED,    /* 8 */
    WEE_ORANGE, /* 9 */
    WEE_YELLOW, /* A */
    WEE_GREEN,  /* B */
    WEE_CYAN,   /* C */
    WEE_BLUE,   /* D */
    WEE_PURPLE, /* E */
    WEE_PINK,   /* F */
    WEE_COLORS
};

/* Redefines `color` as 0xRRGGBB until the game is left. If that is a change, every pixel of that
 * colour is sent again. Call it from `draw`, and the colours always follow the state. */
void wee_set_color(wee_color color, uint32_t rgb);

/* ---- Drawing: only from `draw` and `draw_title`; elsewhere these calls do nothing ---- */

/* Fills all that the clip lets through. Each frame already starts as the game's `background`. */
void wee_clear(wee_color color);

void wee_pixel(int x, int y, wee_color color);

/* Includes both ends. */
void wee_line(int x0, int y0, int x1, int y1, wee_color color);

/* An outline or a solid block with its top left corner at x, y. A size below 1 draws nothing. */
void wee_rect(int x, int y, int width, int height, wee_color color);
void wee_fill_rect(int x, int y, int width, int height, wee_color color);

/* A ring or a disc round x, y, 2 * radius + 1 across. A negative radius draws nothing. */
void wee_circle(int x, int y, int radius, wee_color color);
void wee_fill_circle(int x, int y, int radius, wee_color color);

/* A solid triangle that includes its three corners, which can be in any order. */
void wee_fill_triangle(int x0, int y0, int x1, int y1, int x2, int y2, wee_color color);

/* How text and sprites are drawn: 0, or these joined with |. */
typedef unsigned wee_style;
enum {
    WEE_DOUBLE = 1,       /* twice the size, at the same x, y */
    WEE_TRIPLE = 2,       /* three times; with WEE_DOUBLE, four */
    WEE_SMALL = 4,        /* text: 3x5 capitals, 4 apart, in place of 5x7 letters, 6 apart */
    WEE_CENTER = 8,       /* x is the middle, of text or a sprite */
    WEE_ALIGN_RIGHT = 16, /* x is just past the right edge */
    WEE_FLIP = 32,        /* sprites: mirrored left to right */
    WEE_FLIP_Y = 64,      /* sprites: upside down */
};

/* Text with its top at y. '\n' starts a line 9 pixels down, or 6 for WEE_SMALL, and each line is
 * aligned by itself. The fonts have ASCII and Europe's accented Latin letters, in UTF-8; any other
 * character shows as '?'. NULL draws nothing. */
void wee_text(int x, int y, const char *text, wee_color color, wee_style style);

/* The same, but starts a new line at a space so that none is wider than `width`. Returns the height
 * that it takes, also outside `draw`. */
int wee_wrap_text(int x, int y, int width, const char *text, wee_color color, wee_style style);

/* wee_text for a whole number. */
void wee_number(int x, int y, int number, wee_color color, wee_style style);

/* The width that wee_text would cover, with no space after the last letter. Call it anywhere. */
int wee_text_width(const char *text, wee_style style);

/* Paints the set bits of a one-bit picture. Rows run from the top, each (width + 7) / 8 bytes with
 * the leftmost pixel in the top bit: the layout that Adafruit GFX and image2cpp use. */
void wee_bitmap(int x, int y, const uint8_t *bits, int width, int height, wee_color color);

/* image2cpp marks its arrays with this, as empty as Arduino's for the ESP32. A const array is in
 * flash anyway. */
#ifndef PROGMEM
#define PROGMEM
#endif

/* A picture, or several of one size. `weecade sprite` makes one from a PNG; small ones are easy to
 * type, as each hexadecimal digit of `pixels` is one pixel's colour. */
typedef struct wee_sprite {
    uint8_t width, height;
    uint16_t frames;     /* 0 counts as 1 */
    uint8_t transparent; /* the colour that is left out: black by default, WEE_COLORS for none */
    /* Frame after frame, rows from the top, each (width + 7) / 8 words, padded on the right. */
    const uint32_t *pixels;
    /* Optional, and faster on one-colour panels. Frame after frame, bands of 8 rows from the top,
     * two bytes a column: the pixels that are lit, then those that are drawn. Bit 0 is on top.
     * wee_set_color does not affect it. */
    const uint8_t *mono;
} wee_sprite;

/* Draws one frame with its top left corner at x, y. `frame` wraps round; NULL draws nothing. */
void wee_draw_sprite(int x, int y, const wee_sprite *sprite, int frame, wee_style style);

/* Adds x, y to all later coordinates in this frame, in place of any earlier origin: a camera. */
void wee_origin(int x, int y);

/* Confines later drawing in this frame to a rectangle of the screen, in place of any earlier one.
 * The origin does not move it. */
void wee_clip(int x, int y, int width, int height);

/* ---- Boxes and tile maps ---- */

typedef struct wee_box {
    int x, y, width, height;
} wee_box;

/* Whether two boxes share a pixel. */
bool wee_overlap(wee_box a, wee_box b);

/* What a tile does: 0, or these joined with |. The other 14 bits are the game's own, for coins,
 * spikes and the like; `weecade map` names them after the classes and properties given in Tiled. */
typedef unsigned wee_kinds;
enum {
    WEE_SOLID = 1, /* stops a body from every side */
    WEE_LEDGE = 2, /* stops a body only as it comes down on top */
};

typedef struct wee_tile_info {
    uint16_t kinds;
    /* If `frames` is not 0, the tile shows that many frames in turn, from `first_frame` on, for
     * `ticks` each. It goes by wee_ticks. */
    uint16_t first_frame, ticks;
    uint8_t frames;
    uint8_t
        opaque; /* 1 promises that it never shows a clear pixel, which makes it quicker to draw */
} wee_tile_info;

/* A custom property from Tiled. One that was not set is 0 and "". */
typedef struct wee_property {
    int number;
    const char *text;
} wee_property;

/* Something placed on an object layer in Tiled. weecade only lists these: the game gives them
 * life. */
typedef struct wee_object {
    int16_t x, y, width, height; /* x, y is the top left corner, for a tile object too */
    uint8_t type;                /* its class, as an OBJECT_ name, or 0 */
    uint8_t style;               /* WEE_FLIP and WEE_FLIP_Y */
    uint16_t tile;               /* the number of the tile that it shows, or 0 */
    const char *name;
    const wee_property *properties; /* look one up by its PROPERTY_ name */
} wee_object;

/* Layers of cells, each of which holds a tile's number, or 0 for none. `weecade map` makes one from
 * a Tiled map. For a grid that lives in the state, fill one in just before each call. */
typedef struct wee_map {
    uint16_t columns, rows;
    uint8_t cell_width, cell_height;
    uint8_t layers; /* up to 32, from the back; 0 counts as 1 */
    uint8_t gap;    /* pixels at the right and bottom of each cell that are not drawn */
    /* Layer after layer, rows from the top, 1,048,576 cells at most. Give one of the two. */
    const uint8_t *cells;
    const uint16_t *wide_cells;
    /* Tile n is frame n - 1, at its cell's top left corner. With NULL, tiles 1 to 16 are plain
     * blocks of that colour, 16 being black. A higher number counts as no tile. */
    const wee_sprite *tiles;
    const wee_tile_info *info; /* optional: one for each tile, from tile 1 */
    uint32_t scenery;          /* bit n: layer n is drawn, but never read, touched or replaced */

    /* For the game to read. No call looks at these. */
    const wee_object *objects;
    int object_count;
    const wee_property *properties;
    wee_color background;
} wee_map;

/* The cells of a map that wee_replace_tiles has changed. Keep one in the state, and zero it for a
 * fresh level. Each call below takes NULL for a map that never changes. */
typedef struct wee_changes {
    uint32_t count;
    uint32_t cells[WEE_CHANGES_MAX];
} wee_changes;

/* Draws one layer, counted from 0, or all of them, with the map's top left corner at x, y. */
enum { WEE_ALL_LAYERS = -1 };
void wee_draw_map(int x, int y, const wee_map *map, const wee_changes *changes, int layer);

typedef struct wee_tile {
    uint16_t number; /* of the frontmost tile, or 0 */
    uint16_t kinds;  /* of the tiles in all layers */
} wee_tile;

/* What is at the pixel x, y of a map. Outside the map there is nothing. */
wee_tile wee_tile_at(const wee_map *map, const wee_changes *changes, int x, int y);

/* Puts `tile`, up to 4,095, or 0 for none, in place of each tile under `box` that has any of
 * `kinds`. With 0 for `kinds` it sets each cell's frontmost tile, or fills an empty cell. Returns
 * how many cells changed; once `changes` is full, no new ones do. */
int wee_replace_tiles(const wee_map *map, wee_changes *changes, wee_box box, wee_kinds kinds,
                      int tile);

enum { WEE_HIT_LEFT = 1, WEE_HIT_RIGHT = 2, WEE_HIT_CEILING = 4, WEE_HIT_FLOOR = 8 };

/* A box that moves. Set `box` and the speeds; wee_move sets the last three fields. */
typedef struct wee_body {
    wee_box box;
    int32_t dx, dy;         /* pixels a tick, as wee_fixed */
    int16_t part_x, part_y; /* the fractions of a pixel that it has still to move */
    uint16_t passes;        /* kinds that do not stop it: WEE_LEDGE, to drop through one */
    uint16_t hit;           /* the sides on which it was stopped */
    uint16_t bumped;        /* the kinds of the tiles that stopped it */
    uint16_t touched;       /* the kinds of all tiles that it covered on its way */
} wee_body;

/* Moves a body by one tick, across and then down, and never through a solid tile, at any speed. A
 * tile that it is pressed against stops it, and zeroes that speed. The map's edges stop nothing,
 * and neither does a tile that it is already in. With a NULL map it just moves. */
void wee_move(const wee_map *map, const wee_changes *changes, wee_body *body);

/* ---- Controls ---- */

typedef unsigned wee_buttons;
enum {
    WEE_LEFT = 1,
    WEE_RIGHT = 2,
    WEE_A = 4,
    WEE_UP = 8,
    WEE_DOWN = 16,
    WEE_B = 32,
    WEE_DPAD = WEE_LEFT | WEE_RIGHT | WEE_UP | WEE_DOWN,
    WEE_ANY = WEE_DPAD | WEE_A | WEE_B,

    WEE_MENU = 64,      /* pauses, so a game never sees it down */
    WEE_DIAL = 0x4000,  /* a knob, or the mouse */
    WEE_TOUCH = 0x8000, /* a touch screen; it counts as down while a finger is on it */
};

/* All that the player has, joined with |. It includes the game's `needs`, and is fixed while the
 * game runs. */
wee_buttons wee_controls(void);

/* 2 if the board has WEE_LEFT and WEE_RIGHT, else 1. Every board has WEE_A, but on a board with two
 * buttons it may be only the tiny BOOT button, so do not depend on it there. */
int wee_button_count(void);

/* Whether any of `buttons` is down, went down in this tick, or came up in this tick. Without
 * WEE_MENU, holding left and right for 1 s, or WEE_A for 1.5 s, pauses the game. */
bool wee_held(wee_buttons buttons);
bool wee_pressed(wee_buttons buttons);
bool wee_released(wee_buttons buttons);

/* Gives the pixel that the player points at, or returns false. A finger points while it is down. A
 * dial points from when it is turned until a direction is pressed, and its travel runs from the top
 * left corner to the bottom right, so use whichever of `x` and `y` suits. Either may be NULL. */
bool wee_pointer(int *x, int *y);

/* A menu that works on any controls. Call it each tick: it moves `selected` round from 0 to
 * `count` - 1, and returns true when the player chooses. */
bool wee_choose(int *selected, int count);

/* Draws the lines of `choices` as that menu, centred in `box`, which scrolls if it must. Unless
 * there is a d-pad, a line at the bottom of the box says how to choose, if there is room for it. */
void wee_draw_choices(wee_box box, const char *choices, int selected, wee_color color,
                      wee_style style);

/* ---- Sound ---- */

/* A pitch, kept within 100 to 8000 Hz (0 is a rest), and a length. Notes change on the next tick,
 * and the error does not add up. */
typedef struct wee_note {
    uint16_t hz, ms;
} wee_note;

typedef struct wee_sound {
    uint8_t priority;
    wee_note notes[WEE_NOTES_MAX]; /* ends at the first note of no length */
} wee_sound;

/* Starts a copy of `sound` and returns at once. It replaces a sound of the same or lower priority,
 * and is dropped while one of higher priority plays. NULL plays nothing. */
void wee_play(const wee_sound *sound);

/* The same for one note at priority 0. */
void wee_tone(int hz, int ms);

/* Loops a tune in RTTTL, such as "name:d=8,o=5,b=120:c,e,g,4c6"; l=3 among the settings plays it
 * three times. NULL stops it. Sounds are heard over it, while it keeps time. Giving the same
 * pointer again changes nothing, so call it in every `update` or `idle`, and the music always
 * follows the state. The text must last until another is given. wee_finish and each `start` stop
 * it. A wrong tune is silent, and the log says where it is wrong. */
void wee_music(const char *rtttl);

/* Whether a tune has notes still to come, whether or not the player has turned music off. */
bool wee_music_playing(void);

/* ---- The course of a game: only `start`, `update` and `idle` can change it ---- */

typedef enum wee_phase { WEE_TITLE, WEE_PLAY, WEE_OVER, WEE_WON } wee_phase;

wee_phase wee_current_phase(void);

/* Ticks since the current phase began: 0 in the first `update`. It stands still during a pause. */
int wee_ticks(void);

/* Ends play with WEE_OVER or WEE_WON. weecade shows the result and saves the best score. */
void wee_finish(wee_phase result);

/* Says that nothing in this tick needs a quick eye: a goal, or the gap between levels. weecade uses
 * such ticks to save and to refresh the panel, which can hold up frames for a quarter second. */
void wee_rest(void);

/* The score starts at 0 with each game and stays within 0 to 999,999,999. The best score follows
 * it up, and is kept while the power is off. */
int wee_score(void);
void wee_add_score(int points);
int wee_best(void);

/* Numbers kept while the power is off, in slots 0 to WEE_MEMORIES - 1. Each starts as 0. */
int wee_recall(int slot);
void wee_remember(int slot, int value);

/* True if the player set the pace to fast; speeding up is left to the game. Fixed while it runs. */
bool wee_fast_pace(void);

/* The level set that the player chose, which `check_levels` has accepted, or NULL with a `size` of
 * 0 for the game's own levels. It has no closing NUL. Ask each time; keep offsets, not pointers. */
const char *wee_level_set(size_t *size);

/* The level that --level asked for, counted from 1, or 0. */
int wee_first_level(void);

/* Prints a line of up to 200 characters, as printf would, to the terminal, the page or the serial
 * port. It never holds up the game: lines that the port cannot keep up with are only counted. */
void wee_log(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* ---- Numbers ---- */

/* From `low` to `high`, both included. The same seed and presses give the same game: calls from
 * `draw` and `autopilot` use a separate sequence, so they change nothing. */
int wee_random(int low, int high);

/* A number with 16 bits after the point, for exactly the same result on every processor. Add,
 * subtract, compare, and multiply or divide by an int as usual. It ends just short of 32,768, so
 * keep a distance that grows without end in an int. */
typedef int32_t wee_fixed;
#define WEE_ONE 65536
#define WEE_FIXED(whole) ((wee_fixed)((whole)*WEE_ONE))
#define WEE_RATIO(top, bottom) ((wee_fixed)((int64_t)(top)*WEE_ONE / (bottom)))

/* Rounds down to a whole number. */
static inline int wee_floor(wee_fixed value) {
    return (int)(value >> 16);
}

/* Product and quotient, rounded towards zero. Overflow, or division by 0, gives the limit. */
wee_fixed wee_mul(wee_fixed a, wee_fixed b);
wee_fixed wee_div(wee_fixed a, wee_fixed b);

/* The square root, or 0 for a negative number. */
wee_fixed wee_sqrt(wee_fixed value);

/* The length of the vector x, y. */
wee_fixed wee_length(wee_fixed x, wee_fixed y);

/* The sine of whole degrees. Add 90 for the cosine. */
wee_fixed wee_sin(int degrees);

/* These serve for both int and wee_fixed. */
static inline int wee_min(int a, int b) {
    return a < b ? a : b;
}
static inline int wee_max(int a, int b) {
    return a > b ? a : b;
}
static inline int wee_clamp(int value, int low, int high) {
    return wee_max(low, wee_min(value, high));
}

/* ---- Describing a game ---- */

/* A figure for --stats and the console: one number, or a pair if `is_pair`. */
typedef struct wee_stat {
    const char *name;
    int values[2];
    bool is_pair;
} wee_stat;

/* What a game found in a level set. */
typedef struct wee_level_report {
    int count;         /* of levels */
    uint32_t identity; /* equal for sets that play the same; names the set's best score */
    char problem[96];  /* why it was refused, such as "line 7, column 3: unknown brick 'Q'" */
    /* A tool may set this, to hear of every fault, and of anything else worth a look. */
    void (*tell)(void *context, bool is_fault, int line, int column, const char *text);
    void *context;
} wee_level_report;

/* Only `name`, `update` and `draw` are needed; a field left out takes its default.
 *
 * All that a game knows lives in its state, which weecade holds and zeroes before `start`. Keep
 * pointers out of it, and nothing that changes outside it, so that recordings replay exactly. */
typedef struct wee_game {
    const char *name;  /* up to WEE_NAME_MAX of a-z, 0-9 and _; it also names the saved record */
    const char *title; /* as shown to players; the name by default */
    size_t state_size; /* WEE_STATE(your type) */

    void (*start)(void *state);      /* before the title, and before each later game */
    void (*update)(void *state);     /* each tick of play; the first sees the press that began it */
    void (*draw)(const void *state); /* the whole picture; weecade adds the title or the result */

    /* Replaces `draw` and the plain title card. weecade writes in the screen's bottom quarter. */
    void (*draw_title)(const void *state);
    /* Each tick of the title and end screens, to keep things moving. */
    void (*idle)(void *state);
    /* The buttons to hold in the next tick of play, for --autoplay. To press a button again, let
     * it go first: wee_held says if it is down. It cannot change in two ticks running. */
    wee_buttons (*autopilot)(const void *state);
    /* Fills in up to WEE_STATS_MAX figures. */
    void (*report)(const void *state, wee_stat *stats);
    /* Lets players bring level sets. Fills in `report`, and returns whether the set is playable. */
    bool (*check_levels)(const char *text, size_t size, wee_level_report *report);
    /* For previews of a playable set, or of the game's own levels if `text` is NULL. Draws the
     * level at `*place`, which starts as 0, in rows 10 to 120 of a 128x160 screen. Gives its title,
     * moves
     * `*place` on, and returns true; or returns false if no level is left. */
    bool (*draw_level)(const char *text, size_t size, size_t *place, char title[WEE_TITLE_SIZE]);

    const wee_sprite *icon; /* WEE_ICON_SIZE square, in the default palette */
    wee_color background;
    /* Buttons without which it cannot be played, such as WEE_DPAD | WEE_A. Add WEE_MENU if it gives
     * long holds a meaning. A touch screen draws them; otherwise the launcher says what is missing.
     */
    wee_buttons needs;
    bool restart_with_both; /* for games that steer: with two buttons, playing again takes both */
    bool plays_itself;      /* no title, and the panel dims when nobody presses anything */
    int result_delay; /* ticks for which the result, and playing again, wait after wee_finish */

    const char *author;       /* for a cart, and for the page that shares it */
    const char *instructions; /* the same: a sentence or two */

    const uint32_t *palette; /* WEE_COLORS colours as 0xRRGGBB, in place of the default ones */
    const char *title_music; /* as for wee_music; played twice when the game is opened */
    /* Makes the title the game's own, for a menu: weecade writes nothing on it, and comes back to
     * it after each game. It runs each tick in place of `idle`, and returns true to begin play. */
    bool (*update_title)(void *state);
    /* A screen of just this size, centred at the largest whole scale, on any panel that can hold
     * it. Each can hold 64 by 32, and most 128 by 64. By default the game has the whole panel. */
    int canvas_width, canvas_height;
} wee_game;

/* WEE_STATE(type) is the size of a game's state. One above WEE_STATE_MAX does not compile. */
#define WEE_STATE_TOO_LARGE "the state is too large: a game can have 4096 bytes (WEE_STATE_MAX)"
#ifdef __cplusplus
extern "C++" template <typename type> constexpr size_t wee_state_size() {
    static_assert(sizeof(type) <= WEE_STATE_MAX, WEE_STATE_TOO_LARGE);
    return sizeof(type);
}
#define WEE_STATE(type) (wee_state_size<type>())
#else
#define WEE_STATE(type)                                                                            \
    sizeof(struct {                                                                                \
        _Static_assert(sizeof(type) <= WEE_STATE_MAX, WEE_STATE_TOO_LARGE);                        \
        char bytes[sizeof(type)];                                                                  \
    })
#endif

#ifdef __cplusplus
}
#endif

#endif
