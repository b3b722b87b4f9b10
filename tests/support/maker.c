#include "support/maker.h"

#include <string.h>

#include "support/test.h"

static session_options last_options;

void maker_boot(session_options options) {
    static const wee_game *const builtin[] = {WEE_BUILTIN_GAMES, NULL};
    options.games = options.games ? options.games : builtin;
    last_options = options;
    const char *problem = session_start(&options).problem;
    if (problem) {
        fail_msg("%s", problem);
    }
    session_run_ticks(5);
}

void maker_restart(void) {
    last_options.keep_flash = true;
    maker_boot(last_options);
}

void maker_wait_ms(int ms) {
    session_run_ticks((uint32_t)WEE_MS(ms));
}

void maker_hold_ms(wee_buttons buttons, int ms) {
    session_hold(buttons);
    maker_wait_ms(ms);
    session_hold(0);
    maker_wait_ms(50);
}

void maker_tap(wee_buttons buttons) {
    maker_hold_ms(buttons, 80);
}

const char *maker_read(void) {
    static char text[1 << 16];
    text[sim_serial_receive(text, sizeof text - 1)] = '\0';
    return text;
}

const char *maker_type(const char *line) {
    maker_read();
    assert_int_equal(sim_serial_send(line, strlen(line)), strlen(line));
    sim_serial_send("\n", 1);
    while (session_console_is_busy()) {
        session_run_ticks(1);
    }
    return maker_read();
}

void maker_assert_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in:\n%s\n", part, text);
        _fail(file, line);
    }
}
