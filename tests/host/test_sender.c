/* The sender of files, talking to the firmware's console over a line that can misbehave. */
#include <string.h>

#include "host/sender.h"
#include "host/session.h"
#include "runtime/checksum.h"
#include "support/sending.h"
#include "support/test.h"

typedef enum trouble { NONE, GARBLED, LINE_LOST, ANSWER_LOST, ANSWER_LATE, UNPLUGGED } trouble;

enum { LEVELS = 3, NEVER = -1 };

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
static buffer set;
static sender transfer;

static void make_set(char brick) {
    buffer_free(&set);
    for (int level = 0; level < LEVELS; level++) {
        buffer_print(&set, "Level:\nauthor\ntitle\n");
        for (int grid = 0; grid < 2; grid++) {
            buffer_print(&set, grid ? "Bonus:\n" : "Bricks:\n");
            for (int row = 0; row < 18; row++) {
                buffer_print(&set, "%c.............\n", grid ? '.' : brick);
            }
        }
    }
}

/* As a real board would, with "\r\n", and a byte at a time. */
static void pass_on_answers(bool is_lost) {
    for (char byte; sim_serial_receive(&byte, 1);) {
        if (!is_lost) {
            sender_receive(&transfer, byte == '\n' ? "\r\n" : &byte, byte == '\n' ? 2 : 1);
        }
    }
}

static void exchange(const char *line, trouble now) {
    char sent[sizeof transfer.line];
    size_t size = strlen(line);
    memcpy(sent, line, size + 1);
    if (now == GARBLED) {
        sent[size / 2] = '~';
    }
    sim_serial_send(sent, now == LINE_LOST || now == UNPLUGGED ? 0 : size);
    session_run_ticks(10);
    if (now != ANSWER_LATE) {
        pass_on_answers(now == ANSWER_LOST);
    }
}

/* Returns how many lines were sent. */
static int send_set(trouble kind, int troubled_line) {
    session_start(&(session_options){.games = games});
    sender_begin(&transfer,
                 &(sender_file){"levels", NULL, "mine\nfactory reset", set.bytes, set.size});
    int lines = 0;
    while (transfer.state == SENDER_BUSY) {
        const char *line = sender_next_line(&transfer);
        if (!line) {
            sender_timeout(&transfer);
            continue;
        }
        bool is_troubled = lines == troubled_line || (kind == UNPLUGGED && lines > troubled_line);
        exchange(line, is_troubled ? kind : NONE);
        assert_true(++lines < 100);
    }
    return lines;
}

static void assert_set_arrived(void) {
    assert_string_equal(transfer.problem, "");
    assert_string_equal(transfer.game, "arcade");
    assert_int_equal(transfer.level_count, LEVELS);
    wee_file file;
    assert_true(wee_file_find(WEE_FILE_LEVELS, "arcade", &file));
    assert_int_equal(file.size, set.size);
    assert_memory_equal(file.bytes, set.bytes, set.size);
}

TEST(a_set_arrives_whatever_befalls_one_line) {
    make_set('d');
    int lines = send_set(NONE, NEVER);
    assert_set_arrived();
    assert_int_equal(lines, 2 + (set.size + 319) / 320);
    for (trouble kind = GARBLED; kind <= ANSWER_LATE; kind++) {
        for (int line = 0; line < lines; line++) {
            send_set(kind, line);
            assert_set_arrived();
        }
    }
}

TEST(a_silent_board_ends_in_a_message) {
    make_set('d');
    send_set(UNPLUGGED, 0);
    assert_non_null(strstr(transfer.problem, "does not answer"));
    send_set(UNPLUGGED, 4);
    assert_non_null(strstr(transfer.problem, "stopped answering"));
    assert_int_equal(wee_file_count(), 0);
}

TEST(a_refusal_is_passed_on) {
    make_set('Q');
    send_set(NONE, NEVER);
    assert_int_equal(transfer.state, SENDER_FAILED);
    assert_non_null(strstr(transfer.problem, "line 5"));

    sender_begin(&transfer, &(sender_file){"levels", NULL, "", "", 0});
    assert_int_equal(transfer.state, SENDER_FAILED);
    sender_begin(&transfer, &(sender_file){"levels", NULL, "", "", WEE_FILE_SIZE_MAX + 1});
    assert_non_null(strstr(transfer.problem, "262144"));
    assert_null(sender_next_line(&transfer));
}

static void pace_serial(sim_hardware *hardware) {
    hardware->paced_serial = true;
}

static bool take_anything(const char *text, size_t size, wee_level_report *report) {
    report->count = 1;
    report->identity = wee_crc32(0, text, size);
    return true;
}

TEST(fifty_kilobytes_arrive_in_under_seven_seconds_with_every_sector_to_erase) {
    static char noise[50 * 1024];
    for (size_t i = 0; i < sizeof noise; i++) {
        noise[i] = (char)wee_crc32(0, &i, sizeof i);
    }
    static wee_game taker;
    taker = wee_flappy;
    taker.check_levels = take_anything;
    static const wee_game *const takers[] = {&taker, NULL};
    static const char *const boards[] = {"oled", "tft", "cyd"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        sim_set_flash(NULL);
        sim_place_bytes(WEE_AREA_FILES, 0, noise, sizeof noise);
        session_start(&(session_options){.games = takers,
                                         .setup = {.board = boards[i]},
                                         .keep_flash = true,
                                         .adjust_hardware = pace_serial});
        session_run_ticks(1);
        uint64_t start_us = sim_now_us();
        maker_send(&transfer, &(sender_file){"levels", NULL, "noise", noise, sizeof noise});
        uint64_t us = sim_now_us() - start_us;
        print_message("%s: %.2f s\n", boards[i], (double)us / 1e6);
        assert_int_equal(transfer.state, SENDER_DONE);
        assert_int_equal(sim_get_flash_wear().erases, 13);
        assert_true(us < 7000000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fifty_kilobytes_arrive_in_under_seven_seconds_with_every_sector_to_erase),
        cmocka_unit_test(a_set_arrives_whatever_befalls_one_line),
        cmocka_unit_test(a_silent_board_ends_in_a_message),
        cmocka_unit_test(a_refusal_is_passed_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
