/* Makes each drawing call between two callgrind requests, for drawing.sh to count. */
#include <stdio.h>
#include <valgrind/callgrind.h>

#include "bench/drawing_cases.h"
#include "bench/scenes.h"
#include "gfx/canvas.h"

/* Enough that the requests themselves round to nothing. */
enum { REPEATS = 64 };
enum { SCENE_FRAMES = 3000 };

typedef struct position {
    const char *name;
    int x, y;
} position;

/* On a word and a page; across both; and over the screen's top left corner. */
static const position positions[] = {{"aligned", 8, 8}, {"unaligned", 5, 13}, {"clipped", -2, -2}};

static void report(const char *name, const char *variant, int calls) {
    char label[96];
    snprintf(label, sizeof label, "%s/%s %s %d", name, variant, wee_has_color() ? "color" : "mono",
             calls);
    CALLGRIND_DUMP_STATS_AT(label);
}

static void count_call(const drawing_case *call, position at) {
    call->draw(at.x, at.y); /* the first call of a library function also links it */
    CALLGRIND_TOGGLE_COLLECT;
    for (int i = 0; i < REPEATS; i++) {
        call->draw(at.x, at.y);
    }
    CALLGRIND_TOGGLE_COLLECT;
    report(call->name, at.name, REPEATS);
}

static void count_scene(const scene *shown) {
    scene_seed(1);
    shown->start();
    for (int tick = 0; tick < SCENE_FRAMES; tick++) {
        shown->update(tick);
        CALLGRIND_TOGGLE_COLLECT;
        shown->draw(tick);
        CALLGRIND_TOGGLE_COLLECT;
    }
    report("frame", shown->name, SCENE_FRAMES);
}

static void count_calls(int width, int height, bool color) {
    wee_canvas_open(width, height, color);
    for (const drawing_case *call = drawing_cases; call->name; call++) {
        for (size_t i = 0; i < sizeof positions / sizeof positions[0]; i++) {
            count_call(call, positions[i]);
        }
    }
    for (int i = 0; i < PLAIN_SCENES; i++) {
        count_scene(&plain_scenes[i]);
    }
}

int main(void) {
    count_calls(128, 64, false);
    count_calls(128, 160, true);
    return 0;
}
