#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/desktop/command_line.h"

#define RUN "weecade run breakout --headless --ticks 5 "

TEST(help_version_and_list_name_everything) {
    assert_has(succeed("weecade --help"), "decode");
    assert_has(succeed("weecade run --help"), "--autoplay");
    assert_has(succeed("weecade help decode"), "--panel");
    assert_has(succeed("weecade --version"), "weecade 0.");
    const char *list = succeed("weecade list");
    assert_has(list, "soccer");
    assert_has(list, "oled-only");
    assert_has(list, "st7735-80x160-ips");
}

TEST(a_wrong_call_gets_one_line_and_status_2) {
    static const char *const calls[][2] = {
        {"weecade", "--help"},
        {"weecade jump", "'jump'; choose run"},
        {"weecade list all", "'all'"},
        {"weecade run pong", "'pong'; choose breakout"},
        {"weecade run 'two\nlines'", "'two?lines'"},
        {"weecade run breakout flappy", "'flappy'"},
        {"weecade run breakout --headless", "--ticks"},
        {RUN "--colour", "'--colour'"},
        {RUN "-png a.png", "two dashes"},
        {RUN "--stats=yes", "--stats takes no value"},
        {RUN "--png", "--png needs a value"},
        {RUN "--png --stats", "--png needs a file name"},
        {RUN "--ticks -1", "--ticks takes"},
        {RUN "--ticks 10s", "'10s'"},
        {RUN "--seed 4294967296", "to 4294967295"},
        {RUN "--scale 17", "from 1 to 16"},
        {RUN "--rotation 45", "0, 90, 180 or 270"},
        {RUN "--board cardboard", "oled-only"},
        {RUN "--panel st7736", "st7735-red"},
        {RUN "--chip z80", "esp32c3"},
        {RUN "--board oled --panel ili9341", "ili9341"},
        {RUN "--set pace", "NAME=VALUE"},
        {RUN "--set pace=slow", "fast"},
        {RUN "--set left=7", "flash"},
        {RUN "--fault fire", "wire-pulled"},
        {RUN "--fault wire-pulled:20-10", "a later one"},
        {RUN "--fault sda-held", "with an OLED"},
        {RUN "--fault stuck-a", "use stuck-boot"},
        {RUN "--levels /dev/null", "arcade"},
        {RUN "--level 2", "arcade"},
        {"weecade run arcade --headless --ticks 1 --level 999", "past the last"},
        {RUN "--autoplay --input /dev/null", "choose one"},
        {"weecade decode a.trace", "--panel"},
        {"weecade decode a.trace --panel st7735 --png --scale", "--png needs a file name"},
        {"weecade levels preview set --png --scale", "--png needs a file name"},
        {"weecade levels send set --port --scale", "--port needs a file name"},
        {"weecade sprite hero.png --output --frame", "--output needs a file name"},
        {"weecade levels send a.set", "--port"},
    };
    for (int i = 0; i < COUNT_OF(calls); i++) {
        assert_refused(calls[i][0], 2, calls[i][1]);
    }
    assert_string_equal(succeed("ls -A"), "");
}

TEST(bad_input_is_named_and_leaves_existing_files_whole) {
    write_text("old.png", "precious");
    write_text("presses", "60 +left\n\n75 left\n");
    write_text("wires", "1200 reset\n1300 spi c zz\n");
    write_text("set", "Level:\nme\nmine\nBricks:\n");
    assert_refused(RUN "--png old.png --input presses", 1, "presses: line 3");
    assert_refused("echo level 999 | weecade run arcade --headless --input /dev/stdin", 1,
                   "stdin: level 999 is past");
    assert_refused(RUN "--png old.png --input absent", 1, "cannot read absent");
    assert_refused(RUN "--png old.png --input .", 1, "directory");
    assert_refused("weecade run --headless --ticks 1 --png old.png --levels set", 1, "set: line");
    assert_refused("weecade run --headless --ticks 1 --levels /dev/zero", 1, "too large");
    assert_refused("weecade decode wires --panel st7735 --png old.png", 1, "wires: line 2");
    assert_refused("weecade decode /dev/null --panel st7735 --png old.png", 1, "no events");
    assert_string_equal(succeed("cat old.png; ls -A"), "preciousold.png\npresses\nset\nwires\n");
}

TEST(an_unwritable_output_is_found_before_the_run) {
    static const char *const options[] = {"gif", "wav", "trace", "record", "save"};
    write_text("old.png", "precious");
    for (int i = 0; i < COUNT_OF(options); i++) {
        char command[128];
        snprintf(command, sizeof command, RUN "--ticks 4000000000 --png old.png --%s no/where",
                 options[i]);
        assert_refused(command, 1, "cannot write no/where");
    }
    assert_refused(RUN "--png .", 1, "directory");
    assert_string_equal(succeed("cat old.png; ls -A"), "preciousold.png\n");
}

TEST(a_full_disk_stops_the_run_and_replaces_nothing) {
    write_text("old.png", "precious ");
    write_text("old.trace", "too ");
    assert_refused("ulimit -f 20; " RUN "--ticks 4000000000 --png old.png --trace old.trace", 1,
                   "cannot write old.trace");
    assert_refused(RUN "--png old.png --gif /dev/full", 1, "No space left");
    assert_refused(RUN "--png /dev/full --trace old.trace", 1, "No space left");
    assert_refused(RUN "--stats >/dev/full", 1, "standard output");
    assert_string_equal(succeed("cat old.*; ls -A"), "precious too old.png\nold.trace\n");
}

TEST(one_file_cannot_have_two_uses) {
    succeed("echo 1 +left >presses; ln -s presses link");
    assert_refused(RUN "--input presses --record link", 2, "--record and --input");
    assert_refused(RUN "--png new --gif ./new", 2, "--png and --gif");
    assert_refused(RUN "--save new --trace new", 2, "--trace and --save");
    assert_refused(RUN "--png /dev/stdout --stats", 2, "--png and --stats");
    assert_refused(RUN "--trace link --console <presses", 2, "--trace and --console");
    assert_refused("weecade decode presses --panel st7735 --png link", 2, "would replace");
    assert_string_equal(succeed("cat presses"), "1 +left\n");
    succeed(RUN "--png /dev/null --gif /dev/null");
}

TEST(what_is_meant_for_a_closed_stream_does_not_land_in_a_file) {
    static const char noisy[] = RUN "--seed 1 --fresh --panel st7789-240x240";
    succeed("%s --png a.png 2>/dev/null; %s --png b.png 2>&-; cmp a.png b.png", noisy, noisy);
    assert_refused(RUN "--console --png c.png >&- </dev/null", 1, "standard output");
    assert_string_equal(succeed("head -c 4 c.png | tail -c 3"), "PNG");
}

TEST(a_long_run_shows_progress_on_a_terminal) {
    int terminal = open_terminal();
    job run = start(RUN "--ticks 4000000000 2>\"$PORT\"");
    char shown[64] = "";
    for (size_t size = 0; size < sizeof shown - 1; size++) {
        shown[size] = read_byte(terminal);
    }
    assert_has(shown, " of 4000000000 (0%)");
    kill(run.process, SIGINT);
    assert_int_equal(finish(run).status, 1);
    close(terminal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(help_version_and_list_name_everything),
        SCRATCH_TEST(a_wrong_call_gets_one_line_and_status_2),
        SCRATCH_TEST(bad_input_is_named_and_leaves_existing_files_whole),
        SCRATCH_TEST(an_unwritable_output_is_found_before_the_run),
        SCRATCH_TEST(a_full_disk_stops_the_run_and_replaces_nothing),
        SCRATCH_TEST(one_file_cannot_have_two_uses),
        SCRATCH_TEST(what_is_meant_for_a_closed_stream_does_not_land_in_a_file),
        SCRATCH_TEST(a_long_run_shows_progress_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
