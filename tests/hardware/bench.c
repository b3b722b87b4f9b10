#include "bench.h"

#include <stdio.h>
#include <string.h>

#include "runtime/checksum.h"
#include "support/glass.h"
#include "support/test.h"

void boot_new(const char *board) {
    maker_boot((session_options){.setup = {.board = board, .fresh = true}});
}

void boot_named(const char *board) {
    char line[64];
    boot_new(board);
    (void)snprintf(line, sizeof line, "set wiring %s", board);
    assert_done(line);
    maker_restart();
}

const char *setting(const char *name) {
    static char text[64];
    (void)snprintf(text, sizeof text, "get %s", name);
    const char *answer = maker_type(text);
    (void)snprintf(text, sizeof text, "%s: ", name);
    assert_contains(answer, text);
    const char *value = strstr(answer, text) + strlen(text);
    (void)snprintf(text, sizeof text, "%.*s", (int)strcspn(value, "\n"), value);
    return text;
}

bool looks_right(void) {
    maker_wait_ms(700);
    session_finish_frame();
    sim_glass glass = sim_get_glass();
    int scale = glass.width / wee_width();
    bool fills_it = wee_width() * scale == glass.width && wee_height() * scale == glass.height;
    return glass_difference() == NULL &&
           (fills_it || strcmp(wee_system_status().state, "setup") != 0);
}

wee_buttons a_button(void) {
    return sim_wired_buttons(&sim_get_hardware()->controls) & SIM_LEFT ? WEE_LEFT : WEE_A;
}

void enter_setup(void) {
    maker_hold_ms(a_button(), 3100);
    assert_state("setup");
}

void accept_answer(void) {
    maker_hold_ms(a_button(), 1100);
}

void set_up_by_eye(void) {
    while (strcmp(wee_system_status().state, "setup") == 0) {
        for (int taps = 0; !looks_right(); taps++) {
            assert_in_range(taps, 0, 25);
            maker_tap(a_button());
        }
        accept_answer();
    }
    assert_true(looks_right());
    maker_restart();
    assert_true(looks_right());
}

char *read_file(const char *path, size_t *size) {
    static char text[1 << 16];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    size_t length = fread(text, 1, sizeof text - 1, file);
    text[length] = '\0';
    if (size) {
        *size = length;
    }
    assert_true(feof(file));
    (void)fclose(file);
    return text;
}

int random_below(uint32_t *seed, int limit) {
    *seed = wee_crc32(*seed, "", 1);
    return (int)((*seed >> 8) % (uint32_t)limit);
}
