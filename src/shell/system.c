/* The loop: ticks on time, and frames in the gaps between them. */
#include "weecade_system.h"

#include "../gfx/canvas.h"
#include "../runtime/input.h"
#include "../runtime/pause.h"
#include "../runtime/sound.h"
#include "../runtime/stage.h"
#include "console/console.h"
#include "controls/controls.h"
#include "hardware/config.h"
#include "hardware/hardware.h"
#include "library/keeper.h"
#include "library/launch.h"
#include "library/library.h"
#include "library/suspend.h"
#include "pacer.h"
#include "screens/idle.h"
#include "screens/screens.h"
#include "stillness.h"
#include "weecade_display.h"

enum {
    SETUP_WINDOW_TICKS = WEE_MS(2000),
    SETUP_HOLD_TICKS = WEE_MS(3000),
    SETUP_PATIENCE_TICKS = WEE_MS(10000), /* after which a held button no longer holds up saving */
    SLICE_US = 8000,                      /* for the display, where no tick sets its limit */
    FIRST_REPORT_SECOND = 2,
    REPORT_SECONDS = 60,
};

static struct loop {
    const wee_options *options;
    uint32_t seed;
    bool running; /* false while the panel starts */
    wee_pacer pacer;
    uint32_t ticks;
    int ticks_in_a_row;
    bool frame_owed;
    uint32_t frames_spared; /* count towards the frame rate, as nothing was behind */
    uint32_t frames_at_last_second;
    int frame_rate;
} loop;

static void open_first_game(void) {
    wee_launch_at_boot(loop.options, loop.seed);
    wee_screens_open();
    if (wee_suspend_start(loop.options)) {
        wee_show(&wee_pause_screen);
    }
}

const char *wee_system_boot(const wee_options *options) {
    wee_serial_open();
    wee_console_open();
    wee_hardware_reset();
    const wee_board_info board = wee_board_describe();
    loop = (struct loop){.options = options,
                         .seed = options->fixed_seed ? options->seed : board.entropy};
    WEE_LOG("weecade %s on %s, after %s; type help", WEE_VERSION, board.chip_name,
            board.reset_reason);

    const char *problem = wee_library_open(options);
    problem = problem ? problem : wee_config_open(options->board, options->settings);
    if (problem) {
        return problem;
    }
    loop.frames_at_last_second = wee_display_get_status()->frames;
    open_first_game();
    wee_stillness_tick(true, false);
    wee_idle_wake();
    wee_idle_tick();
    return NULL;
}

/* Whether a press of this length began early enough to be the gesture that enters set-up. */
static bool began_at_boot(int held_ticks) {
    return !loop.options->start && held_ticks > 0 &&
           loop.ticks < (uint32_t)held_ticks + SETUP_WINDOW_TICKS;
}

static bool may_want_setup(void) {
    return loop.ticks < SETUP_PATIENCE_TICKS && began_at_boot(wee_controls_held_for());
}

/* Until the gesture ends it is also a press in the game, so all that it did there is dropped. */
static void watch_for_setup(void) {
    int held_ticks = wee_controls_let_go_after();
    if (held_ticks >= SETUP_HOLD_TICKS && began_at_boot(held_ticks)) {
        wee_launch_at_boot(loop.options, loop.seed);
        wee_show(&wee_setup_screen);
    }
}

/* Returns whether the player is doing anything. */
static bool read_input(void) {
    wee_input input = wee_controls_read();
    if (wee_shown()->shape_input) {
        wee_shown()->shape_input(&input);
    }
    wee_input_tick(input);
    return input.down & ~(wee_buttons)WEE_DIAL || wee_input_stirred();
}

static void count_frames(void) {
    uint32_t frames = wee_display_get_status()->frames + loop.frames_spared;
    loop.frame_rate = (int)(frames - loop.frames_at_last_second);
    loop.frames_at_last_second = frames;
    if (loop.ticks / WEE_TICK_HZ % REPORT_SECONDS == FIRST_REPORT_SECOND && !wee_console_busy()) {
        WEE_LOG("%d frames a second", loop.frame_rate);
    }
}

static void owe_frame(bool is_worked) {
    bool is_blank = wee_idle_is_blank();
    bool is_playing = wee_shown() == &wee_game_screen && wee_current_phase() == WEE_PLAY;
    bool is_owed =
        wee_stillness_tick((is_playing && !is_blank) || is_worked || wee_console_busy(), is_blank);
    if (is_owed) {
        wee_launch_fit_canvas(wee_game_is_shown());
        loop.frame_owed = true;
    } else {
        loop.frames_spared++;
    }
}

static void tick(void) {
    if (loop.ticks % WEE_TICK_HZ == 0) {
        count_frames();
    }
    if (wee_config_finds_late_panel(loop.ticks) && wee_launch_misfits()) {
        open_first_game();
    }
    wee_canvas_lock(true);
    bool is_worked = read_input();
    watch_for_setup();
    wee_idle_tick();
    wee_shown()->tick();
    wee_console_tick();
    if (wee_game_is_shown() && wee_launch_trouble()) {
        wee_show(&wee_stopped_screen);
    }
    wee_hardware_tone(wee_sound_tick());

    bool quiet = wee_shown() != &wee_game_screen || wee_stage_is_quiet();
    wee_display_set_quiet(quiet);
    wee_keeper_tick(quiet, !may_want_setup());
    if (wee_shown() == &wee_pause_screen || !wee_pause_is_on()) {
        wee_suspend_tick();
    }
    loop.ticks++;
    owe_frame(is_worked);
}

static bool draw_owed_frame(void) {
    if (!loop.frame_owed || wee_display_busy()) {
        return false;
    }
    wee_canvas_lock(false);
    wee_shown()->draw();
    wee_stillness_see_frame();
    wee_display_show();
    loop.frame_owed = false;
    return true;
}

static uint32_t start_panel(void) {
    uint32_t wait = wee_display_work(SLICE_US);
    loop.running = wee_display_get_status()->started;
    loop.pacer.due_us = wee_board_micros();
    return loop.running ? 0 : wait;
}

uint32_t wee_system_step(void) {
    if (!loop.running) {
        return start_panel();
    }
    uint32_t now = wee_board_micros();
    uint32_t until_tick = wee_pacer_wait(&loop.pacer, now);
    /* Ticks come first, but even a loop that is always behind must send something. */
    if (until_tick == 0 && loop.ticks_in_a_row < WEE_CATCH_UP_TICKS) {
        loop.ticks_in_a_row++;
        wee_pacer_advance(&loop.pacer, now);
        tick();
        if (wee_pacer_wait(&loop.pacer, now) > 0) {
            draw_owed_frame();
        }
        return 0;
    }
    if (draw_owed_frame()) {
        return 0;
    }
    loop.ticks_in_a_row = 0;
    uint32_t until_work = wee_display_work(until_tick > 0 ? until_tick : SLICE_US);
    if (loop.frame_owed && !wee_display_busy()) {
        return 0;
    }
    until_tick = wee_pacer_wait(&loop.pacer, wee_board_micros());
    return until_work < until_tick ? until_work : until_tick;
}

void wee_system_save(void) {
    wee_pause_keep_hold();
    wee_keeper_save();
    if (wee_shown() == &wee_pause_screen) {
        wee_suspend_now();
    }
}

uint32_t wee_system_ticks(void) {
    return loop.ticks;
}

wee_buttons wee_system_autopilot(void) {
    return wee_shown() == &wee_game_screen ? wee_stage_autopilot() : 0;
}

bool wee_system_console_busy(void) {
    return wee_console_busy();
}

wee_status wee_system_status(void) {
    static const char *const phases[] = {
        [WEE_TITLE] = "title", [WEE_PLAY] = "play", [WEE_OVER] = "over", [WEE_WON] = "won"};
    const wee_game *game = wee_stage_game();
    wee_status status = {
        .game = game->name,
        .wiring = wee_hardware_wiring()->name,
        .panel = wee_hardware_panel_name(),
        .state = wee_shown() == &wee_game_screen ? phases[wee_current_phase()] : wee_shown()->name,
        .seed = loop.seed,
        .hash = wee_stage_hash(),
        .score = wee_score(),
        .best = wee_best(),
        .frame_rate = loop.frame_rate,
    };
    if (game->report) {
        game->report(wee_stage_state(), status.stats);
    }
    return status;
}
