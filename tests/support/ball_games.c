#include "support/ball_games.h"

#include "gfx/canvas.h"
#include "runtime/input.h"
#include "support/test.h"

void hold_for(wee_buttons contacts, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig_tick(contacts);
    }
}

static int pixel(int x, int y) {
    return wee_canvas_read(wee_canvas_frame(WEE_FRAME_DRAWN), x, y);
}

wee_color drawn_pixel(int x, int y) {
    rig_draw();
    return pixel(x, y);
}

uint32_t drawn_outside(const wee_court *court) {
    uint32_t sum = 0;
    rig_draw();
    for (int y = 0; y < wee_height(); y++) {
        int first = y < court->top - court->wall ? 0 : court->right + court->wall;
        for (int x = first; x < wee_width(); x++) {
            sum = sum * 31 + (uint32_t)pixel(x, y);
        }
    }
    return sum;
}

void autoplay_checked(const char *(*invariants)(const void *state), const void *state) {
    rig_autoplay();
    const char *broken = invariants(state);
    if (broken) {
        fail_msg("%s, at tick %d on %dx%d", broken, wee_ticks(), wee_width(), wee_height());
    }
    assert_true(wee_input_held_ticks(WEE_LEFT | WEE_RIGHT) <= 2);
    assert_true(wee_input_held_ticks(WEE_A) <= 2);
}
