/* A fox runs through the night. Any button jumps, and holding it jumps higher. */
#include <string.h>
#include <weecade.h>

#include "course.h"
#include "fox.h"
#include "icon.h"
#include "tiles.h"

enum { TILE = 8, COLUMNS = 3 * STRETCH, GROUND = (ROWS - 1) * TILE };
enum { PAW = 3, CHEST = 5 }; /* the fox's reach from its middle, and from its feet */
enum { GRACE = 5 };          /* strides by which a press may be early or late */

/* The first frame of each picture in art.png. */
enum { GRASS, EARTH, PLANK, CRATE, SPIKES, MUSHROOM, FLOWER, TUFT, COIN, WATER = COIN + 4 };
enum { RUNNING, RISING = 4, FALLING, HURT };

/* Speeds are in pixels a stride, and a stride is one pixel forward. So a jump has the same shape
 * however fast the game gets, and every stretch stays possible. */
#define GRAVITY WEE_RATIO(1, 10)
#define JUMP WEE_RATIO(-205, 100)
#define BOUNCE WEE_RATIO(-270, 100)

typedef struct fox {
    int x;             /* of its middle */
    wee_fixed y, fall; /* of its feet, and their speed downwards */
    int footing, urge; /* strides left in which it can jump, and in which it wants to */
    bool bounced;
} fox;

typedef struct world {
    char map[ROWS][COLUMNS]; /* a ring: new columns replace those that have been passed */
    int laid;                /* columns so far */
    fox fox;
    wee_fixed progress; /* towards the next stride */
} world;

typedef enum event { NOTHING, JUMPED, BOUNCED, CRASHED } event;

static const char title[] = "FOX RUN";

static const wee_sound sounds[] = {
    [JUMPED] = {.notes = {{392, 20}, {523, 20}, {659, 30}}},
    [BOUNCED] = {.priority = 1, .notes = {{196, 40}, {294, 30}, {440, 30}, {659, 30}, {988, 50}}},
    [CRASHED] = {.priority = 2, .notes = {{466, 80}, {349, 80}, {233, 80}, {175, 240}}},
};
static const wee_sound chime = {.priority = 1, .notes = {{1568, 30}, {2093, 60}}};

/* ---- The rules ---- */

static void lay_stretch(world *w, int which) {
    for (int row = 0; row < ROWS; row++) {
        memcpy(&w->map[row][w->laid % COLUMNS], stretches[which][row], STRETCH);
    }
    w->laid += STRETCH;
}

/* The tile at a point. There is only sky above the map, and its last row goes on downwards. */
static char tile_at(const world *w, int x, int y) {
    if (y < 0) {
        return ' ';
    }
    return w->map[wee_min(y / TILE, ROWS - 1)][x / TILE % COLUMNS];
}

static bool stands_on(const world *w, int x, int y, const char *tiles) {
    return strchr(tiles, tile_at(w, x - PAW, y)) || strchr(tiles, tile_at(w, x + PAW, y));
}

/* Moves a fox by one stride. It changes nothing else, so the autopilot can try out a copy. */
static event stride(const world *w, fox *f, bool held) {
    event result = NOTHING;
    if (f->urge > 0 && f->footing > 0) {
        *f = (fox){.x = f->x, .y = f->y, .fall = JUMP};
        result = JUMPED;
    }
    f->urge = wee_max(f->urge - 1, 0);
    f->footing = wee_max(f->footing - 1, 0);
    f->fall += f->fall < 0 && !held && !f->bounced ? 2 * GRAVITY : GRAVITY;
    f->y += f->fall;
    f->x++;

    int feet = wee_floor(f->y), top = feet - feet % TILE;
    if (f->fall > 0 && feet - top < CHEST && stands_on(w, f->x, feet, "#=X")) {
        *f = (fox){.x = f->x, .y = WEE_FIXED(top), .footing = GRACE, .urge = f->urge};
    }
    if (f->fall >= 0 && stands_on(w, f->x, feet - 1, "M")) {
        *f = (fox){.x = f->x, .y = f->y, .fall = BOUNCE, .bounced = true};
        result = BOUNCED;
    }
    return strchr("#X^~", tile_at(w, f->x, feet - CHEST)) ? CRASHED : result;
}

static void take_coins(world *w) {
    int x = w->fox.x + PAW, feet = wee_floor(w->fox.y) - 1;
    for (int y = feet - TILE; y <= feet; y += TILE) {
        if (tile_at(w, x, y) == 'o') {
            w->map[y / TILE][x / TILE % COLUMNS] = ' ';
            wee_add_score(1);
            wee_play(&chime);
        }
    }
}

static void start(void *state) {
    world *w = state;
    wee_set_color(WEE_BROWN, 0x5A3021); /* both dark enough to be unlit on an OLED */
    wee_set_color(WEE_BLUE, 0x18457B);
    w->fox = (fox){.x = 3 * TILE, .y = WEE_FIXED(GROUND)};
    lay_stretch(w, 0);
    lay_stretch(w, 1);
}

static void update(void *state) {
    world *w = state;
    if (wee_pressed(WEE_ANY)) {
        w->fox.urge = GRACE;
    }
    int strides_a_second = (wee_fast_pace() ? 75 : 55) + w->fox.x / 150;
    w->progress += WEE_RATIO(wee_min(strides_a_second, WEE_TICK_HZ), WEE_TICK_HZ);
    if (w->progress < WEE_ONE) {
        return;
    }
    w->progress -= WEE_ONE;
    event happened = stride(w, &w->fox, wee_held(WEE_ANY));
    if (happened != NOTHING) {
        wee_play(&sounds[happened]);
    }
    take_coins(w);
    if (w->laid - w->fox.x / TILE < STRETCH * 3 / 2) {
        lay_stretch(w, wee_random(1, sizeof stretches / sizeof stretches[0] - 1));
    }
    if (happened == CRASHED) {
        w->fox.fall = JUMP / 2;
        wee_finish(WEE_OVER);
    }
}

/* After a crash, the fox tumbles off the screen. */
static void idle(void *state) {
    fox *f = &((world *)state)->fox;
    if (wee_current_phase() == WEE_OVER && wee_floor(f->y) < GROUND + wee_height()) {
        f->fall += GRAVITY / 3;
        f->y += f->fall;
    }
}

/* Whether the fox would get through a few strides, and then be on its feet. */
static bool is_safe(const world *w, bool jump) {
    fox f = w->fox;
    f.urge = jump;
    for (int strides = 0; strides < 2 * TILE || f.footing < GRACE; strides++) {
        if (stride(w, &f, true) == CRASHED) {
            return false;
        }
    }
    return true;
}

static wee_buttons autopilot(const void *state) {
    const world *w = state;
    bool jump = w->fox.footing > 0 && !is_safe(w, false) && is_safe(w, true);
    wee_buttons button = wee_button_count() == 1 ? WEE_A : WEE_RIGHT;
    return jump || (w->fox.fall < 0 && wee_held(button)) ? button : 0;
}

/* ---- The picture ---- */

/* A wide screen shows everything at twice the size. */
static int zoom(void) {
    return wee_width() >= 200 ? 2 : 1;
}

static void put(int x, int y, const wee_sprite *sprite, int frame) {
    wee_draw_sprite(x * zoom(), y * zoom(), sprite, frame, zoom() == 2 ? WEE_DOUBLE : 0);
}

/* Plain shapes that move slowly look far away, and change few pixels in a frame. */
static void draw_hills(int scroll, int horizon, int height, wee_color color) {
    for (int x = 0; x < wee_width(); x++) {
        int angle = (x + scroll) * 2;
        int rise = height + wee_floor(height * (2 * wee_sin(angle) + wee_sin(angle * 7 / 3)) / 8);
        wee_fill_rect(x, horizon - rise, 1, rise + TILE * zoom(), color);
    }
}

static void draw_sky(int scroll, int horizon) {
    for (int i = 1; i < horizon / 5; i++) {
        wee_pixel(i * i * 37 % wee_width(), i * 53 % (horizon / 2), WEE_GRAY);
    }
    if (wee_has_color()) {
        wee_fill_circle(wee_width() / 5, horizon / 6, 9, WEE_PEACH);
        wee_fill_circle(wee_width() / 5 + 5, horizon / 6 - 3, 8, WEE_NAVY);
        draw_hills(scroll / 8, horizon, horizon * 2 / 5, WEE_SLATE);
        draw_hills(scroll / 3, horizon, horizon / 5, WEE_BLACK);
    }
}

static void draw_tile(const world *w, int x, int y) {
    static const char in_sheet_order[] = "##=X^M*,"; /* from GRASS to TUFT */
    char tile = tile_at(w, x, y);
    int beat = wee_ticks() / WEE_MS(150) % 4;
    if (tile == 'o') {
        put(x, y, &tiles_sprite, COIN + beat);
    } else if (tile == '~' && y == GROUND) {
        put(x, y, &tiles_sprite, WATER + beat);
    } else if (tile == '~') {
        wee_fill_rect(x * zoom(), y * zoom(), TILE * zoom(), TILE * zoom(), WEE_BLUE);
    } else if (tile == '#' && tile_at(w, x, y - TILE) == '#') {
        put(x, y, &tiles_sprite, EARTH);
    } else if (tile != ' ') {
        put(x, y, &tiles_sprite, (int)(strchr(in_sheet_order, tile) - in_sheet_order));
    }
}

static int pose(const fox *f) {
    if (wee_current_phase() == WEE_OVER) {
        return HURT;
    }
    if (f->footing > 0) {
        return RUNNING + f->x / 5 % 4;
    }
    return f->fall < 0 ? RISING : FALLING;
}

static void draw_world(const world *w) {
    int width = (wee_width() + zoom() - 1) / zoom(), height = (wee_height() + zoom() - 1) / zoom();
    int head = wee_floor(w->fox.y) - fox_sprite.height;
    /* The camera follows the fox along, and also up where the screen is low. */
    int left = w->fox.x - wee_min(width / 6, 3 * TILE);
    int top = wee_min(GROUND - height + wee_max(height / 4 - TILE, 5), head);

    draw_sky(left, (GROUND - top) * zoom());
    wee_origin(-left * zoom(), -top * zoom());
    for (int y = 0; y < top + height; y += TILE) {
        for (int x = left - left % TILE; x < left + width; x += TILE) {
            draw_tile(w, x, y);
        }
    }
    put(w->fox.x - fox_sprite.width / 2 - 1, head, &fox_sprite, pose(&w->fox));
    wee_origin(0, 0);
}

static void draw(const void *state) {
    draw_world(state);
    wee_style size = wee_height() > 64 ? WEE_DOUBLE : 0;
    wee_number(wee_width() - 2, 2, wee_score(), WEE_YELLOW, size | WEE_ALIGN_RIGHT);
}

static void draw_title(const void *state) {
    draw_world(state);
    wee_style size = wee_text_width(title, WEE_DOUBLE) < wee_width() ? WEE_DOUBLE : 0;
    int x = wee_width() / 2, y = wee_height() / 3 - TILE;
    wee_text(x + 1, y + 1, title, WEE_BLACK, size | WEE_CENTER);
    wee_text(x, y, title, WEE_ORANGE, size | WEE_CENTER);
}

const wee_game runner_game = {
    .name = "runner",
    .title = title,
    .state_size = WEE_STATE(world),
    .start = start,
    .update = update,
    .draw = draw,
    .draw_title = draw_title,
    .idle = idle,
    .autopilot = autopilot,
    .icon = &icon_sprite,
    .background = WEE_NAVY,
    .result_delay = WEE_MS(900),
};
