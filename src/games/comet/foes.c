/* The stages, and how each breed of foe flies. A stage is a Tiled map that is flown from its foot
 * to its top, so a wave looks there as it will on the screen. */
#include "art/art.h"
#include "comet.h"

enum { ENTRY = -WEE_FIXED(5), GUNNER_STAY = WEE_MS(5000), DIVER_STAY = WEE_MS(1400) };

/* Sets its speed down the screen, in hundredths of a pixel a tick. */
static void sink(comet_foe *foe, int hundredths) {
    foe->at.dy = comet_down(WEE_RATIO(1, 100) * hundredths);
}

static bool is_above(const comet_foe *foe, int fifths) {
    return foe->at.y < WEE_FIXED(wee_height()) * fifths / 5;
}

static void fly_dart(comet_state *game, comet_foe *foe) {
    sink(foe, 42 + 6 * game->stage);
}

static void fly_weaver(comet_state *game, comet_foe *foe) {
    sink(foe, 26);
    foe->at.dx = foe->lane + comet_across(wee_sin(foe->age * 3 / 2) * 18) - foe->at.x;
    if (game->stage > 0 && foe->age == WEE_MS(900)) {
        wee_comet_fire(game, &foe->at, 0, false);
    }
}

/* It hovers, lines up on the ship, and drops. */
static void fly_diver(comet_state *game, comet_foe *foe) {
    bool is_diving = foe->age > DIVER_STAY;
    wee_fixed most = comet_across(WEE_RATIO(1, 3));
    sink(foe, is_diving ? 110 : is_above(foe, 1) ? 40 : 0);
    foe->at.dx = is_diving ? 0 : wee_clamp(game->x - foe->at.x, -most, most);
}

static void fly_gunner(comet_state *game, comet_foe *foe) {
    sink(foe, is_above(foe, 1) || foe->age > GUNNER_STAY ? 35 : 0);
    if (foe->age % WEE_MS(1500) == WEE_MS(900)) {
        wee_comet_fire(game, &foe->at, 0, true);
    }
}

static void fly_rock(comet_state *game, comet_foe *foe) {
    (void)game;
    sink(foe, 22);
}

static void fly_pod(comet_state *game, comet_foe *foe) {
    (void)game;
    sink(foe, 16);
    foe->at.dx = comet_across(wee_sin(foe->age + 90) / 8);
}

const wee_map *wee_comet_map(int stage) {
    static const wee_map *const maps[COMET_STAGES] = {&belt_map, &station_map, &tail_map};
    return maps[stage];
}

const comet_breed *wee_comet_breed(int kind) {
    static const comet_breed breeds[] = {
        /* health, points, radius, frame, flight */
        [OBJECT_DART] = {1, 10, 4, 0, fly_dart},   [OBJECT_WEAVER] = {2, 20, 4, 2, fly_weaver},
        [OBJECT_DIVER] = {2, 30, 4, 4, fly_diver}, [OBJECT_GUNNER] = {6, 60, 5, 6, fly_gunner},
        [OBJECT_ROCK] = {8, 20, 5, 8, fly_rock},   [OBJECT_POD] = {2, 50, 5, 10, fly_pod},
    };
    return &breeds[kind];
}

void wee_comet_add_foe(comet_state *game, int kind, wee_fixed x, wee_fixed y, int gift) {
    for (comet_foe *foe = game->foes; foe < game->foes + COMET_FOES_MAX; foe++) {
        if (!foe->at.kind) {
            *foe = (comet_foe){
                {kind, x, y, 0, 0}, wee_comet_breed(kind)->health, .gift = gift, .lane = x};
            return;
        }
    }
}

void wee_comet_call_wave(comet_state *game) {
    const wee_map *map = wee_comet_map(game->stage);
    int line = map->rows * map->cell_height - game->travelled / COMET_SCROLL_TICKS;
    if (game->travelled % COMET_SCROLL_TICKS != 0) {
        return;
    }
    for (int i = 0; i < map->object_count; i++) {
        const wee_object *it = &map->objects[i];
        if (it->y == line) {
            int x = it->x + it->width / 2;
            x = game->is_mirrored ? map->columns * map->cell_width - x : x;
            wee_comet_add_foe(game, it->type, comet_across(WEE_ONE) * x, ENTRY,
                              it->properties[PROPERTY_GIFT].number);
        }
    }
}

void wee_comet_fly_foes(comet_state *game) {
    for (comet_foe *foe = game->foes; foe < game->foes + COMET_FOES_MAX; foe++) {
        const comet_breed *breed = wee_comet_breed(foe->at.kind);
        if (breed->fly) {
            foe->age++;
            foe->flash = wee_max(foe->flash - 1, 0);
            breed->fly(game, foe);
            wee_comet_move(&foe->at, 1);
        }
    }
}
