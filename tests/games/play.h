/* Playing whole games on the rig. */
#ifndef TESTS_GAMES_PLAY_H
#define TESTS_GAMES_PLAY_H

#include "runtime/stage.h"
#include "support/rig.h"
#include "support/test.h"
#include "weecade_system.h"

/* Returns the state, with the title behind it and every button up. */
static inline void *begin(const wee_game *game, rig_options options) {
    void *state = rig_open(game, options);
    while (wee_current_phase() == WEE_TITLE) {
        rig_autoplay();
    }
    rig_tick(0);
    rig_tick(0);
    return state;
}

static inline void hold(wee_buttons buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig_tick(buttons);
    }
}

static inline void tap(wee_buttons buttons) {
    hold(buttons, 2);
    hold(0, 2);
}

/* Draws now and then, so that the sanitizers see that too. */
static inline wee_phase autoplay_to_the_end(int most_seconds) {
    for (int tick = 0; tick < most_seconds * WEE_TICK_HZ && wee_current_phase() <= WEE_PLAY;
         tick++) {
        rig_autoplay();
        if (tick % 97 == 0) {
            rig_draw();
        }
    }
    rig_draw();
    return wee_current_phase();
}

#endif
