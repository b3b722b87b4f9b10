/* What Burrow shows round its levels: the title, signs, the cards between levels and the ending. */
#include <stdio.h>

#include "art/art.h"
#include "burrow.h"

enum {
    READING_REACH = 20, /* pixels from a sign */
    GROUND = 8,         /* pixels in a tile of it */
    CURTAIN_TICKS = WEE_MS(400),
    LINE_TICKS = WEE_MS(3000), /* for each line of the ending */
    FINDS_TICKS = WEE_MS(1500),
};

enum { EARTH_FRAME = 0, TURF_FRAME = 1, GEM_FRAME = 96 }; /* on the sheet of tiles */

static bool has_acorn(int level) {
    return wee_recall(BURROW_MEMORY_ACORNS) >> level & 1;
}

static int count_acorns(void) {
    int count = 0;
    for (int level = 0; level < BURROW_LEVELS; level++) {
        count += has_acorn(level);
    }
    return count;
}

static const char *title_of(int level) {
    return wee_burrow_map(level)->properties[PROPERTY_TITLE].text;
}

static void draw_note(int y, const char *text) {
    int width = wee_min(wee_text_width(text, WEE_SMALL), wee_width() - 6);
    int left = wee_width() / 2 - width / 2;
    int height = wee_wrap_text(0, 0, width, text, WEE_WHITE, WEE_SMALL | WEE_MEASURE);
    wee_fill_rect(left - 3, y, width + 6, height + 6, WEE_BLACK);
    wee_rect(left - 3, y, width + 6, height + 6, WEE_PEACH);
    wee_wrap_text(wee_width() / 2, y + 3, width, text, WEE_WHITE, WEE_SMALL | WEE_CENTER);
}

static void draw_sign_in_reach(const burrow_state *game) {
    const burrow_view view = wee_burrow_look_around(game, READING_REACH);
    for (int i = 0; i < view.count; i++) {
        const wee_object *thing = &view.map->objects[view.things[i]];
        if (thing->type == OBJECT_SIGN) {
            draw_note(wee_height() / 16, thing->properties[PROPERTY_TEXT].text);
        }
    }
}

/* It shows only after a find, as anything that stays put costs time while the level scrolls. */
static void draw_finds(const burrow_state *game) {
    if (game->found_at == 0 || game->clock - game->found_at > FINDS_TICKS) {
        return;
    }
    int y = wee_height() - 9;
    wee_fill_rect(0, y - 1, has_acorn(game->level) ? 33 : 23, 10, WEE_BLACK);
    wee_draw_sprite(0, y, &tiles_tiles, GEM_FRAME, 0);
    wee_number(10, y + 1, game->gems, WEE_WHITE, 0);
    if (has_acorn(game->level)) {
        wee_burrow_draw_acorn(24, y);
    }
}

/* Black closes in from above and below: 0 is open, and CURTAIN_TICKS shut. */
static void draw_curtains(int ticks) {
    int height = wee_clamp(ticks, 0, CURTAIN_TICKS) * (wee_height() + 1) / (2 * CURTAIN_TICKS);
    wee_fill_rect(0, 0, wee_width(), height, WEE_BLACK);
    wee_fill_rect(0, wee_height() - height, wee_width(), height, WEE_BLACK);
}

static void draw_arrival(const burrow_state *game) {
    int ticks_left = BURROW_SCENE_TICKS - game->scene_ticks;
    draw_curtains(ticks_left);
    if (ticks_left >= CURTAIN_TICKS) {
        char text[48];
        (void)snprintf(text, sizeof text, "%d-%d\n%s", game->level / BURROW_LEVELS_A_LOOK + 1,
                       game->level % BURROW_LEVELS_A_LOOK + 1, title_of(game->level));
        wee_wrap_text(wee_width() / 2, wee_height() / 2 - 10, wee_width(), text, WEE_WHITE,
                      WEE_CENTER);
    }
}

static void draw_departure(const burrow_state *game) {
    draw_curtains(game->scene_ticks);
    if (game->scene_ticks >= CURTAIN_TICKS) {
        char text[48];
        (void)snprintf(text, sizeof text, "%d gems\nScore %d\n%s", game->gems, wee_score(),
                       has_acorn(game->level) ? "Acorn found" : "No acorn");
        wee_text(wee_width() / 2, wee_height() / 2 - 12, text, WEE_YELLOW, WEE_CENTER);
    }
}

/* Returns the y of the top of the ground. */
static int draw_meadow(int travelled, int depth) {
    int ground = wee_height() - depth;
    wee_burrow_draw_backdrop(0, travelled, ground);
    for (int y = ground; y < wee_height(); y += GROUND) {
        for (int x = -(travelled % GROUND); x < wee_width(); x += GROUND) {
            wee_draw_sprite(x, y, &tiles_tiles, y == ground ? TURF_FRAME : EARTH_FRAME, 0);
        }
    }
    return ground;
}

/* The mole walks up to its door, where the family is hopping, and piles up the acorns. */
static void draw_home(const burrow_state *game) {
    int ground = draw_meadow(0, wee_height() / 6), door = wee_width() * 2 / 3;
    int x = wee_min(game->scene_ticks / 4 - 8, door - 30);
    wee_draw_sprite(door, ground - door_sprite.height, &door_sprite, 0, 0);
    for (int i = 0; i < 3; i++) {
        int hop = wee_floor(wee_sin((wee_ticks() % 60 * 3 + i * 60) % 180) * 5);
        wee_burrow_draw_mole(door - 17 + i * 11 + i / 2 * 17, ground - hop, BURROW_RISES, WEE_FLIP);
    }
    for (int i = 0; i < wee_min(count_acorns(), game->scene_ticks / 30 - 10); i++) {
        wee_burrow_draw_acorn(1 + i % 4 * 6 + i / 4 % 2 * 3, ground - 8 - i / 4 * 5);
    }
    wee_burrow_draw_mole(x, ground, x < door - 30 ? BURROW_RUNS + x / 3 % 4 : BURROW_STANDS, 0);
    char found[40];
    (void)snprintf(found, sizeof found, "With %d of %d acorns", count_acorns(), BURROW_LEVELS);
    const char *lines[] = {"Home at last", found,
                           count_acorns() == BURROW_LEVELS ? "A feast all winter!"
                                                           : "The rest are still out there",
                           "The end"};
    if (wee_current_phase() == WEE_PLAY) {
        draw_note(wee_height() / 12, lines[wee_min(game->scene_ticks / LINE_TICKS, 3)]);
    }
}

void wee_burrow_draw(const void *state) {
    const burrow_state *game = state;
    if (game->scene == BURROW_HOME) {
        draw_home(game);
        return;
    }
    wee_burrow_draw_level(game);
    if (game->scene == BURROW_ARRIVING) {
        draw_arrival(game);
    } else if (game->scene == BURROW_LEAVING) {
        draw_departure(game);
    } else {
        draw_sign_in_reach(game);
        draw_finds(game);
    }
}

void wee_burrow_draw_title(const void *state) {
    const burrow_state *game = state;
    const wee_sprite *logo = &logo_sprite;
    logo = wee_width() < logo->width || wee_height() < 64 ? &small_logo_sprite : logo;
    int depth = wee_height() < 64 ? GROUND : wee_height() < 100 ? 20 : 40;
    int ground = draw_meadow(wee_ticks() / 4, depth);
    wee_draw_sprite(wee_width() / 2, (ground - logo->height - 12) / 4, logo, 0, WEE_CENTER);
    wee_burrow_draw_mole(wee_width() / 2, ground, BURROW_RUNS + wee_ticks() / 14 % 4,
                         ground >= 80 ? WEE_DOUBLE : 0);

    char text[64];
    bool has_choice = wee_recall(BURROW_MEMORY_FURTHEST) > 0;
    int y = wee_height() - (depth == GROUND ? GROUND : depth / 2 + 8);
    (void)snprintf(text, sizeof text, "< %d-%d %s >", game->level / BURROW_LEVELS_A_LOOK + 1,
                   game->level % BURROW_LEVELS_A_LOOK + 1,
                   wee_width() < 120 ? "" : title_of(game->level));
    draw_note(y, has_choice ? text : "Press A to play");
    if (has_acorn(game->level)) {
        wee_burrow_draw_acorn(wee_width() / 2 + 14, ground - 8);
    }
}
