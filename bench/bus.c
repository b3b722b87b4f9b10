/* Plays the scenes and the games on the virtual board, and prints what their frames cost.
 * Usage: bench_bus FOLDER, where the plain scenes' traces go. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/meter.h"
#include "bench/scenes.h"
#include "display/panels.h"
#include "host/session.h"
#include "host/trace.h"
#include "runtime/pacer.h"
#include "runtime/stage.h"
#include "weecade_display.h"

enum {
    PLAIN_FRAMES = 3000,
    OTHER_FRAMES = 600,
    SLOW_I2C_HZ = 100000,
};

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};

static void give_up(const char *what, const char *why) {
    (void)fprintf(stderr, "bench_bus: %s: %s\n", what, why);
    exit(1);
}

static void on_event(void *trace, const sim_event *event) {
    if (trace) {
        trace_write(trace, event);
    }
    if (event->kind == SIM_EVENT_FRAME) {
        meter_frame_shown();
    }
}

static void on_violation(void *context, sim_violation kind, const char *text) {
    (void)context;
    give_up(sim_violation_name(kind), text);
}

/* ---- Scenes: on the display alone, paced as the arcade paces a game ---- */

static void open_panel(const char *name) {
    const sim_pins pins = {18, 23, 2, 5, 4, WEE_NO_PIN, 21, 22, WEE_NO_PIN};
    wee_display_close();
    sim_power_on(&(sim_hardware){.module = sim_module_named(name), .pins = pins});
    wee_display_set_quiet(false);
    wee_display_open(&(wee_display_config){.panel = name,
                                           .pins = {pins.sck, pins.mosi, pins.dc, pins.cs, pins.rst,
                                                    pins.backlight, pins.sda, pins.scl}});
    while (!wee_display_get_status()->started) {
        sim_advance(wee_display_work(WEE_DISPLAY_IDLE) % WEE_DISPLAY_IDLE);
    }
}

static void play_scene(const char *group, const scene *playing, int frames, buffer *trace) {
    meter_begin(playing->panel, 0);
    sim_listen((sim_listener){on_event, on_violation, trace});
    open_panel(playing->panel);
    meter_new_board();
    scene_seed(1);
    if (playing->start) {
        playing->start();
    }
    wee_pacer pacer = {.due_us = wee_board_micros()};
    for (int ticks = 0, ticks_drawn = 0; frames > 0;) {
        uint32_t until_tick = wee_pacer_wait(&pacer, wee_board_micros());
        bool was_busy = wee_display_busy();
        if (until_tick == 0) {
            wee_pacer_advance(&pacer, wee_board_micros());
            meter_tick(true);
            if (playing->update) {
                playing->update(ticks);
            }
            ticks++;
        } else if (!was_busy && ticks_drawn < ticks) {
            meter_frame_drawn();
            playing->draw(ticks_drawn = ticks);
            wee_display_show();
        } else if (wee_display_work(until_tick) > 0 && !was_busy) {
            sim_advance(wee_pacer_wait(&pacer, wee_board_micros()));
        } else if (was_busy && !wee_display_busy()) {
            sim_mark_frame();
            frames--;
        }
    }
    meter_print(group, playing->name);
}

static void play_plain_scene(const scene *playing, const char *folder) {
    buffer trace = {0};
    buffer path = {0};
    play_scene("plain", playing, PLAIN_FRAMES, &trace);
    buffer_print(&path, "%s/%s.trace", folder, playing->name);
    FILE *file = fopen(path.bytes, "w");
    if (!file || fwrite(trace.bytes, 1, trace.size, file) != trace.size || fclose(file) != 0) {
        give_up(path.bytes, "cannot be written");
    }
    sim_listen((sim_listener){0});
    buffer_free(&trace);
    buffer_free(&path);
}

/* ---- Games: in the whole arcade, played by their autopilots ---- */

static const wee_game *watched;

static void watch_update(void *state) {
    watched->update(state);
    meter_tick(wee_current_phase() == WEE_PLAY && !wee_stage_is_quiet());
}

static void watch_draw(const void *state) {
    meter_frame_drawn();
    watched->draw(state);
}

typedef struct conditions {
    const char *group;
    const char *panel;
    int minutes; /* of play, over as many seeds as that takes */
    uint32_t clock_hz;
    bool fast;
} conditions;

static void play_game(const wee_game *game, conditions given) {
    const int ticks = given.minutes * 60 * WEE_TICK_HZ;
    buffer settings = {0};
    buffer_print(&settings, "pace %s", given.fast ? "fast" : "normal");
    if (given.clock_hz != 0) {
        buffer_print(&settings, " clock %u", (unsigned)given.clock_hz);
    }
    wee_game copy = *game;
    copy.update = watch_update;
    copy.draw = watch_draw;
    watched = game;
    const wee_game *const list[] = {&copy, NULL};
    meter_begin(given.panel, given.clock_hz);
    sim_listen((sim_listener){on_event, on_violation, NULL});
    for (uint32_t seed = 1; meter_ticks() < ticks; seed++) {
        const run_setup setup = {.game = game->name,
                                 .panel = given.panel,
                                 .settings = settings.bytes,
                                 .has_seed = true,
                                 .seed = seed};
        const char *problem =
            session_start(&(session_options){.games = list, .setup = setup, .autoplay = true})
                .problem;
        if (problem) {
            give_up(game->name, problem);
        }
        meter_new_board();
        while (meter_ticks() < ticks && wee_current_phase() <= WEE_PLAY) {
            session_run_ticks(1);
        }
        session_finish_frame();
        session_stop();
    }
    meter_print(given.group, game->name);
    buffer_free(&settings);
}

int main(int count, char **arguments) {
    if (count != 2) {
        give_up("usage", "bench_bus FOLDER");
    }
    for (int i = 0; i < PLAIN_SCENES; i++) {
        play_plain_scene(&plain_scenes[i], arguments[1]);
    }
    for (int i = 0; i < OTHER_SCENES; i++) {
        play_scene("other", &other_scenes[i], OTHER_FRAMES, NULL);
    }
    play_game(&wee_breakout, (conditions){"home", "st7735", .minutes = 10});
    play_game(&wee_arcade, (conditions){"home", "st7735", .minutes = 10});
    const conditions on_an_oled[] = {
        {"home", "ssd1306", .minutes = 10},
        {"fast pace", "ssd1306", .minutes = 3, .fast = true},
        {"100 kHz", "ssd1306", .minutes = 3, .clock_hz = SLOW_I2C_HZ},
    };
    for (size_t i = 0; i < sizeof on_an_oled / sizeof on_an_oled[0]; i++) {
        play_game(&wee_flappy, on_an_oled[i]);
        play_game(&wee_soccer, on_an_oled[i]);
    }
    for (const wee_game *const *game = games; *game; game++) {
        for (int panel = 0; wee_panel_at(panel); panel++) {
            play_game(*game, (conditions){"game", wee_panel_at(panel)->name, .minutes = 1});
        }
    }
    return 0;
}
