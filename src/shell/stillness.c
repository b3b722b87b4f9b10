#include "stillness.h"

#include "../gfx/canvas.h"

enum {
    /* Anything that blinks or moves more often than this is drawn in every tick. Each change also
     * costs this much stillness, so one now and then, such as a card's next hint, does not end it.
     */
    STILL_TICKS = WEE_MS(750),
    GLANCE_TICKS = WEE_MS(500), /* between frames of a still picture */
    SAMPLE_FRAMES = 7, /* of a moving one, for each that is compared; few things repeat so */
};

static struct {
    bool lively;
    int still_ticks, ticks_to_glance, frames_to_sample;
    uint32_t hash;
} picture;

bool wee_stillness_tick(bool lively, bool blank) {
    picture.lively = lively;
    picture.still_ticks = lively ? 0 : wee_min(picture.still_ticks + 1, 2 * STILL_TICKS);
    if (lively || (picture.still_ticks < STILL_TICKS && !blank)) {
        picture.ticks_to_glance = GLANCE_TICKS;
        return true;
    }
    picture.ticks_to_glance = (picture.ticks_to_glance + GLANCE_TICKS - 1) % GLANCE_TICKS;
    return picture.ticks_to_glance == 0 && !blank;
}

void wee_stillness_see_frame(void) {
    if (picture.lively || (picture.still_ticks < STILL_TICKS && picture.frames_to_sample-- > 0)) {
        return;
    }
    picture.frames_to_sample = SAMPLE_FRAMES - 1;
    const wee_canvas *canvas = wee_canvas_get();
    uint32_t hash = 0;
    for (int i = 0; i < canvas->stride * canvas->rows; i++) {
        hash = hash * 31 + canvas->words[i];
    }
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        hash = hash * 31 + canvas->palette[color];
    }
    if (hash != picture.hash) {
        picture.still_ticks = wee_max(picture.still_ticks - STILL_TICKS, 0);
    }
    picture.hash = hash;
}
