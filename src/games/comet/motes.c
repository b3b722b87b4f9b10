/* The small things that fly in straight lines. */
#include <stdlib.h>

#include "comet.h"

enum { MARGIN = WEE_FIXED(6), SPARK_SPEED = WEE_RATIO(50, 100), SPARK_GAIN = WEE_RATIO(6, 100) };

void wee_comet_add(comet_mote *motes, int count, comet_mote mote) {
    for (int i = 0; i < count; i++) {
        if (!motes[i].kind) {
            motes[i] = mote;
            return;
        }
    }
}

void wee_comet_move(comet_mote *motes, int count) {
    const wee_fixed right = WEE_FIXED(wee_width()) + MARGIN;
    const wee_fixed bottom = WEE_FIXED(wee_height()) + MARGIN;
    for (comet_mote *mote = motes; mote < motes + count; mote++) {
        if (mote->kind) {
            mote->x += mote->dx;
            mote->y += mote->dy;
            bool is_gone =
                mote->x < -MARGIN || mote->x > right || mote->y < -MARGIN || mote->y > bottom;
            mote->kind = is_gone ? 0 : mote->kind;
        }
    }
}

bool wee_comet_is_near(const comet_mote *mote, wee_fixed x, wee_fixed y, int across, int down) {
    return mote->kind && abs(mote->y - y) <= WEE_FIXED(down) &&
           abs(mote->x - x) <= WEE_FIXED(across);
}

/* Every spark falls at one speed, and they differ in their drift. So on any shape of screen a fan
 * arrives together, with gaps as wide. */
void wee_comet_fire(comet_state *game, const comet_mote *from, int degrees, bool is_aimed) {
    wee_fixed speed = SPARK_SPEED + SPARK_GAIN * game->stage, dy = comet_down(speed);
    wee_fixed drop = comet_ship_y() - from->y;
    if (drop < WEE_FIXED(wee_height()) / 3) {
        return; /* too close to be dodged */
    }
    wee_fixed aim = is_aimed ? wee_mul(dy, wee_div(game->x - from->x, drop)) : 0;
    wee_comet_add(
        game->sparks, COMET_SPARKS_MAX,
        (comet_mote){COMET_PLAIN, from->x, from->y, aim + wee_mul(speed, wee_sin(degrees)), dy});
}
