#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "tests/desktop/command_line.h"
#include "tests/desktop/pictures.h"

#define PLAY "weecade run breakout --headless --autoplay --seed 3 "

TEST(a_trace_decodes_to_the_same_picture) {
    static const char *const panels[] = {"st7735-green", "ssd1306", "sh1106 --rotation 180",
                                         "st7789-135x240 --rotation 90"};
    for (int i = 0; i < COUNT_OF(panels); i++) {
        succeed(PLAY "--ticks 200 --panel %s --trace wires --png run.png", panels[i]);
        assert_string_equal(succeed("weecade decode wires --panel %s --png decoded.png", panels[i]),
                            "0 violations\n");
        succeed("cmp run.png decoded.png");
    }
}

TEST(violations_are_named_and_then_only_counted) {
    outcome result = shell("(echo 0 reset; seq -f '%%g spi c 29' 1 500) >wires\n"
                           "weecade decode wires --panel st7735");
    assert_int_equal(result.status, 0);
    assert_has(result.out, "500 violations");
    assert_has(result.err, "500 in all");
    assert_in_range(count_of(result.err, "\n"), 2, 6);
}

TEST(a_trace_for_another_bus_or_address_is_pointed_out) {
    write_text("wires", "0 i2c 78 008d14af\n");
    assert_refused("weecade decode wires --panel st7735", 0, "takes spi lines");
    assert_refused("weecade decode wires --panel ssd1306", 0, "7-bit address 3c");
}

TEST(pictures_are_upright_and_scale_by_whole_pixels) {
    succeed(PLAY "--ticks 99 --rotation 90 --png small.png");
    succeed(PLAY "--ticks 99 --rotation 90 --png large.png --scale 3");
    wee_picture small = read_png("small.png");
    assert_int_equal(small.width, 160);
    static uint32_t enlarged[384][480];
    for (int i = 0; i < 384 * 480; i++) {
        enlarged[i / 480][i % 480] = small.pixels[i / 480 / 3 * 160 + i % 480 / 3];
    }
    assert_same_picture(read_png("large.png"), (wee_picture){480, 384, enlarged[0]});
}

TEST(the_gif_runs_at_the_right_speed_and_ends_as_the_png) {
    succeed(PLAY "--ticks 360 --scale 2 --gif a.gif --png a.png");
    animation played = play_gif("a.gif", -1);
    assert_in_range(played.hundredths, 294, 306);
    assert_in_range(played.frames, 100, 152);
    assert_int_equal(played.shortest_delay, 2);
    assert_same_picture(played.last, read_png("a.png"));
}

TEST(a_run_of_no_ticks_still_gives_whole_files) {
    succeed(PLAY "--ticks 0 --gif a.gif --png a.png --wav a.wav --record a.txt");
    assert_same_picture(play_gif("a.gif", -1).last, read_png("a.png"));
}

static int rising_edges(const char *path) {
    size_t size;
    char *bytes = wee_read_file(path, 1 << 24, &size);
    uint32_t rate, sound_size;
    memcpy(&rate, bytes + 24, sizeof rate);
    memcpy(&sound_size, bytes + 40, sizeof sound_size);
    assert_memory_equal(bytes + 8, "WAVEfmt ", 8);
    assert_int_equal(sound_size, size - 44);
    assert_in_range(sound_size / 2 * 100 / rate, 200, 250); /* with the panel's start */
    int edges = 0;
    const int16_t *samples = (const void *)(bytes + 44);
    for (size_t i = 1; i < sound_size / 2; i++) {
        edges += samples[i - 1] < 0 && samples[i] >= 0;
    }
    free(bytes);
    return edges;
}

TEST(the_wav_has_the_tone) {
    write_text("presses", "70 +a\n80 -a\n100 +a\n110 -a\n");
    succeed("tally run --headless --input presses --ticks 240 --wav on.wav");
    succeed("tally run --headless --input presses --ticks 240 --wav off.wav --set sound=off");
    assert_in_range(rising_edges("on.wav"), 495, 505); /* half a second of 1000 Hz */
    assert_int_equal(rising_edges("off.wav"), 0);
}

TEST(pipes_links_and_permissions_are_kept) {
    succeed(PLAY "--ticks 9 --png a.png --gif a.gif");
    succeed(PLAY "--ticks 9 --png /dev/stdout | cmp - a.png");
    succeed(PLAY "--ticks 9 --gif - >b.gif; cmp a.gif b.gif");
    succeed("mkfifo pipe; " PLAY "--ticks 9 --png pipe & cmp pipe a.png; wait; test -p pipe");
    succeed("echo >b.png; chmod 640 b.png; ln -s b.png link; " PLAY "--ticks 9 --png link");
    assert_string_equal(succeed("cmp a.png b.png; test -L link; stat -c %%a b.png"), "640\n");
    succeed("mkdir in; ln -s ../c.png in/link; " PLAY "--ticks 9 --png in/link; cmp a.png c.png");
    assert_has(succeed(PLAY "--ticks 9 --trace - --stats | tail -n 2"), " frame\n{");
}

TEST(an_interrupted_run_finishes_its_files) {
    job run = start(PLAY "--ticks 4000000000 --png a.png --gif a.gif");
    wait_until("find . -name '.weecade-*' -size +0 | grep -q .");
    kill(run.process, SIGTERM);
    assert_has(finish(run).err, "interrupted at tick");
    assert_same_picture(play_gif("a.gif", -1).last, read_png("a.png"));
    assert_string_equal(succeed("ls -A"), "a.gif\na.png\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_trace_decodes_to_the_same_picture),
        SCRATCH_TEST(violations_are_named_and_then_only_counted),
        SCRATCH_TEST(a_trace_for_another_bus_or_address_is_pointed_out),
        SCRATCH_TEST(pictures_are_upright_and_scale_by_whole_pixels),
        SCRATCH_TEST(the_gif_runs_at_the_right_speed_and_ends_as_the_png),
        SCRATCH_TEST(a_run_of_no_ticks_still_gives_whole_files),
        SCRATCH_TEST(the_wav_has_the_tone),
        SCRATCH_TEST(pipes_links_and_permissions_are_kept),
        SCRATCH_TEST(an_interrupted_run_finishes_its_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
