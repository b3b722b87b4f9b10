#include "bench/rv32/play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/rv32/board.h"
#include "bench/scenes.h"
#include "runtime/input.h"
#include "weecade_display.h"
#include "weecade_system.h"

enum { INTERFACE, NAME, PANEL, ROTATION, SECONDS };

enum {
    WARM_UP_TICKS = WEE_MS(500),
    TITLE_TICKS = WEE_MS(2000),
    DYING_TICKS = WEE_MS(6000), /* at most, with nobody at the buttons */
    RESULT_TICKS = WEE_MS(2500),
    START_UP_US = 5000000,
    NAP_US = 1000,
};

static struct run {
    int ticks, end;
    int hands_on, hands_off; /* the autopilot's ticks */
    bool is_sending, is_on_a_card;
} run;

static _Noreturn void give_up(const char *what, const char *why) {
    printf("%s: %s\n", what, why);
    exit(1);
}

static int number(const char *text) {
    return (int)strtol(text, NULL, 10);
}

static void tell(void (*watcher)(void)) {
    if (run.ticks > WARM_UP_TICKS) {
        board_stop_clock();
        watcher();
        board_start_clock();
    }
}

static void begin_tick(void) {
    run.ticks++;
    tell(watch_tick);
}

static void note_end_of_frame(void) {
    if (run.is_sending && !wee_display_busy()) {
        run.is_sending = false;
        tell(watch_frame_sent);
    }
}

/* The linker sends the system's calls of these two here. */
void real_show(void) __asm__("__real_wee_display_show");
void watched_show(void) __asm__("__wrap_wee_display_show");
void real_input(wee_input input) __asm__("__real_wee_input_tick");
void piloted_input(wee_input input) __asm__("__wrap_wee_input_tick");

void watched_show(void) {
    note_end_of_frame();
    tell(watch_frame_drawn);
    run.is_sending = run.ticks > WARM_UP_TICKS;
    real_show();
}

/* Presses go in by the tick, so that a game plays the same however long its frames take. */
void piloted_input(wee_input input) {
    begin_tick();
    board_stop_clock();
    if (run.ticks >= run.hands_on && run.ticks < run.hands_off) {
        input.down = wee_system_autopilot();
    }
    board_start_clock();
    real_input(input);
}

static void boot(const wee_game *game, char **arguments) {
    static const wee_game *games[2];
    static char settings[128];
    static const wee_options options = {.games = games, .settings = settings, .fixed_seed = true};
    (void)snprintf(settings, sizeof settings, "wiring %s panel %s rotation %s%s",
                   play_panel(arguments)->bus == WEE_BUS_I2C ? "oled" : "tft", arguments[PANEL],
                   arguments[ROTATION],
                   game->needs ? " left 12 right 13 up 32 down 33 a 26 b 27 menu 14" : "");
    games[0] = game;
    const char *problem = wee_system_boot(&options);
    if (problem) {
        give_up(settings, problem);
    }
}

/* A scene is over so soon that the refreshes which follow start-up would be much of it. */
static void wait_out_start_up(void) {
    for (const uint32_t start_us = wee_board_micros();
         wee_board_micros() - start_us < START_UP_US;) {
        board_wait(wee_display_work(WEE_DISPLAY_IDLE) > 0 ? NAP_US : 0);
    }
}

static void play_in_the_system(const wee_game *game) {
    bool has_played = false;
    while (run.ticks < run.end) {
        uint32_t wait = wee_system_step();
        note_end_of_frame();
        if (wait > 0 && !run.is_sending) {
            tell(watch_rest);
        }
        board_wait(wait);
        run.is_on_a_card = wee_current_phase() != WEE_PLAY;
        has_played |= !run.is_on_a_card;
        if (has_played && run.is_on_a_card) {
            run.hands_off = 0;
            run.end = wee_min(run.end, run.ticks + RESULT_TICKS);
        }
    }
    if (!has_played) {
        give_up(game->name, "does not play on this panel");
    }
}

static void play_game(char **arguments) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES};
    run.hands_on = TITLE_TICKS;
    run.hands_off = run.hands_on + number(arguments[SECONDS]) * WEE_TICK_HZ;
    run.end = run.hands_off + DYING_TICKS;
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        if (strcmp(games[i]->name, arguments[NAME]) == 0) {
            boot(games[i], arguments);
            play_in_the_system(games[i]);
            return;
        }
    }
    give_up(arguments[NAME], "no such game");
}

static int until_next_tick(uint32_t start_us) {
    return (int)((int64_t)run.ticks * 1000000 / WEE_TICK_HZ - (wee_board_micros() - start_us));
}

/* As a maker's own loop would, it draws the latest tick and waits until that has been sent. */
static void play_in_a_loop(const scene *playing, char **arguments) {
    const wee_display_config config = {.panel = arguments[PANEL],
                                       .pins = {18, 23, 2, 5, 4, WEE_NO_PIN, 21, 22},
                                       .rotation = number(arguments[ROTATION])};
    if (wee_display_open(&config) != WEE_OK) {
        give_up(config.panel, wee_display_check(&config));
    }
    wee_display_show();
    wait_out_start_up();
    scene_start(playing);
    for (uint32_t start_us = wee_board_micros(); run.ticks < run.end;) {
        board_wait((uint32_t)wee_max(0, until_next_tick(start_us)));
        while (until_next_tick(start_us) <= 0) {
            begin_tick();
            scene_update(playing, run.ticks);
        }
        playing->draw(run.ticks);
        wee_display_show();
        wee_display_flush();
        note_end_of_frame();
    }
}

bool play_is_under_way(void) {
    return !run.is_on_a_card;
}

const wee_panel *play_panel(char **arguments) {
    const wee_panel *panel = wee_panel_at(wee_panel_index(arguments[PANEL]));
    if (!panel) {
        give_up(arguments[PANEL], "no such panel");
    }
    return panel;
}

void play(char **arguments) {
    const scene *playing = scene_named(arguments[NAME]);
    run.end = WARM_UP_TICKS + number(arguments[SECONDS]) * WEE_TICK_HZ;
    if (strcmp(arguments[INTERFACE], "game") == 0) {
        play_game(arguments);
    } else if (!playing) {
        give_up(arguments[NAME], "no such scene");
    } else if (strcmp(arguments[INTERFACE], "scene") == 0) {
        const wee_game *game = scene_as_game(playing);
        boot(game, arguments);
        wait_out_start_up();
        play_in_the_system(game);
    } else {
        play_in_a_loop(playing, arguments);
    }
}
