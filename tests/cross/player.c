#include "player.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "shell/hardware/hardware.h"
#include "tiny_board.h"

enum { COMMAND_TICKS_MAX = 30 * WEE_TICK_HZ };

#define D_PAD "left 12 right 13 up 32 down 33 a 26 b 27"

const player_setup player_homes[PLAYER_HOMES] = {
    {"breakout", "tft", "st7735", ""}, {"arcade", "tft", "st7735", ""},
    {"flappy", "oled", "ssd1306", ""}, {"soccer", "oled-only", "ssd1306", ""},
    {"cup", "tft", "st7735", ""},      {"snake", "oled", "ssd1306", ""},
    {"stack", "tft", "st7735", D_PAD}, {"burrow", "tft", "st7735", D_PAD},
    {"comet", "tft", "st7735", ""},
};

void player_print(const char *format, ...) {
    static char text[256];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.*): it errs on a file that two programs compile */
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_output(text, strlen(text));
}

static void fail(const char *what, const char *why) {
    player_print("failed: %s: %s\n", what, why);
    _exit(1);
}

void player_boot(const player_setup *setup, uint32_t seed) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
    static char settings[128];
    static wee_options options = {.games = games, .settings = settings, .fixed_seed = true};
    snprintf(settings, sizeof settings, "wiring %s panel %s %s", setup->wiring, setup->panel,
             setup->buttons);
    options.start = setup->game;
    options.seed = seed;
    tiny_board_power_on(wee_wiring_index(setup->wiring) != WEE_WIRING_TFT);
    const char *problem = wee_system_boot(&options);
    if (problem) {
        fail(settings, problem);
    }
}

static uint64_t pin_bit(bool pressed, int pin) {
    return pressed && pin != WEE_NO_PIN ? UINT64_C(1) << pin : 0;
}

void player_tick(void) {
    wee_buttons buttons = wee_system_autopilot();
    board.grounded_pins = pin_bit(buttons & WEE_A, wee_board_describe().pins.boot);
    for (int i = 0; i < WEE_BUTTONS; i++) {
        board.grounded_pins |=
            pin_bit(buttons & wee_button_bit(i), wee_hardware_value(WEE_SET_BUTTONS + i));
    }
    for (uint32_t tick = wee_system_ticks(); wee_system_ticks() == tick;) {
        uint32_t wait = wee_system_step();
        board.now_us += wait;
    }
}

void player_command(const char *line) {
    int oks = board.oks;
    board.typed = line;
    for (int tick = 0; board.oks == oks; tick++) {
        if (tick == COMMAND_TICKS_MAX) {
            fail(line, "the console never said ok");
        }
        player_tick();
    }
}
