#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/glass.h"

const wee_game *const fuzz_games[] = {WEE_BUILTIN_GAMES, NULL};

void fuzz_require(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

void fuzz_boot(size_t choice, bool keep_flash) {
    static const run_setup setups[] = {
        {.board = "oled", .fresh = true},
        {.board = "tft", .fresh = true},
        {.board = "oled-only", .panel = "sh1106", .chip = "esp32c3", .fresh = true},
        {.board = "oled", .chip = "esp32s3", .fresh = true},
    };
    session_result result = session_start(&(session_options){
        .games = fuzz_games,
        .setup = setups[choice % (sizeof setups / sizeof setups[0])],
        .keep_flash = keep_flash,
    });
    fuzz_require(!result.problem, "the board boots");
}

void fuzz_type(const char *text, size_t size, int most_ticks) {
    for (int tick = 0; tick < most_ticks; tick++) {
        size_t taken = sim_serial_send(text, size);
        text += taken;
        size -= taken;
        session_run_ticks(1);
        for (char byte; sim_serial_receive(&byte, 1);) {
            fuzz_require(byte == '\n' || (byte >= ' ' && byte <= '~'), "it prints only plain text");
        }
        if (size == 0 && sim_serial_unread() == 0 && !wee_system_console_busy()) {
            return;
        }
    }
}

void fuzz_require_recovery(size_t choice) {
    fuzz_require(sim_violations_of(SIM_BAD_PIN) + sim_violations_of(SIM_BAD_CALL) == 0,
                 "no setting reaches a pin or a call that the chip cannot take");
    fuzz_boot(choice, true);
    fuzz_type("factory reset\n", strlen("factory reset\n"), WEE_TICK_HZ);
    session_run_ticks(WEE_TICK_HZ / 2);
    session_finish_frame();
    const char *difference = glass_difference();
    fuzz_require(!difference, difference);
}
