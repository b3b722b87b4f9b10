#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/desktop/command_line.h"

#define TALLY "tally run --headless "

/* Writes the presses that score this many points in tally. */
static void write_presses(int points) {
    succeed("for n in $(seq 0 %d); do echo $((70 + 10 * n)) +a; echo $((75 + 10 * n)) -a; done "
            ">presses",
            points);
}

static long saved_best(void) {
    return stat_of(succeed(TALLY "--save saves --ticks 1 --stats"), "best");
}

/* A board that runs until it is told to stop, taking commands from the file that is returned. */
static FILE *start_board(job *board) {
    succeed("mkfifo commands");
    *board = start(TALLY "--save saves --console <commands >answers");
    FILE *commands = fopen("commands", "we");
    setbuf(commands, NULL);
    fputs("press a\nget pace\n", commands);
    wait_until("grep -q '^pace' answers");
    return commands;
}

TEST(the_autopilot_s_score_does_not_count_even_when_replayed) {
    static const char breakout[] = "weecade run breakout --headless --stats";
    long score =
        stat_of(succeed("%s --save saves --autoplay --ticks 900 --record game", breakout), "score");
    assert_true(score > 0);
    assert_int_equal(stat_of(succeed("%s --save saves --ticks 1", breakout), "best"), 0);
    succeed("%s --save saves --input game", breakout);
    assert_int_equal(stat_of(succeed("%s --save saves --ticks 1", breakout), "best"), 0);
}

TEST(a_replay_keeps_the_players_settings_and_better_score) {
    write_presses(2);
    succeed(TALLY "--input presses --record game");
    write_presses(5);
    succeed(TALLY "--input presses --save saves; echo set sound off | " TALLY
                  "--console --save saves");
    assert_int_equal(stat_of(succeed(TALLY "--input game --save saves --stats"), "score"), 2);
    assert_int_equal(saved_best(), 5);
    assert_has(succeed("echo get sound | " TALLY "--console --save saves"), "sound: off");
}

TEST(a_replay_that_raises_nothing_leaves_an_older_file_as_it_is) {
    succeed("cp " FIXTURES "/0.1.0/tft.save saves");
    succeed("weecade run --headless --input " FIXTURES "/0.1.0/flappy.txt --save saves");
    succeed("cmp " FIXTURES "/0.1.0/tft.save saves");
}

TEST(a_file_that_is_not_ours_is_refused_and_kept) {
    write_text("notes", "milk, eggs\n");
    assert_refused(TALLY "--ticks 1 --save notes", 1, "notes: ");
    assert_string_equal(succeed("cat notes"), "milk, eggs\n");
}

TEST(a_file_from_a_newer_version_is_refused_and_kept) {
    write_presses(1);
    succeed(TALLY "--input presses --save saves");
    /* The version follows eight bytes of magic. */
    succeed("printf '\\177' | dd of=saves bs=1 seek=8 conv=notrunc status=none; cp saves before");
    assert_refused(TALLY "--input presses --save saves", 1, "newer");
    succeed("cmp saves before");
}

TEST(two_at_once_keep_each_others_scores) {
    job board;
    FILE *commands = start_board(&board);
    write_presses(4);
    succeed(TALLY "--input presses --save saves");
    fputs("press a\nset sound off\n", commands);
    fclose(commands);
    assert_int_equal(finish(board).status, 0);
    assert_int_equal(saved_best(), 4);
    assert_has(succeed("echo get sound | " TALLY "--console --save saves"), "sound: off");
}

TEST(two_at_once_keep_each_others_settings_and_the_later_one_wins) {
    job board;
    FILE *commands = start_board(&board);
    succeed("echo set pace fast brightness 2 | " TALLY "--console --save saves");
    fputs("set sound off brightness 4\n", commands);
    fclose(commands);
    assert_int_equal(finish(board).status, 0);
    assert_has(succeed("echo get | " TALLY "--console --save saves"),
               "sound: off\npace: fast\nbrightness: 4\n");
}

TEST(a_setting_is_on_disk_before_it_is_acknowledged) {
    job board;
    FILE *commands = start_board(&board);
    fputs("set sound off\nget sound\n", commands);
    wait_until("grep -q '^sound' answers");
    kill(board.process, SIGKILL);
    finish(board);
    fclose(commands);
    assert_has(succeed("echo get sound | " TALLY "--console --save saves"), "sound: off");
}

TEST(a_file_that_fails_in_mid_game_is_reported_once_and_play_goes_on) {
    job board;
    FILE *commands = start_board(&board);
    succeed("rm -f saves; mkdir saves");
    fputs("set sound off\nset pace fast\npress a\nscores\n", commands);
    fclose(commands);
    outcome result = finish(board);
    assert_int_equal(result.status, 1);
    assert_int_equal(count_of(result.err, "\n"), 1);
    assert_has(succeed("cat answers"), "tally: 1");
}

TEST(a_full_store_is_reported_and_play_goes_on) {
    write_presses(3);
    outcome result = shell(TALLY "--input presses --save saves --fault store-full --stats");
    assert_int_equal(result.status, 0);
    assert_int_equal(stat_of(result.out, "score"), 3);
    assert_has(result.err, "not saved");
    assert_int_equal(saved_best(), 0);
}

TEST(headless_runs_save_nothing_and_a_makers_game_saves_apart) {
    write_presses(1);
    assert_string_equal(succeed(TALLY "--input presses; ls -A"), "presses\n");
    succeed("export SDL_VIDEODRIVER=dummy; tally run --input presses --ticks 90\n"
            "echo set sound off | weecade run --console --ticks 30");
    assert_string_equal(succeed("ls -A .local/share/weecade"),
                        "game-tally.save\ngame-tally.save.owner\nweecade.save\n");
}

static long best_in_window(const char *program) {
    return stat_of(succeed("SDL_VIDEODRIVER=dummy %s run --ticks 1 --stats", program), "best");
}

TEST(two_games_of_one_name_save_apart_and_one_that_moves_keeps_its_save) {
    write_presses(1);
    succeed("mkdir -p one/build two/build .local/share/weecade\n"
            "for game in one two; do cp \"$(command -v tally)\" $game/build; done\n" TALLY
            "--input presses --save .local/share/weecade/game-tally.save");
    assert_int_equal(best_in_window("one/build/tally"), 1);
    succeed("mv one/build cleaned");
    assert_int_equal(best_in_window("two/build/tally"), 0);
    succeed("mv one moved; mv cleaned moved/build");
    assert_int_equal(best_in_window("two/build/tally"), 0);
    assert_int_equal(best_in_window("moved/build/tally"), 1);
}

TEST(a_replay_changes_nothing_unless_a_save_is_named_and_then_only_a_best) {
    write_presses(1);
    succeed("echo set sound off | " TALLY "--console --input presses --ticks 100 --record game\n"
            "SDL_VIDEODRIVER=dummy tally run --input game");
    assert_string_equal(succeed("find . -name '*.save'"), "");
    succeed(TALLY "--input game --save saves");
    assert_int_equal(saved_best(), 1);
    assert_has(succeed("echo get sound | " TALLY "--console --save saves"), "sound: on");
}

TEST(a_paused_game_is_kept_unless_it_is_watched) {
    static const char look[] = "weecade run breakout --headless --save saves --ticks 1 --stats";
    write_text("presses", "5 +left\n9 -left\n100 +menu\n105 -menu\n");
    succeed("weecade run breakout --headless --save saves --input presses --watch link");
    assert_has(succeed("%s", look), "\"title\"");
    succeed("weecade run breakout --headless --save saves --input presses");
    assert_has(succeed("%s", look), "\"paused\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_paused_game_is_kept_unless_it_is_watched),
        SCRATCH_TEST(two_games_of_one_name_save_apart_and_one_that_moves_keeps_its_save),
        SCRATCH_TEST(a_replay_changes_nothing_unless_a_save_is_named_and_then_only_a_best),
        SCRATCH_TEST(the_autopilot_s_score_does_not_count_even_when_replayed),
        SCRATCH_TEST(a_replay_that_raises_nothing_leaves_an_older_file_as_it_is),
        SCRATCH_TEST(a_replay_keeps_the_players_settings_and_better_score),
        SCRATCH_TEST(a_file_that_is_not_ours_is_refused_and_kept),
        SCRATCH_TEST(a_file_from_a_newer_version_is_refused_and_kept),
        SCRATCH_TEST(two_at_once_keep_each_others_scores),
        SCRATCH_TEST(two_at_once_keep_each_others_settings_and_the_later_one_wins),
        SCRATCH_TEST(a_setting_is_on_disk_before_it_is_acknowledged),
        SCRATCH_TEST(a_file_that_fails_in_mid_game_is_reported_once_and_play_goes_on),
        SCRATCH_TEST(a_full_store_is_reported_and_play_goes_on),
        SCRATCH_TEST(headless_runs_save_nothing_and_a_makers_game_saves_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
