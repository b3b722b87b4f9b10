#include <string.h>

#include "host/session.h"
#include "host/trace.h"
#include "support/glass.h"
#include "support/test.h"

static buffer text;

static void add_line(void *context, const sim_event *event) {
    trace_write(context, event);
}

static const char *rewrite(const char *trace) {
    buffer_free(&text);
    return trace_read(trace, strlen(trace), add_line, &text);
}

TEST(every_event_reads_back_however_it_was_saved) {
    static const char clean[] =
        "0 clock 400000\n1200 reset\n131400 spi c 2a\n131411 spi d 001000ab\n"
        "140000 i2c 3c 0021\n140000 i2c 3c\n140100 i2c-read 3c 46\n"
        "140200 i2c-nak 3d\n140300 tone 1800\n5000000000 frame\n";
    assert_null(rewrite(clean));
    assert_string_equal(text.bytes, clean);
    assert_null(rewrite("\xEF\xBB\xBF"
                        "0 CLOCK 400000\r\n\r\n 1200\treset \r\n131400 SPI C 2A # CASET\r\n"
                        "131411 spi  d 00 10 00AB\r\n140000 I2C 3C 00 21\r\n140000 i2c 3c \r\n"
                        "140100 i2c-read 3c 46\r\n140200 i2c-nak 3D\r\n140300 tone 1800\r\n"
                        "5000000000 Frame"));
    assert_string_equal(text.bytes, clean);
}

TEST(a_bad_line_is_named_with_its_cause) {
    static const char *const cases[][2] = {
        {"reset", "line 1: a line starts with its time"},
        {"99999999999999999999 reset", "line 1: a line starts with its time"},
        {"5 reset\n\n4 reset", "line 3: its time is before"},
        {"1 spi x 00", "line 1: 'spi' is not an event"},
        {"1 spi d 0", "line 1: '0' is not bytes"},
        {"1 spi d 0x2a", "line 1: '0x2a' is not bytes"},
        {"1 i2c f0 00", "line 1: i2c needs a 7-bit address"},
        {"1 i2c", "line 1: i2c needs a 7-bit address"},
        {"1 tone high", "line 1: tone needs a whole number"},
        {"1 clock 400k", "line 1: 'k' is too much for clock"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *problem = rewrite(cases[i][0]);
        assert_non_null(problem);
        assert_memory_equal(problem, cases[i][1], strlen(cases[i][1]));
    }
}

TEST(a_trace_of_play_decodes_to_the_same_picture_on_every_panel) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
    for (int i = 0; sim_module_at(i); i++) {
        buffer_free(&text);
        sim_listen((sim_listener){.on_event = add_line, .context = &text});
        session_options options = {
            .games = games,
            .setup = {.game = "soccer", .panel = sim_module_at(i)->name, .rotation = 180}};
        assert_null(session_start(&options).problem);
        session_run_ticks(60);
        session_finish_frame();
        sim_listen((sim_listener){0});

        uint32_t frames = 0;
        for (size_t at = 0; at + 6 <= text.size; at++) {
            frames += memcmp(text.bytes + at, "frame\n", 6) == 0;
        }
        assert_int_equal(frames, session_get_counts().frames);
        assert_null(trace_decode(text.bytes, text.size, sim_module_at(i), 180));
        assert_glass_is_canvas();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_reads_back_however_it_was_saved),
        cmocka_unit_test(a_bad_line_is_named_with_its_cause),
        cmocka_unit_test(a_trace_of_play_decodes_to_the_same_picture_on_every_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
