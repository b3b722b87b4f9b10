#include "host/session.h"

#include <string.h>

#include "host/faults.h"
#include "host/problem.h"
#include "host/saves/save.h"
#include "host/workbench.h"
#include "weecade_display.h"

static struct session {
    session_options options;
    run_setup setup;
    wee_options firmware;
    buffer both_settings; /* the caller's with the script's */
    buffer settings;      /* all that the firmware is told */
    fault_plan faults;

    /* Who holds which button, and the contacts that they close between them. */
    wee_buttons player, early_taps, script, autopilot, closed;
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

/* ---- Buttons ---- */

wee_buttons session_buttons(void) {
    return WEE_A | sim_wired_buttons(&sim_get_hardware()->controls);
}

static wee_buttons on_this_board(wee_buttons buttons) {
    return (buttons & session_buttons()) | (buttons & WEE_ANY & ~session_buttons() ? WEE_A : 0);
}

/* Whatever is down in tick 0 of a run with no game named was down at power-on, to its replay. */
static bool only_the_script_presses(void) {
    return session.ticks == 0 && !session.setup.game;
}

static void work_contacts(wee_buttons also) {
    wee_buttons others = session.player | session.autopilot | also;
    wee_buttons closed = session.script | (only_the_script_presses() ? 0 : on_this_board(others));
    for (wee_buttons button = WEE_LEFT; session.options.record && button <= WEE_MENU;
         button <<= 1) {
        if ((closed ^ session.closed) & button) {
            input_event event = {session.ticks, button, .down = closed & button};
            buffer_add(&session.recorded, &event, sizeof event);
        }
    }
    session.closed = closed;
    bool has_a = sim_wired_buttons(&sim_get_hardware()->controls) & SIM_A;
    sim_set_buttons(closed | (closed & WEE_A && !has_a ? SIM_BOOT : 0));
}

void session_hold(wee_buttons buttons) {
    session.player = buttons;
    session.early_taps |= only_the_script_presses() ? buttons : 0;
    work_contacts(0);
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

void session_type(const char *line) {
    if (session.options.record) {
        buffer_add(&session.recorded, &(input_event){.tick = session.ticks}, sizeof(input_event));
        buffer_add(&session.recorded_typed, line, strlen(line) + 1);
    }
    buffer_print(&session.typed, "%s\n", line);
    send_typed();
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
    if (event->button) {
        session.script = (session.script & ~event->button) | (event->down ? event->button : 0);
        work_contacts(0);
    } else {
        const char *line = session.options.script->typed + session.typed_played;
        session.typed_played += strlen(line) + 1;
        session_type(line);
    }
}

static void play_script(void) {
    const recording *script = session.options.script;
    for (; script && session.events_played < script->event_count; session.events_played++) {
        const input_event *event = &script->events[session.events_played];
        if (event->tick > session.ticks) {
            break;
        }
        play_event(event);
    }
}

static void prepare_tick(void) {
    faults_apply(&session.faults, session.ticks);
    send_typed();
    play_script();
    wee_buttons autopilot = session.options.autoplay ? wee_system_autopilot() : 0;
    if (autopilot != session.autopilot || session.ticks == 1) {
        session.autopilot = autopilot;
        work_contacts(session.ticks == 1 ? session.early_taps : 0);
        work_contacts(0);
    }
}

/* ---- Starting ---- */

static bool replays_flash(void) {
    return session.options.script && session.options.script->brings_flash;
}

static const char *check_script(const recording *script) {
    for (size_t i = 0; script && i < script->event_count; i++) {
        const input_event *event = &script->events[i];
        if (event->button & ~session_buttons()) {
            return host_problem("line %d: board %s has no button '%s'; use a", event->line,
                                session.setup.board, recording_button_name(event->button));
        }
    }
    return NULL;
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
        .practice = session.options.autoplay,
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
    bool script_added = (all->game && !own->game) || (all->chip && !own->chip) ||
                        (all->settings && !own->settings) || (all->faults && !own->faults) ||
                        all->rotation != own->rotation;
    const recording *script = session.options.script;
    script_added |=
        script && ((script->setup.board && !own->board) || (script->setup.panel && !own->panel));
    return (session_result){script_added ? SESSION_BAD_SCRIPT : SESSION_BAD_SETUP, problem, NULL};
}

session_result session_start(const session_options *options) {
    session_options given = *options;
    session_stop();
    session.options = given;
    session.setup = given.setup;
    if (given.script) {
        workbench_combine(&session.setup, &given.script->setup, &session.both_settings);
    }
    session.setup.seed = session.setup.has_seed ? session.setup.seed : given.entropy;
    session.setup.has_seed = true;

    sim_hardware hardware;
    const char *problem = workbench_build(&session.setup, &hardware);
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
    problem = check_script(given.script);
    if (problem) {
        return (session_result){SESSION_BAD_SCRIPT, problem, NULL};
    }
    session_result result = load_flash();
    if (result.problem) {
        return result;
    }
    if (only_the_script_presses()) {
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

void session_write_recording(buffer *out) {
    if (session.recorded.failed || session.recorded_typed.failed || session.boot_save.failed) {
        out->failed = true;
        return;
    }
    recording script = {
        .setup = session.setup,
        .events = (const input_event *)session.recorded.bytes,
        .event_count = session.recorded.size / sizeof(input_event),
        .typed = session.recorded_typed.bytes,
        .brings_flash = true,
        .save = session.boot_save.bytes,
        .save_size = session.boot_save.size,
    };
    script.setup.has_length = true;
    script.setup.length = session.ticks;
    recording_write(out, &script);
}

void session_write_save(buffer *out) {
    if (!replays_flash()) {
        save_write(out);
        return;
    }
    buffer now = {0};
    save_write(&now);
    out->failed |= session.own_save.failed || session.boot_save.failed || now.failed;
    save_merge_replay(out, save_in(&session.own_save), save_in(&session.boot_save), save_in(&now));
    buffer_free(&now);
}
