#include "stage.h"

#include <string.h>

#include "../gfx/canvas.h"
#include "cards.h"
#include "checksum.h"
#include "input.h"
#include "sound.h"

enum { END_GUARD_TICKS = WEE_MS(500), AUTOPILOT_TITLE_TICKS = WEE_MS(500) };

/* The `build` of every built-in game: it is the firmware's version that tells theirs apart. */
enum { BUILT_IN = 1 };

static _Alignas(max_align_t) uint8_t own_state[WEE_STATE_MAX];
static uint8_t own_copy[WEE_STATE_MAX];
static uint8_t *state = own_state;
static unsigned openings;

static struct stage {
    wee_stage_options options;
    uint32_t scratch_random;
    /* Frames can be dropped, so nothing that a game does outside a tick may affect it. */
    bool in_tick;
    bool resting;
} stage;

static wee_stage_course course;

static void enter(wee_phase phase) {
    course.phase = phase;
    course.ticks = 0;
}

static void call(void (*function)(void *state)) {
    if (function) {
        stage.in_tick = true;
        function(state);
        stage.in_tick = false;
    }
}

static void start(wee_phase phase) {
    memset(state, 0, stage.options.game->state_size);
    course.score = 0;
    course.best_at_start = wee_best();
    enter(phase);
    wee_music(NULL);
    call(stage.options.game->start);
}

/* Resetting the scores zeroes each game's best without opening the game. No score is above the
 * best, so that is all it takes to find the memories that were reset with it. */
static void follow_score_reset(const wee_game *game) {
    for (int slot = 0; slot < wee_min(game->score_memories, WEE_MEMORIES); slot++) {
        wee_progress_remember(slot, wee_min(wee_recall(slot), wee_best()));
    }
}

void wee_stage_open(const wee_stage_options *options) {
    stage = (struct stage){.options = *options};
    course = (wee_stage_course){.random = options->seed};
    openings++;
    if (!options->memory.bytes) {
        stage.options.memory =
            (wee_stage_memory){own_state, own_copy, options->game->state_size, .build = BUILT_IN};
    }
    state = stage.options.memory.bytes + stage.options.memory.state_at;
    wee_input_set_needs(options->game->needs);
    wee_canvas_set_palette(options->game->palette);
    wee_canvas_lock(true);
    wee_sound_stop();
    follow_score_reset(options->game);
    start(options->game->plays_itself ? WEE_PLAY : WEE_TITLE);
    if (course.phase == WEE_TITLE && options->game->title_music) {
        wee_sound_start_title(options->game->title_music);
    }
}

static bool shows_result(void) {
    return course.phase > WEE_PLAY && course.ticks >= stage.options.game->result_delay;
}

static bool wants_another_game(void) {
    bool past_guard = course.ticks >= END_GUARD_TICKS;
    if (!stage.options.game->restart_with_both) {
        return past_guard && wee_pressed(WEE_ANY);
    }
    /* A button still held from steering is not half of "both". */
    int longest = wee_max(wee_input_held_ticks(WEE_LEFT), wee_input_held_ticks(WEE_RIGHT));
    bool both = wee_input_held_ticks(WEE_LEFT | WEE_RIGHT) == 1 && longest - 1 <= course.ticks;
    return both || (past_guard && wee_pressed(WEE_A));
}

static void begin_play(void) {
    wee_sound_end_title(stage.options.game->title_music);
    enter(WEE_PLAY);
}

static void run_own_title(void *memory) {
    if (stage.options.game->update_title(memory)) {
        begin_play();
    }
}

void wee_stage_tick(void) {
    const wee_game *game = stage.options.game;
    if (course.phase == WEE_TITLE && !game->update_title && wee_pressed(WEE_ANY)) {
        begin_play();
    } else if (shows_result() && wants_another_game()) {
        start(game->update_title ? WEE_TITLE : WEE_PLAY);
        if (game->update_title) {
            wee_input_hide();
        }
    }
    wee_phase phase = course.phase;
    stage.resting = false;
    bool is_own_title = phase == WEE_TITLE && game->update_title;
    call(is_own_title ? run_own_title : phase == WEE_PLAY ? game->update : game->idle);
    if (course.phase == phase) {
        course.ticks = course.ticks < INT32_MAX ? course.ticks + 1 : 0;
    }
}

void wee_stage_draw(bool bare) {
    const wee_game *game = stage.options.game;
    bool own_title = course.phase == WEE_TITLE && game->draw_title;
    wee_canvas_lock(false);
    wee_clear(game->background);
    (own_title ? game->draw_title : game->draw)(state);
    wee_canvas_reset_view();
    if (!bare && course.phase == WEE_TITLE) {
        wee_draw_title_card(game);
    } else if (!bare && shows_result()) {
        wee_draw_end_card(game, course.score > course.best_at_start);
    }
    wee_canvas_lock(true);
}

wee_buttons wee_stage_autopilot(void) {
    const wee_game *game = stage.options.game;
    if (course.phase == WEE_TITLE && course.ticks >= AUTOPILOT_TITLE_TICKS) {
        if (game->update_title) { /* A long press of A chooses on any controls. */
            int held = wee_input_held_ticks(WEE_A);
            bool is_due = course.ticks % AUTOPILOT_TITLE_TICKS < WEE_MS(50);
            return (held > 0 ? held < WEE_MS(800) : is_due) ? WEE_A : 0;
        }
        return wee_button_count() == 2 ? WEE_LEFT : WEE_A;
    }
    return course.phase == WEE_PLAY && game->autopilot ? game->autopilot(state) & WEE_ANY : 0;
}

bool wee_stage_is_quiet(void) {
    return course.phase != WEE_PLAY || stage.resting;
}

const wee_game *wee_stage_game(void) {
    return stage.options.game;
}

void *wee_stage_state(void) {
    return state;
}

const wee_stage_memory *wee_stage_get_memory(void) {
    return &stage.options.memory;
}

wee_stage_course *wee_stage_get_course(void) {
    return &course;
}

unsigned wee_stage_openings(void) {
    return openings;
}

uint32_t wee_stage_hash(void) {
    const uint32_t own[] = {(uint32_t)course.phase, (uint32_t)course.score, course.random};
    return wee_crc32(wee_crc32(0, own, sizeof own), state, stage.options.game->state_size);
}

/* ---- The game API ---- */

wee_phase wee_current_phase(void) {
    return course.phase;
}

int wee_ticks(void) {
    return course.ticks;
}

void wee_finish(wee_phase result) {
    if (stage.in_tick && course.phase == WEE_PLAY) {
        enter(result == WEE_WON ? WEE_WON : WEE_OVER);
        wee_music(NULL);
    }
}

void wee_rest(void) {
    stage.resting |= stage.in_tick;
}

int wee_score(void) {
    return course.score;
}

void wee_add_score(int points) {
    if (stage.in_tick) {
        course.score += wee_clamp(points, -course.score, WEE_SCORE_MAX - course.score);
        wee_progress_raise_best(course.is_demo ? 0 : course.score);
    }
}

void wee_remember(int slot, int value) {
    if (stage.in_tick && !course.is_demo) {
        wee_progress_remember(slot, value);
    }
}

bool wee_fast_pace(void) {
    return stage.options.fast_pace;
}

const char *wee_level_set(size_t *size) {
    if (size) {
        *size = stage.options.level_set_size;
    }
    return stage.options.level_set;
}

int wee_first_level(void) {
    return stage.options.first_level;
}

/* A counter through MurmurHash3's finaliser: every seed is a good one, and neighbours differ. */
static uint32_t next_random(uint32_t *counter) {
    uint32_t bits = *counter += 0x9E3779B9U;
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return bits ^ bits >> 16;
}

int wee_random(int low, int high) {
    uint32_t bits = next_random(stage.in_tick ? &course.random : &stage.scratch_random);
    uint32_t span = (uint32_t)wee_max(low, high) - (uint32_t)wee_min(low, high);
    return (int)((uint32_t)wee_min(low, high) + (uint32_t)(((uint64_t)bits * span + bits) >> 32));
}
