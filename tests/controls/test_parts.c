/* Each kind of control, read from its noisy model. */
#include <stdlib.h>
#include <string.h>

#include "shell/controls/controls.h"
#include "sim/sim.h"
#include "sim/wires.h"
#include "support/test.h"
#include "weecade_display.h"

enum { TICK_US = 8333, SECOND = WEE_TICK_HZ, SEEDS = 4, LEFT = 0, RIGHT, A, UP, DOWN };

static sim_hardware hardware;
static wee_controls_config config;
static int presses, turns;
static uint32_t tick_offset_us;
static wee_input last;

static wee_controls_config nothing_wired(void) {
    wee_controls_config none = {
        .boot_pin = WEE_NO_PIN, .encoder_a = WEE_NO_PIN, .encoder_b = WEE_NO_PIN};
    for (int i = 0; i < WEE_BUTTONS; i++) {
        none.buttons[i].pin = WEE_NO_PIN;
    }
    none.stick_x = none.stick_y = none.dial = (wee_axis_wiring){.pin = WEE_NO_PIN};
    none.touch =
        (wee_touch_wiring){WEE_NO_PIN, WEE_NO_PIN, WEE_NO_PIN, WEE_NO_PIN, .irq = WEE_NO_PIN};
    return none;
}

static void unwire(uint32_t seed) {
    wee_controls_close();
    hardware = (sim_hardware){.module = sim_module_named("ili9341"), .entropy = seed};
    memset(&hardware.pins, WEE_NO_PIN, sizeof hardware.pins);
    config = nothing_wired();
}

static void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        sim_advance(TICK_US - (sim_now_us() + tick_offset_us) % TICK_US);
        last = wee_controls_read();
        wee_input_tick(last);
        presses += wee_pressed(WEE_ANY | WEE_TOUCH);
        turns += last.turn;
    }
    assert_string_equal(sim_first_violation(), "");
}

static void power_on(void) {
    wee_display_close();
    sim_power_on(&hardware);
    wee_display_open(
        &(wee_display_config){"ili9341",
                              {4, 5, 18, WEE_NO_PIN, WEE_NO_PIN, WEE_NO_PIN, .sda = WEE_NO_PIN},
                              .rotation = hardware.rotation});
    wee_controls_open(&config);
    presses = turns = 0;
    run(SECOND / 2);
}

static void press(sim_buttons buttons, int ticks) {
    sim_set_buttons(buttons);
    run(ticks);
}

static void wire_button(bool active_high) {
    hardware.controls.buttons[A] =
        (sim_button){active_high ? SIM_TO_SUPPLY : SIM_TO_GROUND, .pin = 26};
    config.buttons[A] = (wee_button_wiring){26, .active_high = active_high};
}

static void wire_ladder(void) {
    static const int steps[] = {[LEFT] = 3200, [RIGHT] = 1600, [UP] = 3200, [DOWN] = 1600};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (steps[i]) {
            hardware.controls.buttons[i] =
                (sim_button){SIM_LADDER, i < UP ? 34 : 35, .ladder_mv = steps[i]};
            config.buttons[i] = (wee_button_wiring){i < UP ? 34 : 35, .ladder_mv = steps[i]};
        }
    }
}

static void wire_stick(void) {
    hardware.controls.stick_x = (sim_axis){true, 34, false};
    hardware.controls.stick_y = (sim_axis){true, 35, true};
    config.stick_x = (wee_axis_wiring){34, false};
    config.stick_y = (wee_axis_wiring){35, true};
}

static void wire_pot(void) {
    hardware.controls.dial = (sim_axis){true, .pin = 32};
    config.dial.pin = 32;
}

static void wire_touch(int rotation, int axes) {
    hardware.rotation = rotation;
    hardware.controls.touch = (sim_touch){true, 25, 32, 39, 33, 36, axes & 1, axes & 2, axes & 4};
    config.touch = (wee_touch_wiring){25, 32, 39, 33, 36, axes & 1, axes & 2, axes & 4, rotation};
}

TEST(a_bouncing_button_of_either_polarity_gives_one_press_each_time) {
    for (int active_high = 0; active_high < 2; active_high++) {
        unwire(1);
        wire_button(active_high);
        power_on();
        sim_set_bounce(5000);
        for (int tap = 0; tap < 200; tap++) {
            sim_advance((uint64_t)tap * 41);
            press(tap % 2 ? 0 : SIM_A, 5);
            assert_int_equal(wee_held(WEE_A), tap % 2 == 0);
        }
        assert_int_equal(presses, 100);
    }
}

TEST(taps_within_a_stall_all_count) {
    for (int taps = 1; taps <= 4; taps++) {
        unwire(1);
        wire_button(false);
        power_on();
        sim_set_bounce(3000);
        for (int edge = 0; edge < 2 * taps; edge++) {
            sim_set_buttons(edge % 2 ? 0 : SIM_A);
            sim_advance(40000);
        }
        run(SECOND);
        assert_int_equal(presses, taps);
        assert_false(wee_held(WEE_A));
    }
}

TEST(a_ladder_and_a_stick_press_what_is_pressed_and_nothing_else) {
    static const sim_buttons ways[] = {SIM_LEFT, SIM_UP, SIM_RIGHT | SIM_DOWN, SIM_LEFT | SIM_DOWN};
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        unwire(seed * 2654435761U);
        (seed % 2 ? wire_ladder : wire_stick)();
        power_on();
        assert_int_equal(wee_controls(), WEE_DPAD | WEE_A);
        run(20 * SECOND);
        assert_int_equal(presses, 0);
        for (int i = 0; i < COUNT_OF(ways); i++) {
            press(ways[i], 2);
            assert_int_equal(last.down, ways[i]);
            run(SECOND);
            press(0, 3);
            assert_int_equal(last.down, 0);
        }
        assert_int_equal(presses, COUNT_OF(ways));
    }
}

TEST(a_ladder_that_rests_above_what_the_chip_can_read_presses_nothing) {
    unwire(1);
    while (strcmp(sim_chip_name(hardware.chip), "esp32c3") != 0) {
        hardware.chip++;
    }
    for (int i = A; i <= UP; i++) {
        hardware.controls.buttons[i] = (sim_button){SIM_LADDER, 2, .ladder_mv = i == A ? 2000 : 10};
        config.buttons[i] = (wee_button_wiring){2, .ladder_mv = i == A ? 2000 : 10};
    }
    power_on();
    assert_int_equal(presses, 0);
    press(SIM_A, 2);
    assert_int_equal(last.down, WEE_A);
}

TEST(a_stick_that_is_pushed_at_power_on_is_calibrated_once_it_rests) {
    unwire(1);
    wire_stick();
    sim_power_on(&hardware);
    sim_set_buttons(SIM_LEFT);
    wee_controls_open(&config);
    presses = 0;
    run(SECOND);
    press(0, SECOND);
    assert_int_equal(presses, 0);
    press(SIM_RIGHT, 2);
    assert_int_equal(last.down, WEE_RIGHT);
}

TEST(an_unplugged_analogue_input_presses_nothing_and_works_when_plugged_in) {
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        unwire(seed);
        (seed % 2 ? wire_ladder : wire_stick)();
        wire_pot();
        power_on();
        run((int)seed);
        sim_unplug_analog(true);
        run(SECOND / 4);
        presses = turns = 0;
        run(5 * SECOND);
        assert_int_equal(presses + abs(turns) + (int)last.down, 0);
        assert_false(wee_pointer(NULL, NULL));
        sim_unplug_analog(false);
        run(SECOND);
        press(SIM_LEFT, 2);
        assert_int_equal(last.down, WEE_LEFT);
    }
}

TEST(an_analogue_input_that_sticks_at_one_voltage_is_given_up) {
    unwire(1);
    wire_stick();
    power_on();
    press(SIM_LEFT, 31 * SECOND);
    assert_int_equal(last.down, 0);
    assert_int_equal(wee_controls_stuck(), WEE_LEFT);
}

/* Returns how often the pointer moved while the hand was still. */
static int expect_steady_pointer(int x, int y) {
    int moves = 0, now_x, now_y, last_x = 0, last_y = 0;
    for (int tick = 0; tick < SECOND / 2; tick++) {
        run(1);
        assert_true(wee_pointer(&now_x, &now_y));
        assert_in_range(now_x - x + 2, 0, 4);
        assert_in_range(now_y - y + 3, 0, 6);
        moves += tick > 0 && (now_x != last_x || now_y != last_y);
        last_x = now_x;
        last_y = now_y;
    }
    return moves;
}

TEST(a_noisy_potentiometer_is_followed_at_once_and_holds_still) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        unwire(seed);
        wire_pot();
        power_on();
        run(20 * SECOND);
        assert_false(wee_pointer(NULL, NULL));
        for (int place = 0; place <= WEE_DIAL_MAX; place += 125) {
            sim_set_dial(place);
            assert_in_range(expect_steady_pointer(place * 119 / 1000, place * 159 / 1000), 0, 3);
        }
    }
}

TEST(a_bouncing_encoder_loses_no_detent_at_100_a_second) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        unwire(seed);
        hardware.controls.encoder = (sim_encoder){true, 26, 27, .half_steps = seed % 2};
        config.encoder_a = 26;
        config.encoder_b = 27;
        power_on();
        sim_turn_encoder(1);
        run(2 * SECOND);
        assert_int_equal(turns, 1);
        int start = last.dial;
        for (int detents = 1; detents < 9; detents++) {
            sim_turn_encoder(detents);
            run(detents + 3);
            assert_int_equal(last.dial - start, detents * (seed % 2 ? 25 : 50));
            sim_turn_encoder(-detents);
            run(detents + 3);
        }
        sim_turn_encoder(300);
        run(3 * SECOND + 3);
        assert_int_equal(turns, 301);
        assert_int_equal(last.dial, WEE_DIAL_MAX);
        assert_int_equal(presses, 0);
    }
}

TEST(a_jittery_finger_is_found_however_the_film_lies) {
    for (int way = 0; way < 4 * 8; way++) {
        unwire((uint32_t)way);
        wire_touch(way % 4 * 90, way / 4);
        power_on();
        for (int step = 0; step < 3; step++) {
            sim_touch_at(10 + 100 * step, 230 - 70 * step);
            assert_in_range(expect_steady_pointer(5 + 50 * step, 115 - 35 * step), 0, 4);
        }
        sim_touch_end();
        run(SECOND);
        assert_int_equal(presses, 1);
        assert_false(wee_pointer(NULL, NULL));
    }
}

TEST(no_touch_comes_from_a_missing_chip_or_a_pressing_case) {
    for (int level = 0; level <= SIM_SUPPLY_MV; level += SIM_SUPPLY_MV) {
        unwire(1);
        wire_touch(0, 0);
        hardware.controls.touch.wired = false;
        power_on();
        sim_hold_pin(config.touch.irq, 0);
        sim_hold_pin(config.touch.miso, level);
        run(SECOND);
        assert_int_equal(presses, 0);
    }
    hardware.controls.touch.wired = true;
    power_on();
    sim_touch_at(0, 0);
    run(31 * SECOND);
    assert_false(wee_held(WEE_TOUCH));
}

TEST(an_analogue_input_presses_nothing_as_it_is_unplugged) {
    enum { TIMES = 300 };
    int strays = 0;
    for (uint32_t seed = 0; seed < TIMES; seed++) {
        unwire(seed * 2654435761U);
        (seed % 2 ? wire_ladder : wire_stick)();
        wire_pot();
        power_on();
        sim_set_dial(300);
        run(SECOND / 4);
        presses = turns = 0;
        tick_offset_us = seed * 37 % TICK_US; /* to meet the mains at every phase */
        run((int)seed % 12);
        sim_unplug_analog(true);
        for (int tick = 0; tick < SECOND / 4; tick++) {
            run(1);
            presses += last.turn != 0;
        }
        strays += presses > 0;
    }
    tick_offset_us = 0;
    print_message("%d of %d unpluggings pressed or turned something\n", strays, TIMES);
    assert_in_range(strays, 0, TIMES / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bouncing_button_of_either_polarity_gives_one_press_each_time),
        cmocka_unit_test(taps_within_a_stall_all_count),
        cmocka_unit_test(a_ladder_and_a_stick_press_what_is_pressed_and_nothing_else),
        cmocka_unit_test(a_ladder_that_rests_above_what_the_chip_can_read_presses_nothing),
        cmocka_unit_test(a_stick_that_is_pushed_at_power_on_is_calibrated_once_it_rests),
        cmocka_unit_test(an_unplugged_analogue_input_presses_nothing_and_works_when_plugged_in),
        cmocka_unit_test(an_analogue_input_that_sticks_at_one_voltage_is_given_up),
        cmocka_unit_test(a_noisy_potentiometer_is_followed_at_once_and_holds_still),
        cmocka_unit_test(a_bouncing_encoder_loses_no_detent_at_100_a_second),
        cmocka_unit_test(a_jittery_finger_is_found_however_the_film_lies),
        cmocka_unit_test(no_touch_comes_from_a_missing_chip_or_a_pressing_case),
        cmocka_unit_test(an_analogue_input_presses_nothing_as_it_is_unplugged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
