/* The whole firmware on each board that is made with this chip, as `make flash BOARD=` leaves it.
 */
#include "breadboard.h"
#include "shell/hardware/wirings.h"
#include "sim/boards/boards.h"
#include "support/glass.h"
#include "weecade_display.h"
#include "weecade_esp32.h"

enum { BOARDS_MAX = 64, IDLE_MS = 125 * 1000 };

static const char *board;

static void draw(const void *state) {
    (void)state;
    wee_fill_circle(wee_width() / 2, wee_height() / 2, 15, WEE_WHITE);
}

static void beep(void *state) {
    (void)state;
    if (wee_ticks() == 0) {
        wee_tone(440, 1000);
    }
}

static void main_task(void) {
    static const wee_game still = {.name = "still", .update = beep, .draw = draw};
    static const wee_game *const games[] = {&still, NULL};
    wee_esp32_run(&(wee_options){.games = games, .board = board});
}

static void tap(sim_buttons button) {
    sim_set_buttons(button);
    standin_run_ms(150);
    sim_set_buttons(0);
    standin_run_ms(500);
}

static void it_lights_up_and_sleeps_on_its_battery(void **name) {
    sim_hardware hardware;
    board = *name;
    assert_true(sim_board_build(board, CONFIG_IDF_TARGET, &hardware));
    sim_buttons wired = sim_wired_buttons(&hardware.controls);
    sim_buttons button = wired & SIM_A ? SIM_A : wired & SIM_LEFT ? SIM_LEFT : SIM_BOOT;
    sim_power_on(&hardware);
    standin_start(main_task);
    standin_run_ms(1500);
    tap(button);
    assert_string_equal(wee_system_status().wiring, board);
    assert_string_equal(wee_system_status().state, "play");
    assert_glass_is_canvas();
    assert_int_equal(sim_buzzer_hz(), hardware.pins.buzzer == WEE_NO_PIN ? 0 : 440);
    if (hardware.power.battery_mv == 0) {
        return;
    }

    standin_run_ms(IDLE_MS);
    uint64_t asleep_us = sim_asleep_us();
    standin_run_ms(1000);
    assert_in_range(sim_asleep_us() - asleep_us, 800 * 1000, 1000 * 1000);
    assert_false(sim_get_glass().showing);
    tap(button);
    assert_string_equal(wee_system_status().state, "paused");
    assert_glass_is_canvas();
}

int main(void) {
    struct CMUnitTest tests[BOARDS_MAX];
    int count = 0;
    for (int i = 0; wee_wiring_at(i) && count < BOARDS_MAX; i++) {
        if (wee_wiring_settings(i, CONFIG_IDF_TARGET)) {
            const char *name = wee_wiring_at(i)->name;
            tests[count++] =
                (struct CMUnitTest){.name = name,
                                    .test_func = it_lights_up_and_sleeps_on_its_battery,
                                    .initial_state = (void *)name};
        }
    }
    return run_each_on_a_new_chip(tests, count);
}
