/* Voltages, edges, waves, alarms and sleep. */
#include <string.h>

#include "sim/chip.h"
#include "sim/sim.h"
#include "sim/wires.h"
#include "support/test.h"

enum { PIN = 26, OTHER_PIN = 27, INPUT_ONLY = 35, HALF = WEE_DUTY_FULL / 2 };

static sim_hardware bare_board(void) {
    sim_hardware hardware = {0};
    memset(&hardware.pins, WEE_NO_PIN, sizeof hardware.pins);
    return hardware;
}

static void start(sim_hardware hardware) {
    sim_power_on(&hardware);
}

static void toggle_each_100_us(void) {
    sim_hold_pin(PIN, sim_pin_level(PIN) ? 0 : SIM_OPEN);
    sim_alarm(sim_now_us() + 100, toggle_each_100_us);
}

TEST(a_pin_without_resistors_ignores_a_request_for_one) {
    start(bare_board());
    sim_pin_set(INPUT_ONLY, WEE_PIN_PULL_UP);
    assert_false(sim_pin_read(INPUT_ONLY));
    sim_rest_pin(INPUT_ONLY, SIM_SUPPLY_MV);
    assert_true(sim_pin_read(INPUT_ONLY));
    sim_hold_pin(INPUT_ONLY, 0);
    assert_false(sim_pin_read(INPUT_ONLY));
}

TEST(readings_stop_short_of_both_rails_and_an_open_input_wanders) {
    start(bare_board());
    sim_pin_set(INPUT_ONLY, WEE_PIN_ANALOG);
    int lowest = SIM_SUPPLY_MV, highest = 0;
    for (int i = 0; i < 1000; i++) {
        int reading = sim_analog_read(INPUT_ONLY);
        lowest = reading < lowest ? reading : lowest;
        highest = reading > highest ? reading : highest;
    }
    assert_true(highest - lowest > 2000);
    sim_hold_pin(INPUT_ONLY, 0);
    assert_int_equal(sim_analog_read(INPUT_ONLY), 142);
    sim_hold_pin(INPUT_ONLY, SIM_SUPPLY_MV);
    assert_int_equal(sim_analog_read(INPUT_ONLY), 3100);
    sim_pin_set(PIN, WEE_PIN_ANALOG);
    assert_int_equal(sim_violations_of(SIM_BAD_PIN), 1);
}

TEST(edges_have_the_times_of_the_alarms_that_made_them) {
    wee_edge edge;
    start(bare_board());
    sim_pin_set(PIN, WEE_PIN_PULL_UP | WEE_PIN_WATCHED);
    sim_alarm(100, toggle_each_100_us);
    sim_advance(1050);
    for (int i = 1; i <= 10; i++) {
        assert_true(sim_next_edge(&edge));
        assert_int_equal(edge.us, 100 * i);
        assert_int_equal(edge.level, i % 2 == 0);
    }
    assert_false(sim_next_edge(&edge));
}

TEST(sleep_ends_at_an_edge_and_is_no_time_for_a_wave) {
    start(bare_board());
    sim_pin_set(PIN, WEE_PIN_PULL_UP | WEE_PIN_WATCHED);
    assert_false(sim_sleep(1000));
    sim_alarm(1500, toggle_each_100_us);
    assert_true(sim_sleep(1000));
    assert_int_equal(sim_asleep_us(), 1500);
    assert_int_equal(sim_violations(), 0);
    sim_pwm(OTHER_PIN, 440, HALF);
    sim_sleep(1000);
    assert_int_equal(sim_violations_of(SIM_BAD_CALL), 1);
}

TEST(an_active_low_buzzer_draws_current_while_its_pin_is_low) {
    sim_hardware hardware = bare_board();
    hardware.pins.buzzer = PIN;
    hardware.buzzer_active_low = true;
    start(hardware);
    assert_int_equal(sim_buzzer_volume(), 0);
    sim_pwm(PIN, 440, WEE_DUTY_FULL - 4);
    assert_int_equal(sim_buzzer_volume(), 4);
    sim_pwm(PIN, 0, 0);
    assert_int_equal(sim_buzzer_hz(), 0);
    assert_int_equal(sim_buzzer_volume(), WEE_DUTY_FULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pin_without_resistors_ignores_a_request_for_one),
        cmocka_unit_test(readings_stop_short_of_both_rails_and_an_open_input_wanders),
        cmocka_unit_test(edges_have_the_times_of_the_alarms_that_made_them),
        cmocka_unit_test(sleep_ends_at_an_edge_and_is_no_time_for_a_wave),
        cmocka_unit_test(an_active_low_buzzer_draws_current_while_its_pin_is_low),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
