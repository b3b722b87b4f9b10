/* A level of Burrow, as the camera sees it. */
#include "art/art.h"
#include "burrow.h"

/* What the colours that change with the look are for. */
enum {
    SKY = BURROW_SKY,
    FAR = WEE_SLATE,
    NEAR = WEE_BLUE,
    TURF = WEE_GREEN,
    DARK_TURF = WEE_FOREST,
    EARTH = WEE_BROWN,
    DARK_EARTH = WEE_PURPLE,
};

/* The frames of the sheet of things. A creature has two. */
enum { BEETLE = 0, URCHIN = 2, BAT = 4, EMBER = 6, KEY = 8, ACORN, LANTERN, LIT_LANTERN };
enum { SIGN = 13, LIFT, PLANK, CRACKED_PLANK, GLIMMER, FADED_GLIMMER };

enum { CELL = 8, FLAP_TICKS = WEE_MS(160), WARNING_TICKS = WEE_MS(500), PARALLAX = 4 };

void wee_burrow_draw_backdrop(int look, int camera_x, int horizon) {
    static const uint8_t roles[] = {SKY, FAR, NEAR, TURF, DARK_TURF, EARTH, DARK_EARTH};
    static const uint32_t colors[BURROW_LOOKS][sizeof roles] = {
        {0x58A8F0, 0x88C8E8, 0x48A888, 0x60D840, 0x208038, 0x9C5C34, 0x64381C},
        {0x0C1028, 0x182040, 0x283058, 0xA8C8E0, 0x6078A8, 0x485480, 0x282C50},
        {0x200810, 0x401420, 0x682420, 0xF0B878, 0xA86048, 0x60405C, 0x342038},
    };
    const wee_sprite *strip = &backdrops_sprite;
    if (wee_has_color()) {
        for (size_t i = 0; i < sizeof roles; i++) {
            wee_set_color(roles[i], colors[look][i]);
        }
        if (look == BURROW_LOOKS - 1) { /* the deep has a roof */
            wee_fill_rect(0, 0, wee_width(), wee_max(horizon - strip->height, 0) + 2, FAR);
        }
        wee_fill_rect(0, horizon, wee_width(), wee_height(), NEAR);
    }
    for (int x = -(camera_x / PARALLAX % strip->width); x < wee_width(); x += strip->width) {
        wee_draw_sprite(x, horizon - strip->height, strip, look, 0);
    }
}

void wee_burrow_draw_mole(int x, int feet, int pose, wee_style style) {
    const wee_sprite *mole = &mole_sprite;
    int zoom = style & WEE_DOUBLE ? 2 : 1;
    wee_draw_sprite(x, feet - (mole->height - 1) * zoom, mole, pose, style | WEE_CENTER);
}

void wee_burrow_draw_acorn(int x, int y) {
    wee_draw_sprite(x, y, &things_sprite, ACORN, 0);
}

static int platform_frame(const burrow_state *game, int thing, const wee_object *it) {
    bool is_going = !wee_burrow_place(game, thing, game->clock + WARNING_TICKS).width;
    if (it->type == OBJECT_GLIMMER) {
        bool is_gone = !wee_burrow_place(game, thing, game->clock).width;
        return is_gone || (is_going && game->clock / 8 % 2) ? FADED_GLIMMER : GLIMMER;
    }
    return it->type == OBJECT_LIFT ? LIFT : is_going ? CRACKED_PLANK : PLANK;
}

static int frame_of(const burrow_state *game, int thing, const wee_object *it) {
    int beat = game->clock / FLAP_TICKS % 2;
    switch (it->type) {
    case OBJECT_BEETLE:
        return BEETLE + beat;
    case OBJECT_URCHIN:
        return URCHIN + beat;
    case OBJECT_BAT:
        return BAT + beat;
    case OBJECT_EMBER:
        return EMBER + beat;
    case OBJECT_KEY:
        return KEY;
    case OBJECT_ACORN:
        return ACORN;
    case OBJECT_SIGN:
        return SIGN;
    case OBJECT_LANTERN:
        return thing <= game->lantern ? LIT_LANTERN + beat : LANTERN;
    default:
        return platform_frame(game, thing, it);
    }
}

static void draw_thing(const burrow_state *game, int thing, const wee_object *it) {
    wee_box box = wee_burrow_place(game, thing, game->clock);
    if (it->type == OBJECT_DOOR) {
        wee_draw_sprite(box.x, box.y, &door_sprite, 0, 0);
        return;
    }
    bool goes_left = wee_burrow_place(game, thing, game->clock + 6).x < box.x;
    int width = it->type == OBJECT_GLIMMER ? it->width : box.width;
    int y = box.y + wee_max(box.height - CELL, 0);
    int frame = frame_of(game, thing, it);
    for (int x = box.x; x < box.x + width; x += CELL) {
        wee_draw_sprite(x, y, &things_sprite, frame, goes_left ? WEE_FLIP : 0);
    }
}

static void draw_puff(const burrow_puff *puff) {
    int age = BURROW_PUFF_TICKS - puff->ticks;
    for (int side = -1; side <= 1 && puff->ticks > 0; side += 2) {
        int x = puff->x + side * (2 + age / 6), size = puff->ticks > BURROW_PUFF_TICKS / 2 ? 2 : 1;
        wee_fill_rect(x, puff->y - age / 10 - 1, size, size,
                      puff->is_sparkle ? WEE_YELLOW : WEE_WHITE);
        if (puff->is_sparkle) {
            wee_fill_rect(puff->x, puff->y + side * (2 + age / 5) - 2, size, size, WEE_WHITE);
        }
    }
}

static int pose_of(const burrow_state *game) {
    const burrow_mole *mole = &game->mole;
    if (game->scene == BURROW_FAINTING) {
        return BURROW_FAINTS;
    }
    if (mole->digging > 0 || mole->grip) {
        return BURROW_DIGS + mole->digging / 8 % 2;
    }
    if (game->scene == BURROW_PLAYING && !(mole->body.hit & WEE_HIT_FLOOR)) {
        return mole->body.dy < 0 ? BURROW_RISES : BURROW_FALLS;
    }
    return mole->body.dx ? BURROW_RUNS + game->clock / 10 % 4 : BURROW_STANDS;
}

static void draw_hero(const burrow_state *game) {
    wee_box box = game->mole.body.box;
    int ticks = game->scene == BURROW_FAINTING ? game->scene_ticks : 0;
    int tumble = ticks * ticks / 64 - ticks * 3 / 4; /* it is thrown up, and then falls away */
    wee_burrow_draw_mole(box.x + box.width / 2, box.y + box.height + tumble, pose_of(game),
                         game->mole.facing < 0 ? WEE_FLIP : 0);
}

/* Some go behind the tiles, so that a sham wall hides its acorn and lava its embers. */
static void draw_things(const burrow_state *game, int left, bool are_behind) {
    const wee_map *map = wee_burrow_map(game->level);
    for (int thing = 0; thing < map->object_count; thing++) {
        const wee_object *it = &map->objects[thing];
        bool is_in_view = it->x < left + wee_width() && it->x + it->width > left;
        bool is_behind = it->type == OBJECT_ACORN || it->type == OBJECT_EMBER;
        if (is_in_view && it->type != OBJECT_TRAIL && is_behind == are_behind) {
            draw_thing(game, thing, it);
        }
    }
}

void wee_burrow_draw_level(const burrow_state *game) {
    const wee_map *map = wee_burrow_map(game->level);
    int width = map->columns * CELL, height = map->rows * CELL;
    int left =
        wee_clamp(wee_floor(game->camera_x) - wee_width() / 2 + CELL, 0, width - wee_width());
    int top =
        wee_min(wee_max(wee_floor(game->camera_y) - wee_height() / 2, 0), height - wee_height());
    int look = game->level / BURROW_LEVELS_A_LOOK;
    wee_burrow_draw_backdrop(look, left,
                             wee_height() * 3 / 4 + (height - wee_height() - top) / PARALLAX);
    if (top < 0 && look > 0) {
        wee_fill_rect(0, 0, wee_width(), -top, DARK_EARTH);
    }
    wee_origin(-left, -top);
    draw_things(game, left, true);
    wee_draw_map(0, 0, map, &game->changes, WEE_ALL_LAYERS);
    draw_things(game, left, false);
    draw_hero(game);
    for (int i = 0; i < BURROW_PUFFS; i++) {
        draw_puff(&game->puffs[i]);
    }
    wee_origin(0, 0);
}
