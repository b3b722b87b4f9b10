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

/* This release of weecade, as text. */
#define WEE_VERSION "0.2.0"

enum {
    WEE_TICK_HZ = 120,     /* ticks in a second; a game's `update` runs once in each tick */
    WEE_STATE_MAX = 4096,  /* the most bytes that a game's state can take */
    WEE_NAME_MAX = 12,     /* the most characters in a game's name */
    WEE_NOTES_MAX = 16,    /* the most notes in a wee_sound */
    WEE_MEMORIES = 256,    /* how many numbers wee_remember can keep while the power is off */
    WEE_TITLE_SIZE = 28,   /* the most bytes in a level's title, with the 0 that ends it */
    WEE_STATS_MAX = 4,     /* the most figures that a game's `report` can give */
    WEE_CHANGES_MAX = 255, /* the most cells of a map that wee_replace_tiles can change */
    WEE_ICON_SIZE = 24,    /* the width and height of a game's picture in the launcher */
};

/* A time in milliseconds as the nearest number of ticks: WEE_MS(500) is half a second. */
#define WEE_MS(ms) (((ms)*WEE_TICK_HZ + 500) / 1000)

/* ---- Screen and colours ---- */

/* The screen's width in pixels: from 72 to 240, or the game's `canvas_width`. It does not change
 * while a game runs. */
int wee_width(void);

/* The screen's height in pixels: from 32 to 240, or the game's `canvas_height`. It does not change
 * while a game runs. */
int wee_height(void);

/* False on a one-colour screen. There a colour is lit if its red, green or blue is at least half,
 * and dark otherwise. */
bool wee_has_color(void);

/* One of the 16 colours, such as WEE_RED. Numbers past 15 wrap round. */
typedef int wee_color;

/* The colours that a game starts with. */
enum {
    WEE_BLACK,  /* colour 0; dark on a one-colour screen */
    WEE_NAVY,   /* colour 1, a dark blue; dark on a one-colour screen */
    WEE_SLATE,  /* colour 2, a dark grey; dark on a one-colour screen */
    WEE_FOREST, /* colour 3, a dark green; dark on a one-colour screen */
    WEE_BROWN,  /* colour 4; lit on a one-colour screen */
    WEE_GRAY,   /* colour 5; lit on a one-colour screen */
    WEE_PEACH,  /* colour 6; lit on a one-colour screen */
    WEE_WHITE,  /* colour 7; lit on a one-colour screen */
    WEE_RED,    /* colour 8; lit on a one-colour screen */
    WEE_ORANGE, /* colour 9; lit on a one-colour screen */
    WEE_YELLOW, /* colour 10, or A in a sprite's pixels; lit on a one-colour screen */
    WEE_GREEN,  /* colour 11, or B in a sprite's pixels; lit on a one-colour screen */
    WEE_CYAN,   /* colour 12, or C in a sprite's pixels; lit on a one-colour screen */
    WEE_BLUE,   /* colour 13, or D in a sprite's pixels; lit on a one-colour screen */
    WEE_PURPLE, /* colour 14, or E in a sprite's pixels; lit on a one-colour screen */
    WEE_PINK,   /* colour 15, or F in a sprite's pixels; lit on a one-colour screen */
    WEE_COLORS  /* how many colours there are: 16 */
};

/* Makes `color` look like `rgb`, written 0xRRGGBB, until the game is left. Every pixel of that
 * colour changes. Call it from `draw`, and the colours always follow the state. */
void wee_set_color(wee_color color, uint32_t rgb);

/* ---- Drawing: only from `draw` and `draw_title`; elsewhere these calls do nothing ---- */

/* Fills the screen, or the part that wee_clip allows, with one colour. Each frame already starts as
 * the game's `background`. */
void wee_clear(wee_color color);

/* Draws one pixel, x from the left of the screen and y from the top. */
void wee_pixel(int x, int y, wee_color color);

/* Draws a line from x0, y0 to x1, y1, with both of its ends. */
void wee_line(int x0, int y0, int x1, int y1, wee_color color);

/* Draws the outline of a rectangle whose top left corner is x, y. A size below 1 draws nothing. */
void wee_rect(int x, int y, int width, int height, wee_color color);

/* Draws a solid rectangle whose top left corner is x, y. A size below 1 draws nothing. */
void wee_fill_rect(int x, int y, int width, int height, wee_color color);

/* Draws a ring round x, y, 2 * radius + 1 pixels across. A negative radius draws nothing. */
void wee_circle(int x, int y, int radius, wee_color color);

/* Draws a solid disc round x, y, 2 * radius + 1 pixels across. A negative radius draws nothing. */
void wee_fill_circle(int x, int y, int radius, wee_color color);

/* Draws a solid triangle that includes its three corners, which can be in any order. */
void wee_fill_triangle(int x0, int y0, int x1, int y1, int x2, int y2, wee_color color);

/* How text or a sprite is drawn: 0 for plain, or styles joined with |, such as
 * WEE_DOUBLE | WEE_CENTER. */
typedef unsigned wee_style;

enum {
    WEE_DOUBLE = 1,       /* a style: text or a sprite at twice the size */
    WEE_TRIPLE = 2,       /* a style: three times the size, or four with WEE_DOUBLE */
    WEE_SMALL = 4,        /* a style: text in capitals of 3x5 pixels, in place of letters of 5x7 */
    WEE_CENTER = 8,       /* a style: x is the middle of the text or sprite; y is still its top */
    WEE_ALIGN_RIGHT = 16, /* a style: x is just past the right edge of the text or sprite */
    WEE_FLIP = 32,        /* a style: a sprite is mirrored left to right */
    WEE_FLIP_Y = 64,      /* a style: a sprite is upside down */
    WEE_MEASURE = 128,    /* a style: wee_wrap_text draws nothing, and only returns the height */
};

/* Draws text with its top left corner at x, y. Letters are 6 pixels apart, and '\n' starts a line 9
 * pixels down; with WEE_SMALL, 4 and 6. The fonts have ASCII and Europe's accented Latin letters,
 * in UTF-8; any other character shows as '?'. NULL draws nothing. */
void wee_text(int x, int y, const char *text, wee_color color, wee_style style);

/* Draws text as wee_text does, but breaks it at spaces so that no line is wider than `width`.
 * Returns the height that it takes, in pixels. With WEE_MEASURE it does only that, so that you can
 * first draw a box of the right size. */
int wee_wrap_text(int x, int y, int width, const char *text, wee_color color, wee_style style);

/* Draws a whole number, such as a score, as wee_text would. */
void wee_number(int x, int y, int number, wee_color color, wee_style style);

/* How many pixels wide wee_text would draw `text`. It works outside `draw` too. */
int wee_text_width(const char *text, wee_style style);

/* Draws the 1 bits of a one-bit picture in `color`, with its top left corner at x, y. Rows run from
 * the top, each (width + 7) / 8 bytes with the leftmost pixel in the top bit: the layout that
 * Adafruit GFX and image2cpp use. */
void wee_bitmap(int x, int y, const uint8_t *bits, int width, int height, wee_color color);

#ifndef PROGMEM
/* Does nothing: a const array is in flash anyway. It lets arrays from image2cpp be pasted in. */
#define PROGMEM
#endif

/* A picture, or several frames of one size, for wee_draw_sprite. One is made from a PNG in the
 * game's art folder, or you can type a small one. */
typedef struct wee_sprite {
    uint8_t width, height; /* the size of one frame, in pixels */
    uint16_t frames;       /* how many pictures the sprite has; 0 counts as 1 */
    uint8_t transparent;   /* the colour that is not drawn: black by default, WEE_COLORS for none */
    /* Each hexadecimal digit is one pixel's colour, so 0x88007777 is eight pixels. Frame follows
     * frame, with rows from the top. A row is (width + 7) / 8 numbers, padded on the right. */
    const uint32_t *pixels;
    /* Optional: a form that is faster on one-colour screens, and that wee_set_color does not
     * affect. Frame follows frame, in bands of 8 rows from the top. A column of a band is two
     * bytes: the pixels that are lit, then those that are drawn. Bit 0 is on top. */
    const uint8_t *mono;
} wee_sprite;

/* Draws one frame of a sprite with its top left corner at x, y. `frame` counts from 0 and wraps
 * round, so wee_ticks() / 10 animates it. NULL draws nothing. */
void wee_draw_sprite(int x, int y, const wee_sprite *sprite, int frame, wee_style style);

/* Moves all later drawing in this frame by x, y, in place of any earlier origin. For a camera, call
 * wee_origin(-camera_x, -camera_y), and then wee_origin(0, 0) before you draw the score. */
void wee_origin(int x, int y);

/* Keeps later drawing in this frame inside a rectangle of the screen, in place of any earlier one.
 * wee_origin does not move the rectangle. */
void wee_clip(int x, int y, int width, int height);

/* ---- Boxes and tile maps ---- */

/* A rectangle, in pixels. */
typedef struct wee_box {
    int x, y;          /* the box's top left corner */
    int width, height; /* the box's size, in pixels */
} wee_box;

/* Whether two boxes share a pixel: the usual test for a collision. */
bool wee_overlap(wee_box a, wee_box b);

/* What a tile does: 0, or kinds joined with |. WEE_SOLID and WEE_LEDGE stop a body. The other 14
 * bits are the game's own, for coins, spikes and the like. A map from Tiled has a KIND_ name for
 * each class and property that its tiles were given. */
typedef unsigned wee_kinds;

enum {
    WEE_SOLID = 1, /* a kind of tile that stops a body from every side */
    WEE_LEDGE = 2, /* a kind of tile that stops a body only as it comes down on top */
};

/* What one of a map's tiles does, and how it is animated. */
typedef struct wee_tile_info {
    uint16_t kinds;       /* what the tile does: WEE_SOLID, WEE_LEDGE or the game's own kinds */
    uint16_t first_frame; /* the frame of the map's `tiles` at which its animation starts */
    uint16_t ticks;       /* how long each frame of its animation shows, going by wee_ticks */
    uint8_t frames;       /* how many frames its animation has, or 0 for a still tile */
    uint8_t opaque;       /* 1 promises that no pixel of it is transparent, which is quicker */
} wee_tile_info;

/* A custom property that a map or an object was given in Tiled. */
typedef struct wee_property {
    int number;       /* the property as a number, or 0 if it was not set */
    const char *text; /* the property as text, or "" if it was not set */
} wee_property;

/* Something placed on an object layer in Tiled. weecade only lists these: drawing and moving them
 * is up to the game. */
typedef struct wee_object {
    int16_t x, y;                   /* its top left corner on the map, for a tile object too */
    int16_t width, height;          /* the object's size, in pixels */
    uint8_t type;                   /* its class in Tiled, as an OBJECT_ name, or 0 for none */
    uint8_t style;                  /* WEE_FLIP and WEE_FLIP_Y, if it was flipped in Tiled */
    uint16_t tile;                  /* the number of the tile that it shows, or 0 for none */
    const char *name;               /* the name that it was given in Tiled */
    const wee_property *properties; /* its custom properties, as in properties[PROPERTY_SPEED] */
} wee_object;

/* A level as a grid of cells, each of which holds a tile's number, or 0 for none. One is made from
 * a Tiled map in the game's art folder. For a grid that lives in the state, fill one in just before
 * each call. All its layers together can have 1,048,576 cells. */
typedef struct wee_map {
    uint16_t columns, rows;          /* the map's size, in cells */
    uint8_t cell_width, cell_height; /* the size of one cell, in pixels */
    uint8_t layers; /* how many grids lie one over another, up to 32; 0 counts as 1 */
    uint8_t gap;    /* pixels at the right and bottom of each cell that are not drawn */
    /* The tile number in each cell: layer after layer from the back, with rows from the top. */
    const uint8_t *cells;
    /* In place of `cells`, for a map whose tile numbers go above 255. */
    const uint16_t *wide_cells;
    /* The tiles' pictures: tile 1 is frame 0, and so on. With NULL, tiles 1 to 16 are plain blocks
     * of that colour, 16 being black. A number with no picture counts as no tile. */
    const wee_sprite *tiles;
    const wee_tile_info *info; /* optional: what each tile does, starting with tile 1 */
    /* A bit for each layer that is only a picture: drawn, but never touched, read or replaced. */
    uint32_t scenery;

    const wee_object *objects;      /* what was placed on its object layers, for the game to read */
    int object_count;               /* how many `objects` the map has */
    const wee_property *properties; /* its custom properties, as in properties[PROPERTY_TITLE] */
    wee_color background;           /* its background colour in Tiled, for the game to draw */
} wee_map;

/* The cells of a map that wee_replace_tiles has changed, as the map itself never changes. Keep one
 * in the state. For a game that replaces no tiles, give NULL wherever a call asks for one. */
typedef struct wee_changes {
    uint32_t count;                  /* how many cells have changed; 0 puts them all back */
    uint32_t cells[WEE_CHANGES_MAX]; /* weecade's list of the changed cells: leave it alone */
} wee_changes;

enum {
    WEE_ALL_LAYERS = -1, /* as the `layer` of wee_draw_map: every layer, from the back */
};

/* Draws a map with its top left corner at x, y. `layer` is counted from 0, or is WEE_ALL_LAYERS.
 * `changes` can be NULL. */
void wee_draw_map(int x, int y, const wee_map *map, const wee_changes *changes, int layer);

/* What wee_tile_at found in a cell of a map. */
typedef struct wee_tile {
    uint16_t number; /* the number of the frontmost tile there, or 0 for none */
    uint16_t kinds;  /* the kinds of the tiles there, in all layers, joined with | */
} wee_tile;

/* The tile at the pixel x, y of a map. Outside the map there is none. `changes` can be NULL. */
wee_tile wee_tile_at(const wee_map *map, const wee_changes *changes, int x, int y);

/* Replaces each tile under `box` that has any of `kinds`, as when a coin is taken. `tile` is the
 * new number, up to 4,095, or 0 for none. With 0 for `kinds` it sets each cell's frontmost tile, or
 * fills an empty cell. Returns how many cells changed; once `changes` is full, no new ones do. */
int wee_replace_tiles(const wee_map *map, wee_changes *changes, wee_box box, wee_kinds kinds,
                      int tile);

enum {
    WEE_HIT_LEFT = 1,    /* in a body's `hit`: a tile stopped it from going left */
    WEE_HIT_RIGHT = 2,   /* in a body's `hit`: a tile stopped it from going right */
    WEE_HIT_CEILING = 4, /* in a body's `hit`: a tile stopped it from going up */
    WEE_HIT_FLOOR = 8,   /* in a body's `hit`: a tile stopped it from going down, so it can jump */
};

/* A box that moves through a map, such as the player. Set `box`, `dx` and `dy`, and call wee_move
 * in each tick. */
typedef struct wee_body {
    wee_box box;            /* where the body is on the map, and its size, in pixels */
    int32_t dx, dy;         /* its speed right and down, as wee_fixed: WEE_ONE is a pixel a tick */
    int16_t part_x, part_y; /* kept by wee_move: the fraction of a pixel still to be moved */
    uint16_t passes;        /* kinds of tile that do not stop it: WEE_LEDGE, to drop through one */
    uint16_t hit;           /* set by wee_move: where it was stopped, such as WEE_HIT_FLOOR */
    uint16_t bumped;        /* set by wee_move: the kinds of the tiles that stopped it */
    uint16_t touched;       /* set by wee_move: the kinds of all tiles that it covered on its way */
} wee_body;

/* Moves a body by one tick, across and then down, and never through a solid tile, at any speed. A
 * tile that it is pressed against stops it, and zeroes that speed. The map's edges stop nothing,
 * and neither does a tile that it is already in. With a NULL map it just moves. */
void wee_move(const wee_map *map, const wee_changes *changes, wee_body *body);

/* ---- Controls ---- */

/* One button, or several joined with |, such as WEE_LEFT | WEE_A. */
typedef unsigned wee_buttons;

enum {
    WEE_LEFT = 1,  /* the left button, or left on a d-pad or stick */
    WEE_RIGHT = 2, /* the right button, or right on a d-pad or stick */
    WEE_A = 4,     /* the main button, which every board has */
    WEE_UP = 8,    /* up on a d-pad or stick */
    WEE_DOWN = 16, /* down on a d-pad or stick */
    WEE_B = 32,    /* the second button, which not every board has */

    WEE_DPAD = WEE_LEFT | WEE_RIGHT | WEE_UP | WEE_DOWN, /* the four directions */
    WEE_ANY = WEE_DPAD | WEE_A | WEE_B,                  /* the four directions, A and B */

    WEE_MENU = 64,      /* the menu button; it pauses, so a game never sees it down */
    WEE_DIAL = 0x4000,  /* a knob, or the mouse; read it with wee_pointer */
    WEE_TOUCH = 0x8000, /* a touch screen; it counts as held while a finger is on it */
};

/* All the controls that the player has, so wee_controls() & WEE_B says whether there is a B. It
 * includes the game's `needs`, and does not change while the game runs. */
wee_buttons wee_controls(void);

/* 2 if the board has WEE_LEFT and WEE_RIGHT, else 1. Every board has WEE_A, but on a board with two
 * buttons it may be only the tiny BOOT button, so do not depend on it there. */
int wee_button_count(void);

/* Whether any of `buttons` is down now. On a board with no menu button, holding left and right for
 * 1 s, or WEE_A for 1.5 s, pauses the game. */
bool wee_held(wee_buttons buttons);

/* Whether any of `buttons` went down in this tick. It is true once for each press. */
bool wee_pressed(wee_buttons buttons);

/* Whether any of `buttons` was let go in this tick. */
bool wee_released(wee_buttons buttons);

/* Sets `x` and `y` to the pixel that the player points at, or returns false if there is none. A
 * finger points while it is down. A dial points from when it is turned until a direction is
 * pressed; it runs from the top left corner to the bottom right, so use whichever of `x` and `y`
 * suits. Either can be NULL. */
bool wee_pointer(int *x, int *y);

/* Works a menu of `count` lines, on any controls. Call it each tick: it moves `selected` round from
 * 0 to count - 1, and returns true when the player chooses. wee_draw_choices draws the menu. */
bool wee_choose(int *selected, int count);

/* Draws a menu for wee_choose, centred in `box`, with one choice on each line of `choices`, such as
 * "PLAY\nLEVELS". It scrolls if it must. Unless there is a d-pad, a line at the bottom of the box
 * says how to choose, if there is room for it. */
void wee_draw_choices(wee_box box, const char *choices, int selected, wee_color color,
                      wee_style style);

/* ---- Sound ---- */

/* One note of a wee_sound: {440, 100} is an A for a tenth of a second. */
typedef struct wee_note {
    uint16_t hz; /* the note's pitch, kept within 100 to 8000, or 0 for a silence */
    uint16_t ms; /* the note's length, in milliseconds; notes change on the next tick */
} wee_note;

/* A sound effect for wee_play, such as {.notes = {{660, 30}, {880, 60}}}. */
typedef struct wee_sound {
    uint8_t priority;              /* while it plays, sounds with a lower number are dropped */
    wee_note notes[WEE_NOTES_MAX]; /* played in turn, up to the first note of no length */
} wee_sound;

/* Starts a sound effect and returns at once. It replaces a sound of the same or lower priority, and
 * is dropped while one of higher priority plays. NULL plays nothing. */
void wee_play(const wee_sound *sound);

/* Starts a beep of pitch `hz` that lasts `ms` milliseconds, as a sound of priority 0. */
void wee_tone(int hz, int ms);

/* Loops a tune written as a ring tone (RTTTL), such as "name:d=8,o=5,b=120:c,e,g,4c6"; l=3 among
 * the settings plays it three times. NULL stops it, as do wee_finish and each `start`. Sounds are
 * heard over it. Giving the same pointer again changes nothing, so you can call it in every
 * `update` or `idle`. The text must last until another is given. A wrong tune is silent, and the
 * log says where it is wrong. */
void wee_music(const char *rtttl);

/* Whether the tune from wee_music has notes still to come, even if the player turned music off. */
bool wee_music_playing(void);

/* ---- The course of a game: only `start`, `update` and `idle` can change it ---- */

/* How far a game has got: its title, play, or one of the two ends. */
typedef enum wee_phase {
    WEE_TITLE, /* the phase in which the title shows, before play */
    WEE_PLAY,  /* the phase in which the game is played, and `update` runs */
    WEE_OVER,  /* the phase after the player has lost; give it to wee_finish */
    WEE_WON,   /* the phase after the player has won; give it to wee_finish */
} wee_phase;

/* Which phase the game is in: WEE_TITLE, WEE_PLAY, WEE_OVER or WEE_WON. */
wee_phase wee_current_phase(void);

/* The ticks since the current phase began, 120 to a second. It is 0 in the first `update`, and
 * stands still during a pause. */
int wee_ticks(void);

/* Ends play, with WEE_OVER or WEE_WON. weecade shows the result and saves the best score. Call it
 * from `update`. */
void wee_finish(wee_phase result);

/* Says that nothing in this tick needs a quick eye, as in the gap between levels. weecade uses such
 * ticks to save and to refresh the screen, which can hold up frames for a quarter second. */
void wee_rest(void);

/* The score in this game. It starts at 0, and wee_add_score changes it. */
int wee_score(void);

/* Adds to the score, or takes from it if `points` is negative. The score stays within 0 to
 * 999,999,999. From `draw` it does nothing. */
void wee_add_score(int points);

/* The best score so far. It follows the score up, and is kept while the power is off. */
int wee_best(void);

/* The number that wee_remember last put in `slot`, or 0 if it never has. */
int wee_recall(int slot);

/* Keeps a number while the power is off, such as the level reached; wee_recall reads it back.
 * `slot` is from 0 to WEE_MEMORIES - 1. From `draw` it does nothing. */
void wee_remember(int slot, int value);

/* True if the player set the pace to fast; speeding up is left to the game. It does not change
 * while the game runs. */
bool wee_fast_pace(void);

/* The text of the level set that the player chose, which `check_levels` has accepted, and its
 * length in `size`; or NULL and 0 for the game's own levels. No 0 ends the text. Ask each time that
 * you need it, and keep offsets into it, not pointers. */
const char *wee_level_set(size_t *size);

/* The level to start at, counted from 1, if the game was run with --level; otherwise 0. */
int wee_first_level(void);

/* Prints a line of up to 200 characters, as printf would: wee_log("x is %d", x). It goes to the
 * page, the terminal or the serial port. It never holds up the game: lines that come too fast for
 * the port are only counted. */
void wee_log(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* ---- Numbers ---- */

/* A random number from `low` to `high`, both included. The same seed and presses give the same
 * game, so calls from `draw` and `autopilot` use a separate sequence, and change nothing. */
int wee_random(int low, int high);

/* A number with a fraction, to use in place of float: it counts in 65,536ths, so WEE_ONE is 1. Add,
 * subtract, compare, and multiply or divide by an int as usual. It ends just short of 32,768, so
 * keep a distance that grows without end in an int. */
typedef int32_t wee_fixed;

/* 1 as a wee_fixed. WEE_ONE / 2 is a half. */
#define WEE_ONE 65536

/* A whole number as a wee_fixed. wee_floor turns it back. */
#define WEE_FIXED(whole) ((wee_fixed)((whole)*WEE_ONE))

/* A fraction as a wee_fixed: WEE_RATIO(3, 4) is 0.75. */
#define WEE_RATIO(top, bottom) ((wee_fixed)((int64_t)(top)*WEE_ONE / (bottom)))

/* A wee_fixed rounded down to a whole number, as for drawing. */
static inline int wee_floor(wee_fixed value) {
    return (int)(value >> 16);
}

/* Multiplies one wee_fixed by another, rounding towards zero. Overflow gives the limit. */
wee_fixed wee_mul(wee_fixed a, wee_fixed b);

/* Divides one wee_fixed by another, rounding towards zero. Overflow, or dividing by 0, gives the
 * limit. */
wee_fixed wee_div(wee_fixed a, wee_fixed b);

/* The square root of a wee_fixed, or 0 for a negative one. */
wee_fixed wee_sqrt(wee_fixed value);

/* The distance from 0, 0 to x, y: the square root of x * x + y * y. */
wee_fixed wee_length(wee_fixed x, wee_fixed y);

/* The sine of an angle in whole degrees, from -WEE_ONE to WEE_ONE. Add 90 for the cosine. */
wee_fixed wee_sin(int degrees);

/* The smaller of two numbers, both int or both wee_fixed. */
static inline int wee_min(int a, int b) {
    return a < b ? a : b;
}

/* The larger of two numbers, both int or both wee_fixed. */
static inline int wee_max(int a, int b) {
    return a > b ? a : b;
}

/* `value`, but no less than `low` and no more than `high`. It works on int and on wee_fixed. */
static inline int wee_clamp(int value, int low, int high) {
    return wee_max(low, wee_min(value, high));
}

/* ---- Describing a game ---- */

/* A figure that a game's `report` gives, for --stats and the serial console. */
typedef struct wee_stat {
    const char *name; /* what the figure is called, such as "level" */
    int values[2];    /* the figure's number, and a second one if `is_pair` */
    bool is_pair;     /* true if the figure is two numbers, such as each side's goals */
} wee_stat;

/* What a game's `check_levels` found in a level set: a file of levels that a player brings. */
typedef struct wee_level_report {
    int count;         /* how many levels the set has */
    uint32_t identity; /* equal for sets that play the same; their best score is kept under it */
    char problem[96];  /* why the set was refused, such as "line 7, column 3: unknown brick 'Q'" */
    /* If this is not NULL, call it with each fault in the set, and anything else worth a look. */
    void (*tell)(void *context, bool is_fault, int line, int column, const char *text);
    void *context; /* give this to `tell` as its first argument */
} wee_level_report;

/* A game: its name, and the functions that weecade calls. Only `name`, `update` and `draw` are
 * needed; a field that is left out takes its default.
 *
 * All that changes in a game lives in one struct, its state, which weecade holds and zeroes before
 * `start`. Keep pointers out of it, so that pausing works and recordings replay exactly. */
typedef struct wee_game {
    /* The name that the game's scores are saved under: up to 12 of a-z, 0-9 and _. */
    const char *name;
    const char *title; /* the game's name as players see it; `name` by default */
    size_t state_size; /* the size of the game's state: write WEE_STATE(your struct's type) */

    /* Sets up a new game, in a state that is all zeros. It runs before the title, and again before
     * each later game. */
    void (*start)(void *state);
    /* Moves the game on by one tick, 120 times a second during play. The first one sees the press
     * that began the game. */
    void (*update)(void *state);
    /* Draws the whole picture from the state, which it must not change. weecade adds the title or
     * the result on top. */
    void (*draw)(const void *state);

    /* Draws the title screen, in place of `draw` and the plain title. weecade writes in the
     * screen's bottom quarter, unless there is an `update_title`. */
    void (*draw_title)(const void *state);
    /* Runs in each tick of the title and end screens, to keep things moving. */
    void (*idle)(void *state);
    /* Plays the game, for its demo and --autoplay: returns the buttons to hold in the next tick. To
     * press a button again, let it go first; wee_held says if it is down. A button cannot change in
     * two ticks running. */
    wee_buttons (*autopilot)(const void *state);
    /* Fills in up to WEE_STATS_MAX figures about the game, for --stats and the serial console. */
    void (*report)(const void *state, wee_stat *stats);
    /* Lets players bring level sets, in a format of your own. It fills in `report`, and returns
     * whether `text` can be played. */
    bool (*check_levels)(const char *text, size_t size, wee_level_report *report);
    /* Draws a preview of one level of a set, or of the game's own levels if `text` is NULL, in rows
     * 10 to 120 of a 128x160 screen. `*place` starts as 0 and says which level. It fills in
     * `title`, moves `*place` on and returns true; or returns false if no level is left. */
    bool (*draw_level)(const char *text, size_t size, size_t *place, char title[WEE_TITLE_SIZE]);

    const wee_sprite *icon; /* the game's picture in the launcher: 24x24, in the default colours */
    wee_color background;   /* the colour that each frame starts as; black by default */
    /* The buttons without which the game cannot be played, such as WEE_DPAD | WEE_A. Add WEE_MENU
     * if it gives long holds a meaning. A touch screen draws them; otherwise the launcher says what
     * is missing. */
    wee_buttons needs;
    /* For games that steer: on a board with two buttons, playing again takes both at once. */
    bool restart_with_both;
    /* For a clock or a toy: there is no title, and the screen dims when nobody presses anything. */
    bool plays_itself;
    /* Ticks from wee_finish until the result shows, so that the player sees what happened. */
    int result_delay;

    const char *author;       /* who made the game, shown with its cart and on its page */
    const char *instructions; /* how to play, in a sentence or two, shown on the game's page */

    const uint32_t *palette; /* 16 colours as 0xRRGGBB, in place of the default ones */
    const char *title_music; /* a tune as for wee_music, played twice when the game is opened */
    /* Makes the title the game's own, for a menu, which comes back after each game. It runs
     * each tick in place of `idle`, and returns true to begin play. */
    bool (*update_title)(void *state);
    /* Gives the game a screen of just this size on every board, centred at the largest whole scale.
     * Every screen can hold 64 by 32, and most 128 by 64. By default the game has all of it. */
    int canvas_width, canvas_height;
    /* How many of wee_remember's slots, from 0 up, hold a wee_score, such as the best in each mode.
     * "Reset scores" then clears them along with wee_best, and leaves the other slots alone. */
    int score_memories;
} wee_game;

/* What the compiler says if WEE_STATE is given too large a type. */
#define WEE_STATE_TOO_LARGE "the state is too large: a game can have 4096 bytes (WEE_STATE_MAX)"

#ifndef __cplusplus
/* The size of your state's type, for a game's `state_size`. More than WEE_STATE_MAX bytes does not
 * compile. */
#define WEE_STATE(type)                                                                            \
    sizeof(struct {                                                                                \
        _Static_assert(sizeof(type) <= WEE_STATE_MAX, WEE_STATE_TOO_LARGE);                        \
        char bytes[sizeof(type)];                                                                  \
    })
#else
extern "C++" template <typename type> constexpr size_t wee_state_size() {
    static_assert(sizeof(type) <= WEE_STATE_MAX, WEE_STATE_TOO_LARGE);
    return sizeof(type);
}
#define WEE_STATE(type) (wee_state_size<type>())
#endif

#ifdef __cplusplus
}
#endif

#endif
