#include "soak/run.h"

#include <stdio.h>
#include <string.h>

#include "gfx/canvas.h"
#include "host/session.h"
#include "runtime/stage.h"
#include "shell/screens/screens.h"
#include "soak/thumbs.h"
#include "support/glass.h"
#include "support/invariants.h"
#include "weecade_display.h"

enum { GLASS_INTERVAL = 251 }; /* ticks; a prime, so that it keeps step with no animation */

const soak_subject soak_builtin_subjects[] = {
    {&wee_breakout, breakout_invariants}, {&wee_arcade, arcade_invariants},
    {&wee_flappy, flappy_invariants},     {&wee_soccer, soccer_invariants},
    {&wee_cup, cup_invariants},           {&wee_snake, snake_invariants},
    {&wee_stack, stack_invariants},       {&wee_burrow, burrow_invariants},
    {&wee_comet, comet_invariants},       {NULL, NULL},
};

/* For SPI and then I2C: the usual wirings, and some with other buttons. */
static const struct wiring {
    const char *board;
    const char *settings[2]; /* at the normal pace, and the fast one */
} wirings[2][4] = {
    {{"tft", {"", "pace fast"}},
     {"tft", {"a 26", "a 26 pace fast"}},
     {"tft", {"left none right none a 26", "left none right none a 26 pace fast"}},
     {"handheld", {"", "pace fast"}}},
    {{"oled", {"", "pace fast"}},
     {"oled-only", {"", "pace fast"}},
     {"oled", {"left 18 right 19", "left 18 right 19 pace fast"}},
     {"oled", {"stick-x 34 stick-y 35 b 18", "stick-x 34 stick-y 35 b 18 pace fast"}}},
};

static run_setup plan(const soak_subject *subjects, uint32_t seed) {
    uint32_t games = 1;
    uint32_t panels = 1;
    while (subjects[games].game) {
        games++;
    }
    while (sim_module_at((int)panels)) {
        panels++;
    }
    const sim_module *module = sim_module_at((int)(seed / games % panels));
    bool on_i2c = sim_module_bus(module) == WEE_BUS_I2C;
    bool oled = !sim_module_has_color(module);
    uint32_t dice = ~seed;
    const struct wiring *wiring = &wirings[on_i2c][soak_roll(&dice, 4)];
    run_setup setup = {.game = subjects[seed % games].game->name,
                       .controls = subjects[seed % games].game->needs,
                       .board = wiring->board,
                       .panel = module->name,
                       .has_seed = true,
                       .seed = seed};
    setup.rotation = oled ? soak_roll(&dice, 2) * 180 : soak_roll(&dice, 4) * 90;
    setup.settings = wiring->settings[soak_roll(&dice, 2)];
    return setup;
}

/* The presses may have led through the launcher to another game than the run began with. */
static const char *check_tick(const soak_subject *subjects) {
    if (sim_violations() > 0) {
        return sim_first_violation();
    }
    while (subjects->game != wee_stage_game()) {
        subjects++;
    }
    return subjects->invariants(wee_stage_state());
}

typedef struct palette_watch {
    uint16_t palette[WEE_COLORS];
    uint32_t changed_in_frame;
} palette_watch;

/* A tick can change the palette while an older frame is going out. The canvas then has that frame's
 * pixels with the next one's colours, until the next one is drawn. */
static bool canvas_is_one_frame(palette_watch *watch) {
    const uint16_t *palette = wee_canvas_get()->palette;
    uint32_t frames = session_get_counts().frames;
    if (memcmp(watch->palette, palette, sizeof watch->palette) != 0) {
        memcpy(watch->palette, palette, sizeof watch->palette);
        watch->changed_in_frame = frames;
    }
    return frames - watch->changed_in_frame >= 2;
}

/* Learning the buttons starts the panel again, so it may be dark at one check, but not at two. */
static const char *check_glass(soak_run *run, bool *was_starting) {
    *was_starting = !*was_starting && !wee_display_get_status()->started;
    if (*was_starting) {
        return NULL;
    }
    session_finish_frame();
    run->glass_checks++;
    return glass_difference();
}

static const char *play_ticks(const soak_subject *subjects, soak_run *run) {
    soak_thumbs thumbs = soak_thumbs_for(run->seed);
    palette_watch watch = {0};
    bool was_starting = false;
    const char *problem = NULL;
    while (!problem && run->ticks < run->length) {
        bool in_play = wee_shown() == &wee_game_screen && wee_current_phase() == WEE_PLAY;
        wee_buttons held = soak_thumbs_tick(&thumbs, in_play) & session_buttons();
        run->held[run->ticks++] = (uint8_t)held;
        run->ticks_in_play += in_play;
        session_hold(held);
        session_run_ticks(1);
        if (wee_shown() == &wee_setup_screen) {
            break; /* it tries wrong panels on purpose */
        }
        problem = check_tick(subjects);
        if (!problem && canvas_is_one_frame(&watch) && run->ticks % GLASS_INTERVAL == 0) {
            problem = check_glass(run, &was_starting);
        }
    }
    return problem;
}

void soak_play(const soak_subject *subjects, soak_run *run) {
    const wee_game *games[WEE_GAMES_MAX + 1] = {NULL};
    for (int i = 0; subjects[i].game; i++) {
        games[i] = subjects[i].game;
    }
    session_options options = {.games = games, .setup = plan(subjects, run->seed)};
    const char *problem = session_start(&options).problem;
    if (!problem) {
        problem = play_ticks(subjects, run);
    }
    (void)snprintf(run->problem, sizeof run->problem, "%s", problem ? problem : "");
    session_stop();
}

void soak_write_recording(const soak_subject *subjects, const soak_run *run, buffer *out) {
    buffer events = {0};
    wee_buttons before = 0;
    for (uint32_t tick = 0; tick < run->ticks; before = run->held[tick++]) {
        for (wee_buttons button = WEE_LEFT; button <= WEE_MENU; button <<= 1) {
            if ((before ^ run->held[tick]) & button) {
                input_event event = {tick, button, .down = run->held[tick] & button};
                buffer_add(&events, &event, sizeof event);
            }
        }
    }
    recording script = {.setup = plan(subjects, run->seed),
                        .events = (const input_event *)events.bytes,
                        .event_count = events.size / sizeof(input_event),
                        .brings_flash = true};
    script.setup.has_length = true;
    script.setup.length = run->ticks;
    recording_write(out, &script);
    buffer_free(&events);
}
