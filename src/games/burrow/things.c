/* The levels, and where each thing on them is. A thing that moves keeps within the rectangle that
 * it has in Tiled. */
#include "art/art.h"
#include "burrow.h"

enum {
    CREATURE = 8, /* pixels across and down */
    LIFT_WIDTH = 24,
    PLATFORM_HEIGHT = 4,
    CRUMBLE_TICKS = WEE_MS(550),
    REGROW_TICKS = WEE_MS(2500),
    EMBER_TICKS = WEE_MS(2600),
    GLIMMER_TICKS = WEE_MS(3000),
};

const wee_map *wee_burrow_map(int level) {
    static const wee_map *const maps[BURROW_LEVELS] = {
        &meadow1_map, &meadow2_map, &meadow3_map, &meadow4_map, &meadow5_map, &meadow6_map,
        &mine1_map,   &mine2_map,   &mine3_map,   &mine4_map,   &mine5_map,   &mine6_map,
        &deep1_map,   &deep2_map,   &deep3_map,   &deep4_map,   &deep5_map,   &deep6_map,
    };
    return maps[level];
}

/* From 0 to `span` and back, at a pixel in `ticks`. */
static int to_and_fro(int span, int clock, int ticks) {
    int along = span > 0 ? clock / ticks % (2 * span) : 0;
    return along < span ? along : 2 * span - along;
}

/* The same with a gentle turn at each end. */
static int swing(int span, int degrees) {
    return wee_floor((WEE_ONE - wee_sin(degrees % 360 + 90)) / 2 * span + WEE_ONE / 2);
}

wee_box wee_burrow_place(const burrow_state *game, int thing, int clock) {
    const wee_object *it = &wee_burrow_map(game->level)->objects[thing];
    wee_box box = {it->x, it->y, it->width, it->height};
    /* The ticks since it was taken, flattened or first stood on, or -1. */
    int spent = game->spent_at[thing] ? clock - game->spent_at[thing] : -1;
    int time = clock + WEE_MS(it->properties[PROPERTY_HEAD_START].number);
    int across = it->width - CREATURE, down = it->height - CREATURE;
    switch (it->type) {
    case OBJECT_BEETLE:
    case OBJECT_URCHIN:
        box = (wee_box){it->x + to_and_fro(across, time, 6), it->y + down, CREATURE, CREATURE};
        break;
    case OBJECT_BAT:
        box = (wee_box){it->x + swing(across, time), it->y + swing(down, time), CREATURE, CREATURE};
        break;
    case OBJECT_EMBER: /* it leaps for half of its time, and lies in the lava for the rest */
        box.y +=
            it->height - wee_floor(wee_sin(time % EMBER_TICKS * 360 / EMBER_TICKS) * it->height);
        box.height = CREATURE;
        box.width = box.y < it->y + it->height ? CREATURE : 0;
        break;
    case OBJECT_LIFT:
        box = (wee_box){it->x + swing(it->width - LIFT_WIDTH, time * 2 / 3),
                        it->y + swing(down, time * 2 / 3), LIFT_WIDTH, PLATFORM_HEIGHT};
        break;
    case OBJECT_GLIMMER:
        box.width = time % GLIMMER_TICKS < GLIMMER_TICKS * 2 / 3 ? box.width : 0;
        break;
    case OBJECT_CRUMBLE:
        box.width = spent >= CRUMBLE_TICKS && spent < REGROW_TICKS ? 0 : box.width;
        return box;
    default:
        break;
    }
    box.width = spent < 0 ? box.width : 0;
    return box;
}

bool wee_burrow_is_on_the_way(const wee_object *thing) {
    return thing->type != OBJECT_BEETLE && thing->type != OBJECT_URCHIN &&
           thing->type != OBJECT_BAT && thing->type != OBJECT_EMBER && thing->type != OBJECT_SIGN;
}

burrow_view wee_burrow_look_around(const burrow_state *game, int reach) {
    burrow_view view = {game, wee_burrow_map(game->level), .count = 0};
    int x = game->mole.body.box.x;
    for (int i = 0; i < view.map->object_count && view.count < BURROW_NEAR_MAX; i++) {
        const wee_object *thing = &view.map->objects[i];
        bool matters = thing->type != OBJECT_TRAIL || i == game->mole.reached + 1;
        if (matters && thing->x < x + reach && thing->x + thing->width > x - reach) {
            view.things[view.count++] = (uint8_t)i;
        }
    }
    return view;
}
