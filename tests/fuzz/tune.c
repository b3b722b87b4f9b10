/* Any text as a tune, and as text to draw. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "gfx/canvas.h"
#include "runtime/sound.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = memcpy(calloc(size + 1, 1), data, size);
    wee_tune tune;
    if (wee_tune_open(&tune, text)) {
        wee_music(text);
        fuzz_require(wee_music_playing(), "a good tune plays");
        for (int tick = 0; tick < 10 * WEE_TICK_HZ; tick++) {
            int hz = wee_sound_tick();
            fuzz_require(hz == 0 || (hz >= 100 && hz <= 8000), "a buzzer can play each note");
        }
        wee_sound_stop();
    } else {
        fuzz_require(tune.next >= text && tune.next <= text + size, "a fault has a place");
    }
    wee_canvas_open(128, 64, size % 2);
    wee_wrap_text(-9, -3, (int)size % 150, text, WEE_WHITE, (wee_style)size);
    wee_draw_choices((wee_box){0, 0, 128, 64}, text, (int)size % 5, WEE_WHITE, (wee_style)size);
    free(text);
    return 0;
}
