/* A game that crashes or loops still leaves its files, and nothing else. */
#include <signal.h>

#include "tests/desktop/command_line.h"

#define RUN "faulty run --headless --input presses --record run --png end.png"

TEST(a_crash_leaves_a_recording_that_crashes_again) {
    write_text("presses", "10 +a\n12 -a\n30 +left\n");
    outcome crashed = shell(RUN);
    assert_int_not_equal(crashed.status, 0);
    assert_has(crashed.err, "the game crashed on a bad pointer or endless recursion at tick 30");
    assert_string_equal(succeed("rm -f core*; ls -A"), "end.png\npresses\nrun\n");
    assert_has(succeed("cat run"), "30 +left\nresult crashed 0\n");
    assert_has(shell("faulty run --headless --input run").err, "at tick 30");
}

TEST(a_signal_ends_a_game_that_loops) {
    write_text("presses", "20 +right\n");
    job running = start(RUN);
    wait_until("test -e looping");
    kill(running.process, SIGINT);
    outcome ended = finish(running);
    assert_int_equal(ended.status, 1);
    assert_has(ended.err, "the game is stuck in a loop at tick 20");
    assert_has(succeed("cat run"), "20 +right\n");
    succeed("! ls -A | grep weecade-");
}

TEST(a_game_that_loops_is_ended_unasked) {
    write_text("presses", "20 +right\n");
    assert_refused(RUN, 1, "stuck in a loop");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_crash_leaves_a_recording_that_crashes_again),
        SCRATCH_TEST(a_signal_ends_a_game_that_loops),
        SCRATCH_TEST(a_game_that_loops_is_ended_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
