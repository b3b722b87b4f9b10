/* One run on the virtual board. */
#include "host/audio.h"
#include "host/saves/save.h"
#include "host/session.h"
#include "host/workbench.h"
#include "runtime/checksum.h"
#include "runtime/progress.h"
#include "runtime/records.h"
#include "web/glue/exports.h"

static audio sound = {.rate = 48000};
static buffer last_save; /* the flash as web_merge_save last saw it */
static uint32_t own_build;

static void hear(void *context, const sim_event *event) {
    audio_hear(context, event);
}

static const char *given(const char *text) {
    return *text ? text : NULL;
}

static void tell_build(sim_hardware *hardware) {
    hardware->build = own_build;
}

uint32_t web_checksum(const void *bytes, size_t size) {
    return wee_crc32(0, bytes, size);
}

bool web_load_save(const void *save, size_t size) {
    save_image image = {save, size};
    const char *problem = save_load(image);
    if (problem) {
        return reply_unless(problem);
    }
    save_write(&last_save);
    reply_unless(save_is_damaged(image) ? "a saved record is damaged" : NULL);
    return true;
}

static bool start(session_options options) {
    options.games = web_games;
    options.keep_flash = true;
    sim_listen((sim_listener){.on_event = hear, .context = &sound});
    return reply_unless(session_start(&options).problem);
}

bool web_start(const char *chip, const char *board, const char *panel, const char *settings,
               wee_buttons lent_buttons, const char *game, const char *set, size_t set_size,
               int first_level, const void *cart, size_t cart_size, bool is_practice,
               bool may_resume, uint32_t build, uint32_t seed) {
    own_build = build;
    run_setup setup = {
        .chip = chip,
        .board = board,
        .panel = given(panel),
        .settings = given(settings),
        .fresh = true, /* the firmware goes by what it has saved, as on a real board */
        .controls = lent_buttons | WEE_TOUCH,
        .game = given(game),
        .level_set = set,
        .level_set_size = set_size,
        .first_level = first_level,
        .cart = cart,
        .cart_size = cart_size,
        .practice = is_practice,
    };
    /* A session that records always starts afresh. */
    return reply_unless(workbench_follow_settings(&setup)) &&
           start((session_options){.setup = setup,
                                   .record = !may_resume,
                                   .entropy = seed,
                                   .adjust_hardware = tell_build});
}

bool web_start_replay(const char *text, size_t size, uint32_t seed) {
    static recording script;
    if (!reply_unless(recording_read(&script, text, size))) {
        return false;
    }
    if (script.event_count == 0 && !script.setup.has_length) {
        return reply_unless("it holds no presses");
    }
    return start((session_options){.script = &script, .record = true, .entropy = seed});
}

void web_run_us(uint32_t us) {
    session_run_us(us);
}

/* For hurrying through a run, so it makes no sound. */
void web_run_ticks(uint32_t ticks) {
    sim_listen((sim_listener){0});
    session_run_ticks(ticks);
    sim_listen((sim_listener){.on_event = hear, .context = &sound});
    sound.made = sim_now_us() * sound.rate / 1000000;
    sound.hz = (uint32_t)sim_buzzer_hz();
}

bool web_is_over(void) {
    if (session_is_over()) {
        session_finish_frame();
    }
    return session_is_over();
}

void web_check_replay(void) {
    reply_unless(session_check_replay());
}

wee_buttons web_buttons(void) {
    return session_controls() | wee_controls();
}

void web_hold(wee_buttons buttons) {
    session_hold(buttons);
}

void web_point(int x, int y) {
    session_touch(x, y);
    if (session_controls() & WEE_DIAL) {
        session_turn_dial(x * WEE_DIAL_MAX / (sim_get_glass().width - 1));
    }
}

void web_lift(void) {
    session_end_touch();
}

void web_setup(void) {
    const run_setup *setup = session_get_setup();
    reply_begin();
    reply_text(setup->board);
    reply_text(setup->panel);
    reply_number(sim_get_hardware()->rotation);
    reply_number(setup->length);
}

void web_stats(void) {
    session_write_stats(reply_begin());
}

int web_brightness(void) {
    return sim_get_glass().brightness;
}

static void *reply_for_each_pixel(size_t size) {
    sim_glass glass = sim_get_glass();
    return buffer_extend(reply_begin(), size * (size_t)(glass.width * glass.height));
}

void web_glass(void) {
    sim_glass_read(reply_for_each_pixel(sizeof(uint32_t)));
}

void web_take_sent(void) {
    sim_glass_take_sent(reply_for_each_pixel(1));
}

void web_take_sound(void) {
    audio_run_to(&sound, sim_now_us());
    buffer_add(reply_begin(), sound.samples.bytes, sound.samples.size);
    sound.samples.size = 0;
}

void web_recording(void) {
    session_write_recording(reply_begin());
}

uint32_t web_flash_writes(void) {
    return sim_flash_writes();
}

void web_save_progress(void) {
    wee_system_save();
}

void web_raise_best(int score) {
    wee_progress_raise_best(score);
}

void web_drop_old_wires(void) {
    wee_record_remove("hardware");
}

void web_merge_save(const void *stored, size_t size) {
    save_image own = {stored, size}, before = save_in(&last_save);
    buffer now = {0};
    session_write_save(&now);
    save_merge(reply_begin(), save_check(own) ? before : own, before, save_in(&now));
    buffer_free(&last_save);
    last_save = now;
}
