#include "host/session.h"

#include <string.h>

#include "host/carts/inspect.h"
#include "host/faults.h"
#include "host/problem.h"
#include "host/recordings/attach.h"
#include "host/recordings/format_1.h"
#include "host/recordings/hands.h"
#include "host/recordings/result.h"
#include "host/saves/save.h"
#include "host/workbench.h"
#include "shell/controls/controls.h"
#include "weecade_display.h"

static struct session {
    session_options options;
    run_setup setup;
    wee_options firmware;
    buffer both_settings; /* the caller's with the script's */
    buffer settings;      /* all that the firmware is told */
    fault_plan faults;

    wee_input player;
    bool player_has_typed;
    size_t events_played, typed_played;
    buffer recorded, recorded_typed; /* as a recording's events and typed lines */

    buffer typed; /* from `typed_sent` on, it waits for room in the port */
    size_t typed_sent;

    buffer own_save, boot_save; /* the flash as it was given, and as the firmware found it */

    uint32_t ticks;
    uint32_t frames_at_boot, frames, bus_errors_at_boot;
    uint64_t next_step_us;
    uint64_t overshoot_us; /* how far a transfer took the last session_run_us past its end */
} session;

/* ---- Controls ---- */

wee_buttons session_controls(void) {
    return hands_controls();
}

wee_buttons session_buttons(void) {
    return hands_controls() & ~(wee_buttons)HANDS_POINTERS;
}

static void move_player(wee_buttons controls, wee_buttons down) {
    session.player.down = (session.player.down & ~controls) | (down & controls);
    hands_set_player(session.player);
}

void session_hold(wee_buttons buttons) {
    move_player(~(wee_buttons)HANDS_POINTERS, buttons);
}

void session_turn_dial(int position) {
    session.player.dial = wee_clamp(position, 0, WEE_DIAL_MAX);
    move_player(WEE_DIAL, WEE_DIAL);
}

void session_touch(int x, int y) {
    session.player.x = wee_clamp(x, 0, sim_get_glass().width - 1);
    session.player.y = wee_clamp(y, 0, sim_get_glass().height - 1);
    move_player(WEE_TOUCH, WEE_TOUCH);
}

void session_end_touch(void) {
    move_player(WEE_TOUCH, 0);
}

/* ---- The console ---- */

static void send_typed(void) {
    buffer *typed = &session.typed;
    if (typed->size == 0) {
        return;
    }
    session.typed_sent +=
        sim_serial_send(typed->bytes + session.typed_sent, typed->size - session.typed_sent);
    if (session.typed_sent == typed->size) {
        session.typed_sent = typed->size = 0;
    }
}

static void type_line(const char *line) {
    if (session.options.record) {
        buffer_add(&session.recorded, &(input_event){.tick = session.ticks}, sizeof(input_event));
        buffer_add(&session.recorded_typed, line, strlen(line) + 1);
    }
    buffer_print(&session.typed, "%s\n", line);
    send_typed();
}

void session_type(const char *line) {
    session.player_has_typed = true;
    type_line(line);
}

bool session_console_is_busy(void) {
    return sim_serial_unread() > 0 || wee_system_console_busy();
}

/* ---- What is planned for each tick ---- */

int64_t session_last_planned_tick(void) {
    const recording *script = session.options.script;
    int64_t event =
        script && script->event_count ? script->events[script->event_count - 1].tick : 0;
    int64_t fault = faults_last_change(&session.faults);
    return event > fault ? event : fault;
}

static void play_event(const input_event *event) {
    if (event->control) {
        hands_play(event);
    } else {
        const char *line = session.options.script->typed + session.typed_played;
        session.typed_played += strlen(line) + 1;
        type_line(line);
    }
}

static void play_script(void) {
    const recording *script = session.options.script;
    for (; script && session.events_played < script->event_count; session.events_played++) {
        const input_event *event = &script->events[session.events_played];
        /* A finger has no place until the firmware has a screen. */
        if (event->tick > session.ticks ||
            (event->control == WEE_TOUCH && !session.firmware.games)) {
            break;
        }
        play_event(event);
    }
}

static int script_format(void) {
    return session.options.script ? session.options.script->format : 0;
}

static void prepare_tick(void) {
    faults_apply(&session.faults, session.ticks);
    send_typed();
    hands_begin_tick(session.ticks);
    play_script();
    hands_set_autopilot(session.options.autoplay ? wee_system_autopilot() : 0);
    if (script_format() == 1) {
        format_1_convert_tick();
    }
}

/* ---- Starting ---- */

static bool replays_flash(void) {
    return session.options.script && session.options.script->brings_flash;
}

static session_result load_flash(void) {
    const session_options *options = &session.options;
    session_result result = {SESSION_STARTED, NULL, NULL};
    if (!options->keep_flash) {
        save_image given = {options->save, options->save_size};
        result.problem = save_load(given);
        if (result.problem) {
            return (session_result){SESSION_BAD_SAVE, result.problem, NULL};
        }
        if (save_is_damaged(given)) {
            result.warning = "a saved record is damaged, so it is back at its default";
        }
    }
    if (replays_flash()) {
        save_write(&session.own_save);
        save_load((save_image){options->script->save, options->script->save_size});
    }
    if (!save_flash_is_empty() && (options->record || replays_flash())) {
        save_write(&session.boot_save);
    }
    return result;
}

static const char *boot(void) {
    const run_setup *setup = &session.setup;
    if (!setup->fresh) {
        buffer_print(&session.settings, "wiring %s panel %s ", setup->board, setup->panel);
    }
    if (!setup->fresh && (setup->rotation || setup->has_rotation)) {
        buffer_print(&session.settings, "rotation %d ", setup->rotation);
    }
    buffer_print(&session.settings, "%s", setup->settings ? setup->settings : "");
    session.firmware = (wee_options){
        .games = session.options.games,
        .settings = session.settings.bytes,
        .start = setup->game,
        .level_set = setup->level_set,
        .level_set_size = setup->level_set_size,
        .first_level = setup->first_level,
        .seed = setup->seed,
        .fixed_seed = true,
        /* A recording is to replay on any build, which a resumed game could not. */
        .start_afresh = session.options.record || replays_flash(),
        .practice = setup->practice,
        .carts = &wee_carts,
        .cart = setup->cart,
        .cart_size = setup->cart_size,
    };
    session.frames_at_boot = wee_display_get_status()->frames;
    session.bus_errors_at_boot = wee_display_get_status()->bus_errors;
    const char *problem = wee_system_boot(&session.firmware);
    return problem ? host_problem("%s", problem) : NULL;
}

/* The script is to blame for a setup in which it named something that the caller did not. */
static session_result refuse_setup(const char *problem) {
    const run_setup *own = &session.options.setup;
    const run_setup *all = &session.setup;
    bool script_added = (all->game && !own->game && !own->cart) || (all->cart && !own->cart) ||
                        (all->chip && !own->chip) || (all->settings && !own->settings) ||
                        (all->faults && !own->faults) || all->rotation != own->rotation;
    const recording *script = session.options.script;
    script_added |=
        script && ((script->setup.board && !own->board) || (script->setup.panel && !own->panel));
    return (session_result){script_added ? SESSION_BAD_SCRIPT : SESSION_BAD_SETUP, problem, NULL};
}

static const char *name_cart(run_setup *setup) {
    wee_cart cart;
    const char *problem = host_inspect_cart(&cart, setup->cart, setup->cart_size);
    setup->game = problem ? setup->game : cart.game.name;
    return problem;
}

session_result session_start(const session_options *options) {
    session_options given = *options;
    session_stop();
    session.options = given;
    session.setup = given.setup;
    if (given.script) {
        workbench_combine(&session.setup, &given.script->setup, &session.both_settings);
        session.setup.controls |= given.script->setup.controls;
        session.setup.practice |= given.script->setup.practice;
    }
    session.setup.practice |= given.autoplay;
    bool names_board = session.setup.board != NULL;
    session.setup.seed = session.setup.has_seed ? session.setup.seed : given.entropy;
    session.setup.has_seed = true;

    sim_hardware hardware;
    const char *problem = session.setup.cart ? name_cart(&session.setup) : NULL;
    problem = problem ? problem : workbench_build(&session.setup, &hardware);
    if (!problem && session.setup.faults) {
        problem = faults_read(&session.faults, session.setup.faults);
        problem = problem ? problem : faults_check(&session.faults, &hardware);
    }
    if (problem) {
        return refuse_setup(problem);
    }
    hardware.entropy = session.setup.seed;
    if (given.adjust_hardware) {
        given.adjust_hardware(&hardware);
    }
    wee_display_close(); /* while its pins are still the last board's */
    sim_power_on(&hardware);
    session_result result = load_flash();
    if (result.problem) {
        return result;
    }
    if (!replays_flash()) {
        session.setup.controls |=
            attach_choose(&session.setup, given.games, given.script, names_board, given.has_mouse);
    }
    /* With no game named, a replay takes what is down in tick 0 to have been down at power-on. */
    hands_open(session.setup.controls, given.record ? &session.recorded : NULL,
               !session.setup.game);
    problem = attach_check(given.script, session.setup.board);
    if (problem) {
        return (session_result){SESSION_BAD_SCRIPT, problem, NULL};
    }
    if (!session.setup.game) {
        play_script();
    }
    faults_apply(&session.faults, FAULTS_POWER_ON);
    if (given.before_boot) {
        given.before_boot();
    }
    problem = boot();
    if (problem) {
        return refuse_setup(problem);
    }
    prepare_tick();
    return result;
}

void session_stop(void) {
    buffer_free(&session.both_settings);
    buffer_free(&session.settings);
    buffer_free(&session.recorded);
    buffer_free(&session.recorded_typed);
    buffer_free(&session.typed);
    buffer_free(&session.own_save);
    buffer_free(&session.boot_save);
    wee_controls_attach(0);
    session = (struct session){0};
}

const run_setup *session_get_setup(void) {
    return &session.setup;
}

/* ---- Running ---- */

static void mark_frames(void) {
    for (; session.frames != wee_display_get_status()->frames - session.frames_at_boot;
         session.frames++) {
        sim_mark_frame();
    }
}

static void wait_until(uint64_t us) {
    uint64_t now_us = sim_now_us();
    sim_advance(us > now_us ? us - now_us : 0);
}

static void step(void) {
    wait_until(session.next_step_us);
    uint32_t wait_us = wee_system_step();
    session.next_step_us = sim_now_us() + wait_us;
    mark_frames();
    if (session.ticks != wee_system_ticks()) {
        session.ticks = wee_system_ticks();
        prepare_tick();
    }
}

bool session_is_over(void) {
    return session.setup.has_length && session.ticks >= session.setup.length;
}

void session_run_ticks(uint32_t ticks) {
    for (uint32_t first = session.ticks; session.ticks - first < ticks && !session_is_over();) {
        step();
    }
    session.overshoot_us = 0;
}

void session_run_us(uint64_t us) {
    uint64_t end_us = sim_now_us() + us - session.overshoot_us;
    while (!session_is_over() && session.next_step_us < end_us && sim_now_us() < end_us) {
        step();
    }
    if (!session_is_over()) {
        wait_until(end_us);
        session.overshoot_us = sim_now_us() - end_us;
    }
}

void session_finish_frame(void) {
    if (wee_display_busy()) {
        wee_display_flush();
        mark_frames();
    }
}

/* ---- Results ---- */

session_counts session_get_counts(void) {
    return (session_counts){session.frames,
                            wee_display_get_status()->bus_errors - session.bus_errors_at_boot};
}

const char *session_check_replay(void) {
    bool was_left_alone = !hands_player_has_joined() && !session.player_has_typed;
    return result_check(session.options.script, was_left_alone ? &session.options.setup : NULL);
}

static void write_recording(buffer *out, run_result result, uint32_t length) {
    if (session.recorded.failed || session.recorded_typed.failed || session.boot_save.failed) {
        out->failed = true;
        return;
    }
    recording script = {
        .setup = session.setup,
        .events = (const input_event *)session.recorded.bytes,
        .event_count = session.recorded.size / sizeof(input_event),
        .typed = session.recorded_typed.bytes,
        .result = script_format() == 1 ? (run_result){.score = 0} : result,
        .format = script_format() == 1 ? 1 : RECORDING_FORMAT,
        .brings_flash = true,
        .save = session.boot_save.bytes,
        .save_size = session.boot_save.size,
    };
    script.setup.has_length = true;
    script.setup.length = length;
    recording_write(out, &script);
}

void session_write_recording(buffer *out) {
    write_recording(out, result_now(), session.ticks);
}

void session_write_crash(buffer *out) {
    /* The tick that was under way, and one more for its frame. */
    write_recording(out, (run_result){"crashed", wee_score()}, session.ticks + 2);
}

void session_write_handover(buffer *out) {
    const recording *script = session.options.script;
    hands_let_go();
    write_recording(out, (run_result){.score = 0}, session.ticks);
    if (script && session.events_played < script->event_count) {
        const char *typed = script->typed ? script->typed + session.typed_played : NULL;
        recording_write(out,
                        &(recording){.events = script->events + session.events_played,
                                     .event_count = script->event_count - session.events_played,
                                     .typed = typed});
    }
}

bool session_write_save(buffer *out) {
    if (!replays_flash()) {
        save_write(out);
        return true;
    }
    size_t start = out->size;
    buffer now = {0};
    save_write(&now);
    out->failed |= session.own_save.failed || session.boot_save.failed || now.failed;
    save_merge_replay(out, save_in(&session.own_save), save_in(&session.boot_save), save_in(&now));
    buffer_free(&now);
    return out->failed || out->size - start != session.own_save.size ||
           memcmp(out->bytes + start, session.own_save.bytes, session.own_save.size) != 0;
}
