/* `weecade run`: gathers the inputs, starts a session, and ticks it to its end. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "desktop/files/glass.h"
#include "desktop/files/save_file.h"
#include "desktop/run/ending.h"
#include "desktop/run/outputs.h"
#include "desktop/run/rescue.h"
#include "desktop/run/terminal.h"
#include "desktop/watch/watch.h"
#include "desktop/window/window.h"
#include "host/carts/inspect.h"
#include "host/problem.h"
#include "host/session.h"
#include "runtime/serial.h"
#include "shell/library/suspend.h"

enum {
    INPUT_SIZE_MAX = 64 << 20,
    CONSOLE_WAIT_MS = 100, /* between looks at whether a signal has come */
    STAND_BY_US = 20000,
    PROGRESS_TICKS = 256,
    PROGRESS_MS = 250,
    HALF_TICK_US = 1000000 / WEE_TICK_HZ / 2,
};

static struct {
    wee_run_options options;
    recording script;
    char *level_set, *cart;
    wee_save_file save;
    session_options session;
    wee_ending ending;
    bool finds_own_end, is_playing, output_failed;
} run;

static const recording *script(void) {
    return run.options.paths[WEE_FILE_INPUT] ? &run.script : NULL;
}

static bool read_script(const char *path) {
    size_t size;
    char *text = wee_read_file(path, INPUT_SIZE_MAX, &size);
    if (!text) {
        return false;
    }
    const char *problem = recording_read(&run.script, text, size);
    if (problem) {
        wee_fail("%s: %s", path, problem);
    }
    free(text);
    return !problem;
}

static bool read_cart(const char *path) {
    run_setup *setup = &run.options.setup;
    setup->cart = run.cart = wee_read_file(path, WEE_CART_SIZE_MAX, &setup->cart_size);
    const char *problem =
        run.cart ? host_inspect_cart(&(wee_cart){.size = 0}, run.cart, setup->cart_size) : NULL;
    if (problem) {
        wee_fail("%s: %s", path, problem);
    }
    return run.cart && !problem;
}

static int read_levels(const char *path) {
    run_setup *setup = &run.options.setup;
    setup->level_set = run.level_set =
        wee_read_file(path, WEE_LEVELS_SIZE_MAX, &setup->level_set_size);
    /* Only the firmware can ask a cart what it makes of a set. */
    if (!run.level_set || setup->cart || run.script.setup.cart) {
        return run.level_set ? WEE_EXIT_OK : WEE_EXIT_FAILURE;
    }
    const char *name = setup->game ? setup->game : run.script.setup.game;
    const wee_game *game = wee_program_level_game(name);
    if (!game) {
        return wee_misuse("--levels needs a game that plays level sets, such as arcade, not %s",
                          name ? name : wee_program_name());
    }
    setup->game = game->name;
    wee_level_report report = {0};
    if (!game->check_levels(setup->level_set, setup->level_set_size, &report)) {
        return wee_fail("%s: %s", path, report.problem);
    }
    return WEE_EXIT_OK;
}

static int read_inputs(void) {
    const char *const *paths = run.options.paths;
    run_setup *setup = &run.options.setup;
    if (script() && !read_script(paths[WEE_FILE_INPUT])) {
        return WEE_EXIT_FAILURE;
    }
    if (paths[WEE_FILE_GAME] && !read_cart(paths[WEE_FILE_GAME])) {
        return WEE_EXIT_FAILURE;
    }
    /* A recording that names no game began with a plain boot. */
    if (!setup->game && !setup->cart && !run.script.setup.game && !run.script.brings_flash) {
        const wee_game *game = setup->first_level ? wee_program_level_game(NULL) : NULL;
        game = wee_program_own_game() ? wee_program_own_game() : game;
        setup->game = game ? game->name : NULL;
    }
    return paths[WEE_FILE_LEVELS] ? read_levels(paths[WEE_FILE_LEVELS]) : WEE_EXIT_OK;
}

static int load_save(void) {
    const char **path = &run.options.paths[WEE_FILE_SAVE];
    /* A recording brings its own flash, and may be anyone's. */
    bool is_default = !*path && !run.options.headless && !run.script.brings_flash;
    if (is_default) {
        *path = wee_save_default_path();
        if (!wee_run_paths_differ(&run.options)) {
            return WEE_EXIT_USAGE;
        }
    }
    /* A read-only home is no reason not to play. */
    bool usable =
        wee_save_load(&run.save, *path) && (wee_save_is_writable(&run.save) || is_default);
    return usable ? WEE_EXIT_OK : WEE_EXIT_FAILURE;
}

static void adjust_hardware(sim_hardware *hardware) {
    /* A paused game is kept only for the build that paused it, and a watched game has many. */
    bool keeps_pause = run.save.path && !run.options.paths[WEE_FILE_WATCH];
    hardware->build = keeps_pause ? wee_program_checksum() : 0;
    hardware->clock_start_us = run.options.clock_start_us;
    hardware->bus_limit_hz = run.options.bus_limit_hz;
}

/* A game cannot refuse a level, so it opens the nearest that it has. */
static const char *check_first_level(void) {
    int wanted = session_get_setup()->first_level;
    wee_status status = wee_system_status();
    for (const wee_stat *stat = status.stats; stat < status.stats + WEE_STATS_MAX; stat++) {
        if (stat->name && strcmp(stat->name, "level") == 0) {
            return stat->values[0] < wanted ? host_problem("level %d is past the last level, %d",
                                                           wanted, stat->values[0])
                                            : NULL;
        }
    }
    if (wanted > 0 && !wee_program_own_game() && !session_get_setup()->cart) {
        return host_problem("level needs a game with levels, such as arcade, not %s", status.game);
    }
    return NULL;
}

static int start_session(void) {
    run.session = (session_options){
        .games = wee_program_games(),
        .setup = run.options.setup,
        .script = script(),
        .autoplay = run.options.autoplay,
        .record = run.options.paths[WEE_FILE_RECORD] || run.options.paths[WEE_FILE_WATCH],
        .has_mouse = !run.options.headless,
        .save = run.save.image.bytes,
        .save_size = run.save.image.size,
        .adjust_hardware = adjust_hardware,
    };
    getentropy(&run.session.entropy, sizeof run.session.entropy);
    wee_rescue_enter();
    session_result result = session_start(&run.session);
    wee_rescue_leave();
    if (result.culprit == SESSION_BAD_SETUP) {
        return wee_misuse("%s", result.problem);
    }
    if (result.problem) {
        int file = result.culprit == SESSION_BAD_SCRIPT ? WEE_FILE_INPUT : WEE_FILE_SAVE;
        return wee_fail("%s: %s", run.options.paths[file], result.problem);
    }
    if (result.warning) {
        wee_warn("%s: %s", run.options.paths[WEE_FILE_SAVE], result.warning);
    }
    const char *problem = check_first_level();
    if (problem && run.options.setup.first_level) {
        return wee_misuse("--%s", problem);
    }
    return problem ? wee_fail("%s: %s", run.options.paths[WEE_FILE_INPUT], problem) : WEE_EXIT_OK;
}

static void pass_on_serial(bool is_last) {
    if (run.options.console) {
        wee_terminal_print(is_last);
    } else {
        wee_terminal_print_complaints();
    }
}

static void save_crashed_run(const char *what) {
    run.options.headless = true;
    wee_end_progress();
    wee_serial_flush();
    pass_on_serial(true);
    wee_suspend_drop(); /* or every later run would crash in the same way */
    wee_save_store(&run.save, true);
    bool is_recorded =
        wee_outputs_finish(session_write_crash) && run.options.paths[WEE_FILE_RECORD];
    wee_outputs_close();
    wee_fail("the game %s at tick %lu; %s", what, (unsigned long)wee_system_ticks(),
             is_recorded ? "the recording replays that" : "--record FILE would keep the run");
}

static int prepare(void) {
    const wee_run_options *options = &run.options;
    int status = read_inputs();
    if (status == WEE_EXIT_OK && !options->headless && !window_find_display()) {
        return WEE_EXIT_FAILURE;
    }
    status = status == WEE_EXIT_OK ? load_save() : status;
    if (status != WEE_EXIT_OK) {
        return status;
    }
    wee_rescue_start(save_crashed_run);
    status = wee_outputs_open() ? start_session() : WEE_EXIT_FAILURE;
    if (status != WEE_EXIT_OK) {
        return status;
    }
    if (!options->headless && !window_open()) {
        return WEE_EXIT_FAILURE;
    }
    run.finds_own_end = options->headless && !session_get_setup()->has_length;
    if (run.finds_own_end && !wee_ending_plan(&run.ending, options)) {
        return WEE_EXIT_USAGE;
    }
    return WEE_EXIT_OK;
}

static void show_progress(void) {
    static int64_t shown_ms;
    int64_t now_ms = wee_clock_ms();
    shown_ms = shown_ms ? shown_ms : now_ms;
    if (now_ms - shown_ms < PROGRESS_MS) {
        return;
    }
    shown_ms = now_ms;
    unsigned long long done = wee_system_ticks(), length = session_get_setup()->length;
    if (run.finds_own_end) {
        wee_show_progress("tick %llu", done);
    } else {
        wee_show_progress("tick %llu of %llu (%llu%%)", done, length, 100 * done / length);
    }
}

/* Returns false once the window is closed. */
static bool tick_in_window(void) {
    if (!window_wait()) {
        return false;
    }
    if (run.options.console) {
        wee_terminal_type(0);
    }
    wee_rescue_enter();
    session_run_ticks(1);
    session_run_us(HALF_TICK_US); /* the tick's frame is shown before the next sleep */
    wee_rescue_leave();
    return true;
}

static void tick_headless(void) {
    if (run.options.console && !wee_terminal_type(CONSOLE_WAIT_MS)) {
        return;
    }
    wee_rescue_enter();
    session_run_ticks(1);
    wee_rescue_leave();
    if (!run.options.console && wee_system_ticks() % PROGRESS_TICKS == 0) {
        show_progress();
    }
}

/* Returns false once the run has ended. */
static bool tick(void) {
    if (wee_rescue_is_interrupted() || session_is_over() || ferror(stdout) ||
        (run.finds_own_end && wee_ending_has_come(&run.ending))) {
        return false;
    }
    if (run.options.headless) {
        tick_headless();
    } else if (!tick_in_window()) {
        return false;
    }
    wee_save_store(&run.save, false);
    pass_on_serial(false);
    run.output_failed = !wee_outputs_after_tick();
    return !run.output_failed;
}

/* The same while a watched game waits to be mended. */
static bool stand_by(void) {
    wee_serial_flush();
    pass_on_serial(false);
    if (run.options.headless) {
        usleep(STAND_BY_US);
    }
    return !wee_rescue_is_interrupted() && (run.options.headless || window_stand_by());
}

static void play(void) {
    const char *link = run.options.paths[WEE_FILE_WATCH];
    if (link) {
        wee_watch(&(wee_watch_options){link, &run.session, tick, stand_by});
    } else {
        while (tick()) {
        }
    }
}

static void print_stats(void) {
    buffer stats = {0};
    session_write_stats(&stats);
    fputs(stats.bytes ? stats.bytes : "", stdout);
    buffer_free(&stats);
}

static int finish(void) {
    wee_end_progress();
    if (wee_watch_is_halted()) {
        wee_outputs_finish(session_write_crash);
        return WEE_EXIT_FAILURE;
    }
    session_finish_frame();
    wee_system_save();
    wee_save_store(&run.save, true);
    if (run.output_failed || !wee_outputs_finish(session_write_recording)) {
        return WEE_EXIT_FAILURE;
    }
    wee_report_further_violations();
    if (session_is_over() && wee_terminal_has_backlog()) {
        wee_warn("the run ended before every command was answered; give it more --ticks");
    }
    wee_serial_flush(); /* the log of that last save */
    pass_on_serial(true);
    if (run.options.stats) {
        print_stats();
    }
    if (wee_rescue_is_interrupted() && run.options.headless && !run.options.console) {
        return wee_fail("interrupted at tick %lu; any files hold the run so far",
                        (unsigned long)wee_system_ticks());
    }
    const char *problem = run.options.paths[WEE_FILE_WATCH] ? NULL : session_check_replay();
    if (problem) {
        return wee_fail("%s: %s", run.options.paths[WEE_FILE_INPUT], problem);
    }
    bool has_stopped = strcmp(wee_system_status().state, "stopped") == 0;
    return run.save.failing || has_stopped ? WEE_EXIT_FAILURE : WEE_EXIT_OK;
}

/* Xlib ends the process when the window is destroyed under it or the display goes away. */
static void finish_without_window(void) {
    if (run.is_playing) {
        run.options.headless = true;
        finish();
        wee_outputs_close();
    }
}

static int run_command(int argc, char **argv) {
    if (!wee_run_options_read(&run.options, argc, argv)) {
        return WEE_EXIT_USAGE;
    }
    wee_outputs_listen(&run.options);
    int status = prepare();
    if (status == WEE_EXIT_OK) {
        atexit(finish_without_window);
        run.is_playing = true;
        play();
        run.is_playing = false;
        status = finish();
    }
    wee_outputs_close();
    if (!run.options.headless) {
        window_close();
    }
    session_stop();
    recording_free(&run.script);
    buffer_free(&run.save.image);
    free(run.level_set);
    free(run.cart);
    return status;
}

const wee_command wee_run_game_command = {
    .name = "run",
    .arguments = "[GAME] [OPTIONS]",
    .summary = "Play in a window, or headless for pictures, traces and replays",
    .help = wee_run_help,
    .run = run_command,
};
