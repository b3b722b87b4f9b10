#include "support/rig.h"

#include "gfx/canvas.h"
#include "runtime/sound.h"
#include "runtime/stage.h"

const rig_screen rig_screens[RIG_SCREENS] = {
    {128, 160, true}, {160, 128, true}, {128, 128, true}, {80, 160, true},  {160, 80, true},
    {120, 120, true}, {135, 240, true}, {240, 135, true}, {85, 160, true},  {160, 85, true},
    {120, 160, true}, {160, 120, true}, {128, 64, false}, {128, 32, false},
};

static int tone;

void *rig_open(const wee_game *game, rig_options options) {
    rig_screen screen = options.screen.width ? options.screen : rig_screens[0];
    if (game->canvas_width > 0) {
        screen = (rig_screen){game->canvas_width, game->canvas_height, screen.color};
    }
    wee_canvas_open(screen.width, screen.height, screen.color);
    wee_buttons steering = options.buttons == 1 ? 0 : WEE_LEFT | WEE_RIGHT;
    wee_input_open(WEE_A | steering | game->needs | options.controls);
    wee_stage_options play = {
        .game = game,
        .memory = options.memory,
        .level_set = options.level_set,
        .level_set_size = options.level_set_size,
        .first_level = options.first_level,
        .seed = options.seed,
        .fast_pace = options.fast_pace,
    };
    wee_progress *progress = wee_progress_open();
    progress->best = options.best;
    for (int slot = 0; slot < WEE_MEMORIES; slot++) {
        progress->memories[slot] = options.memories[slot];
    }
    wee_stage_open(&play);
    tone = 0;
    return wee_stage_state();
}

void rig_tick(wee_buttons contacts) {
    rig_tick_with((wee_input){.down = contacts});
}

void rig_tick_with(wee_input input) {
    wee_input_tick(input);
    wee_stage_tick();
    tone = wee_sound_tick();
}

void rig_autoplay(void) {
    rig_tick(wee_stage_autopilot());
}

void rig_draw(void) {
    wee_stage_draw(false);
}

int rig_tone(void) {
    return tone;
}

bool rig_quiet(void) {
    return wee_stage_is_quiet();
}

uint32_t rig_hash(void) {
    return wee_stage_hash();
}
