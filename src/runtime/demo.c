#include "demo.h"

#include <string.h>

#include "../gfx/canvas.h"
#include "input.h"
#include "labels.h"
#include "sound.h"
#include "stage.h"

enum {
    WAIT_TICKS = WEE_MS(12000),
    SHOW_TICKS = WEE_MS(22000),
    SHOWINGS = 3, /* by then an idle screen is about to go blank */
    BLINK_TICKS = WEE_MS(1000),
};

static struct demo {
    unsigned opening; /* the stage's count of them, so that it lapses with its game */
    int ticks;        /* since the title was last disturbed */
    bool is_on;
    wee_stage_course course;
    uint32_t title_palette[WEE_COLORS];
} demo;

static void trade_bytes(void *first, void *second, size_t size) {
    uint8_t *a = first, *b = second, held[64];
    for (size_t done = 0, count; done < size; done += count) {
        count = size - done < sizeof held ? size - done : sizeof held;
        memcpy(held, a + done, count);
        memcpy(a + done, b + done, count);
        memcpy(b + done, held, count);
    }
}

static void trade_places(void) {
    const wee_stage_memory *memory = wee_stage_get_memory();
    trade_bytes(memory->bytes, memory->copy, memory->size);
    trade_bytes(wee_stage_get_course(), &demo.course, sizeof demo.course);
    wee_input_trade_places();
}

static void begin(void) {
    const wee_stage_memory *memory = wee_stage_get_memory();
    memcpy(memory->copy, memory->bytes, memory->size);
    memcpy(demo.title_palette, wee_canvas_chosen_palette(), sizeof demo.title_palette);
    demo.course = *wee_stage_get_course();
    demo.course.random += (uint32_t)demo.course.ticks; /* or it would give the next game away */
    demo.course.is_demo = true;
    demo.is_on = true;
    wee_buttons controls = wee_input_controls();
    wee_input_trade_places();
    wee_input_open(controls);
    wee_input_trade_places();
}

static void end(void) {
    if (demo.is_on && demo.opening == wee_stage_openings()) {
        wee_canvas_set_palette(demo.title_palette);
    }
    demo.is_on = false;
}

void wee_demo_stop(void) {
    end();
    demo.ticks = 0;
    demo.opening = wee_stage_openings();
}

static void play(void) {
    const wee_sound_state sound = *wee_sound_get_state();
    trade_places();
    wee_input_tick((wee_input){.down = wee_stage_autopilot()});
    wee_stage_tick();
    trade_places();
    *wee_sound_get_state() = sound;
}

void wee_demo_tick(void) {
    if (demo.opening != wee_stage_openings() || wee_current_phase() != WEE_TITLE ||
        !wee_stage_game()->autopilot || wee_input_stirred() || wee_input_may_pause()) {
        wee_demo_stop();
        return;
    }
    demo.ticks = wee_min(demo.ticks + 1, SHOWINGS * (WAIT_TICKS + SHOW_TICKS));
    int into_showing = demo.ticks % (WAIT_TICKS + SHOW_TICKS) - WAIT_TICKS;
    if (into_showing == 0) {
        begin();
    }
    if (into_showing < 0 || demo.course.phase > WEE_PLAY) {
        end();
    } else if (demo.is_on) {
        play();
    }
}

bool wee_demo_draw(void) {
    if (!demo.is_on || demo.opening != wee_stage_openings() || demo.course.phase == WEE_TITLE) {
        return false;
    }
    trade_places();
    wee_stage_draw(true);
    trade_places();
    wee_canvas_lock(false);
    if (demo.ticks / BLINK_TICKS % 2) {
        wee_draw_labels(wee_height() * 5 / 8, &(wee_label){"DEMO", WEE_WHITE, WEE_SMALL}, 1);
    }
    return true;
}
