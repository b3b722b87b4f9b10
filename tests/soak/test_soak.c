/* A short part of the soak, and proof that it notices failures and can reproduce them. */
#include <signal.h>
#include <string.h>

#include "host/session.h"
#include "runtime/stage.h"
#include "soak/soak.h"
#include "support/test.h"

enum { RUN_LENGTH = 2000, PAIRINGS = 4 * 14 };

TEST(every_game_holds_up_on_every_panel) {
    soak_options options = {soak_builtin_subjects, .ticks = PAIRINGS * RUN_LENGTH,
                            .run_length = RUN_LENGTH, .jobs = 2};
    buffer report = {0};
    soak_totals totals = soak(&options, &report);
    if (totals.failures > 0) {
        (void)fputs(report.bytes, stderr);
        fail();
    }
    assert_int_equal(totals.ticks, options.ticks);
    assert_true(totals.ticks_in_play > totals.ticks / 2);
    assert_true(totals.glass_checks > 5 * PAIRINGS);
}

/* A game that goes wrong in one of several ways once its presses add up to enough. */
enum { LIMIT = 3000 };
static void (*go_wrong)(void);

static void update_tally(void *state) {
    int *tally = state;
    *tally += wee_pressed(WEE_ANY) * wee_random(100, 400);
    if (*tally >= LIMIT && go_wrong) {
        go_wrong();
    }
}

static void draw_tally(const void *state) {
    wee_number(0, 0, *(const int *)state, WEE_WHITE, 0);
}

static const char *tally_invariants(const void *state) {
    return *(const int *)state >= LIMIT && !go_wrong ? "the tally is too high" : NULL;
}

static const wee_game tally_game = {
    .name = "tally", .state_size = sizeof(int), .update = update_tally, .draw = draw_tally};

static void crash(void) {
    (void)raise(SIGKILL);
}

static void misuse_a_pin(void) {
    wee_board_pin_set(6, WEE_PIN_HIGH); /* one of the flash's */
}

static void pull_the_wire(void) {
    sim_set_fault(SIM_FAULT_WIRE_PULLED, true);
}

/* Returns the tally one tick before the end of the recording that the failure gave. */
static int fail_and_replay(void (*fault)(void), const char *message) {
    const soak_subject subjects[] = {{&tally_game, tally_invariants}, {NULL, NULL}};
    soak_options options = {subjects, .ticks = 100000, .run_length = 10000, .jobs = 1};
    buffer report = {0};
    go_wrong = fault;
    assert_int_equal(soak(&options, &report).failures, 1);
    assert_non_null(strstr(report.bytes, message));

    const wee_game *const games[] = {&tally_game, NULL};
    recording script;
    go_wrong = NULL;
    assert_null(recording_read(&script, report.bytes, report.size));
    assert_null(session_start(&(session_options){.games = games, .script = &script}).problem);
    session_run_ticks(script.setup.length - 1);
    int before = *(int *)wee_stage_state();
    session_run_ticks(1);
    assert_true(session_is_over() && *(int *)wee_stage_state() >= LIMIT);

    session_stop();
    recording_free(&script);
    buffer_free(&report);
    return before;
}

TEST(a_broken_invariant_replays_to_its_very_tick) {
    assert_true(fail_and_replay(NULL, "the tally is too high") < LIMIT);
}

TEST(so_does_a_crash) {
    assert_true(fail_and_replay(crash, "crashed") < LIMIT);
}

TEST(so_does_a_violation) {
    assert_true(fail_and_replay(misuse_a_pin, "GPIO 6") < LIMIT);
}

TEST(glass_that_differs_from_the_canvas_is_a_failure) {
    fail_and_replay(pull_the_wire, "the glass at");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_holds_up_on_every_panel),
        cmocka_unit_test(a_broken_invariant_replays_to_its_very_tick),
        cmocka_unit_test(so_does_a_crash),
        cmocka_unit_test(so_does_a_violation),
        cmocka_unit_test(glass_that_differs_from_the_canvas_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
