/* Comet's autopilot: it weighs places to left and right by what would hit the ship on the way
 * there, and by how near they are to something worth having or shooting. */
#include <stdlib.h>

#include "comet.h"

enum { HORIZON = WEE_MS(700), GLANCE = 4, PLACES = 7, PLACE_GAP = WEE_FIXED(4), DANGER = 40000 };

/* The sooner it would hit a ship that moves to `goal`, the greater. */
static int danger_of(const comet_state *game, const comet_mote *mote, int radius, wee_fixed goal) {
    wee_fixed gap = comet_ship_y() - mote->y, reach = WEE_FIXED(radius);
    if (!mote->kind || mote->dy <= 0 || gap < -reach) {
        return 0;
    }
    int last = wee_min((gap + reach) / mote->dy, HORIZON);
    for (int ticks = wee_max((gap - reach) / mote->dy, 0); ticks <= last; ticks += GLANCE) {
        wee_fixed most = comet_across(COMET_SHIP_SPEED) * ticks * (1 + wee_button_count()) / 3;
        wee_fixed ship = game->x + wee_clamp(goal - game->x, -most, most);
        if (abs(mote->x + mote->dx * ticks - ship) <= reach) {
            return DANGER / (ticks + 20);
        }
    }
    return 0;
}

static wee_fixed choose_mark(const comet_state *game) {
    for (int i = 0; i < COMET_GIFTS_MAX; i++) {
        if (game->gifts[i].kind) {
            return game->gifts[i].x;
        }
    }
    const comet_foe *lowest = game->boss.at.kind ? &game->boss : NULL;
    for (const comet_foe *foe = game->foes; foe < game->foes + COMET_FOES_MAX; foe++) {
        bool is_in_range = foe->at.kind && foe->at.y < comet_ship_y() * 2 / 3;
        if (is_in_range && (!lowest || foe->gift || (!lowest->gift && foe->at.y > lowest->at.y))) {
            lowest = foe;
        }
    }
    return lowest ? lowest->at.x : WEE_FIXED(wee_width()) / 2;
}

static int cost_of(const comet_state *game, wee_fixed goal, wee_fixed mark) {
    int cost = wee_floor(abs(goal - mark));
    for (int i = 0; i < COMET_SPARKS_MAX; i++) {
        cost += danger_of(game, &game->sparks[i], COMET_SHIP_RADIUS + 3, goal);
    }
    for (const comet_foe *foe = game->foes; foe < game->foes + COMET_FOES_MAX; foe++) {
        cost += danger_of(game, &foe->at, wee_comet_breed(foe->at.kind)->radius + 4, goal);
    }
    return cost;
}

wee_buttons wee_comet_autopilot(const void *state) {
    const comet_state *game = state;
    wee_fixed mark = choose_mark(game);
    int best = 0, least = cost_of(game, game->x, mark);
    for (int place = -PLACES; place <= PLACES; place++) {
        wee_fixed goal = game->x + place * PLACE_GAP;
        bool is_on_screen = goal > PLACE_GAP && goal < WEE_FIXED(wee_width()) - PLACE_GAP;
        int cost = is_on_screen ? cost_of(game, goal, mark) + abs(place) : INT32_MAX;
        if (cost < least) {
            least = cost;
            best = place;
        }
    }
    if (wee_button_count() == 1) {
        return best * game->way <= 0 && !wee_held(WEE_A) ? WEE_A : 0;
    }
    return best < 0 ? WEE_LEFT : best > 0 ? WEE_RIGHT : 0;
}
