/* A pause gives the game back as it was. */
#include <string.h>

#include "host/session.h"
#include "runtime/pause.h"
#include "runtime/sound.h"
#include "runtime/stage.h"
#include "sim/sim.h"
#include "support/rig.h"
#include "support/test.h"

enum { BOTH = WEE_LEFT | WEE_RIGHT, COUNT_TICKS = 120 };

/* Earns a point, changes a memory and a colour, and uses a random number in every tick. */
static void update_busily(void *state) {
    static const wee_sound tune = {.notes = {{300, 500}, {400, 500}, {500, 500}, {600, 5000}}};
    *(int *)state += wee_random(1, 9);
    wee_add_score(1);
    wee_remember(1, wee_ticks());
    wee_set_color(WEE_PINK, (uint32_t)wee_ticks());
    if (wee_ticks() == 0) {
        wee_play(&tune);
    }
}

static void update_by_choosing(void *state) {
    wee_choose(state, 3);
}

static void draw_nothing(const void *state) {
    (void)state;
}

static const wee_game busy = {"busy", .state_size = sizeof(int), .update = update_busily,
                              .draw = draw_nothing};
static const wee_game chooser = {"chooser", .state_size = sizeof(int), .update = update_by_choosing,
                                 .draw = draw_nothing};
static const wee_game *const games[] = {WEE_BUILTIN_GAMES, &busy, &chooser, NULL};

static void start(const char *game, const char *board, wee_buttons attached) {
    run_setup setup = {.game = game, .board = board, .controls = attached, .has_seed = true};
    assert_null(session_start(&(session_options){games, .setup = setup}).problem);
}

static void hold(wee_buttons buttons, uint32_t ticks) {
    session_hold(buttons);
    session_run_ticks(ticks);
    session_hold(0);
    session_run_ticks(4);
}

static void assert_state(const char *state) {
    assert_string_equal(wee_system_status().state, state);
}

typedef struct moment {
    uint32_t hash;
    int ticks, best, memory, note, elapsed;
} moment;

static moment now(void) {
    const wee_sound_state *sound = wee_sound_get_state();
    return (moment){wee_stage_hash(), wee_ticks(),        wee_best(),
                    wee_recall(1),    sound->effect.note, sound->effect.elapsed};
}

static void pause_and_resume(void) {
    bool has_two = wee_button_count() == 2;
    moment before = now();
    wee_phase phase = wee_current_phase();
    session_hold(has_two ? BOTH : WEE_A);
    session_run_ticks(has_two ? 120 : 180);
    assert_state("paused");
    assert_int_equal(now().hash, before.hash);
    hold(0, 1);
    session_hold(has_two ? BOTH : WEE_A);
    session_run_ticks(WEE_CHOOSE_TICKS);
    session_hold(0);
    session_run_ticks(phase == WEE_PLAY ? COUNT_TICKS : 0);
    moment after = now();
    after.note = before.note;
    after.elapsed = before.elapsed;
    assert_memory_equal(&after, &before, sizeof before);
    assert_string_not_equal(wee_system_status().state, "paused");
}

TEST(every_game_resumes_where_the_hold_began) {
    static const char *const boards[] = {"tft", "oled"};
    for (const wee_game *const *game = games; *game != &chooser; game++) {
        for (int board = 0; board < COUNT_OF(boards); board++) {
            start((*game)->name, boards[board], 0);
            for (int round = 0; round < 3 && !((*game)->needs & ~wee_controls()); round++) {
                pause_and_resume();
                for (int tick = 0; tick < 37 + 11 * round; tick++) {
                    session_hold(wee_system_autopilot());
                    session_run_ticks(1);
                }
                hold(0, 0);
            }
        }
    }
}

/* As the game's screen does it, but with no panel, so that every tick can be tried. */
static void hold_until_undone(wee_buttons buttons) {
    for (wee_input_tick((wee_input){.down = buttons}); wee_input_intent() != WEE_INTENT_PAUSE;
         wee_input_tick((wee_input){.down = buttons})) {
        wee_pause_watch();
        wee_stage_tick();
        wee_sound_tick();
    }
    wee_pause_undo_hold();
}

static void let_go(void) {
    for (int tick = 0; tick < 3; tick++) {
        wee_input_tick((wee_input){0});
    }
}

TEST(a_hold_that_begins_at_any_tick_is_undone) {
    for (const wee_game *const *game = games; *game; game++) {
        for (int buttons = 1; buttons <= 2; buttons++) {
            rig_open(*game, (rig_options){.buttons = buttons, .seed = 3});
            for (int tick = 0; tick < 50 || (tick < 500 && wee_current_phase() == WEE_TITLE);
                 tick++) {
                rig_autoplay();
            }
            for (int tick = 0; tick < WEE_TICK_HZ; tick++) {
                moment before = now();
                let_go();
                hold_until_undone(buttons == 2 ? BOTH : WEE_A);
                moment after = now();
                assert_memory_equal(&after, &before, sizeof before);
                let_go();
                rig_autoplay();
            }
        }
    }
}

TEST(a_sound_that_a_pause_cuts_carries_on_after_the_count) {
    start("busy", "oled", 0);
    hold(WEE_A, 70);
    moment before = now();
    assert_int_equal(sim_buzzer_hz(), 400);
    pause_and_resume();
    assert_int_equal(sim_buzzer_hz(), 0);
    session_run_ticks(1);
    assert_int_equal(sim_buzzer_hz(), 400);
    assert_int_equal(now().note, before.note);
    assert_true(now().elapsed > before.elapsed);
    assert_int_equal(wee_ticks(), before.ticks + 1);
}

TEST(the_menu_button_pauses_at_once_on_any_board_and_undoes_nothing) {
    start("busy", "oled", 0);
    session_hold(WEE_A);
    session_run_ticks(50);
    session_hold(WEE_A | WEE_MENU);
    session_run_ticks(1);
    assert_state("paused");
    assert_int_equal(wee_score(), 50);
    hold(0, 200);
    hold(WEE_MENU, 2);
    session_run_ticks(COUNT_TICKS);
    assert_state("play");
    assert_in_range(wee_score(), 51, 56);
}

TEST(with_a_menu_button_no_hold_pauses) {
    start("busy", "tft", WEE_MENU);
    hold(BOTH | WEE_A, 400);
    assert_state("play");
    assert_int_equal(wee_score(), 404);
}

TEST(a_game_that_is_all_menu_can_still_be_paused) {
    start("chooser", "oled", 0);
    hold(WEE_A, 2);
    hold(WEE_A, 180);
    assert_state("paused");
}

TEST(the_gesture_that_enters_set_up_plays_no_game) {
    static const wee_game *const only_busy[] = {&busy, NULL};
    static const wee_buttons gestures[] = {WEE_LEFT, WEE_A};
    for (int i = 0; i < COUNT_OF(gestures); i++) {
        assert_null(session_start(&(session_options){only_busy, .setup.board = "tft"}).problem);
        session_run_ticks(20);
        uint32_t writes = sim_flash_writes();
        hold(gestures[i], 400);
        assert_state("setup");
        wee_system_save();
        assert_int_equal(wee_best() + wee_recall(1), 0);
        assert_int_equal(sim_flash_writes(), writes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_resumes_where_the_hold_began),
        cmocka_unit_test(a_hold_that_begins_at_any_tick_is_undone),
        cmocka_unit_test(a_sound_that_a_pause_cuts_carries_on_after_the_count),
        cmocka_unit_test(the_menu_button_pauses_at_once_on_any_board_and_undoes_nothing),
        cmocka_unit_test(with_a_menu_button_no_hold_pauses),
        cmocka_unit_test(a_game_that_is_all_menu_can_still_be_paused),
        cmocka_unit_test(the_gesture_that_enters_set_up_plays_no_game),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    session_stop();
    return failures;
}
