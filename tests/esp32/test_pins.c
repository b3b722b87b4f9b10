/* The port's inputs, waves and sleep, and what it says of its chip. */
#include <string.h>

#include "breadboard.h"
#include "sim/chip.h"
#include "sim/wires.h"

enum { HALF = WEE_DUTY_FULL / 2, TICK_US = 8333, SECOND_US = 1000000, PIN_A = 4, PIN_B = 5 };

static const sim_pins *wired;

static void power_on(sim_hardware hardware) {
    sim_power_on(&hardware);
    wired = &sim_get_hardware()->pins;
}

static void power_on_bare(void) {
    sim_hardware hardware = breadboard("tft", "st7735");
    hardware.module = NULL;
    memset(&hardware.pins, WEE_NO_PIN, sizeof hardware.pins);
    hardware.controls = (sim_controls){0};
    power_on(hardware);
}

static void watch(int pin) {
    wee_board_pin_set(pin, WEE_PIN_PULL_UP | WEE_PIN_WATCHED);
}

static void ground(int pin, bool grounded) {
    sim_hold_pin(pin, grounded ? 0 : SIM_OPEN);
}

static wee_edge expect_edge(int pin, bool level) {
    wee_edge edge;
    assert_true(wee_board_next_edge(&edge));
    assert_int_equal(edge.pin, pin);
    assert_int_equal(edge.level, level);
    return edge;
}

static void expect_no_edge(void) {
    wee_edge edge;
    assert_false(wee_board_next_edge(&edge));
}

TEST(an_input_follows_its_resistor_or_the_boards) {
    power_on_bare();
    wee_board_pin_set(PIN_A, WEE_PIN_PULL_UP);
    assert_true(wee_board_pin_read(PIN_A));
    wee_board_pin_set(PIN_A, WEE_PIN_PULL_DOWN);
    assert_false(wee_board_pin_read(PIN_A));
    wee_board_pin_set(PIN_A, WEE_PIN_NO_PULL);
    assert_false(wee_board_pin_read(PIN_A));
    sim_rest_pin(PIN_A, SIM_SUPPLY_MV);
    assert_true(wee_board_pin_read(PIN_A));
}

TEST(a_tap_during_a_stall_is_kept_with_its_times) {
    power_on_bare();
    watch(PIN_A);
    sim_advance(2990000); /* the chip's clock wraps during the tap */
    uint32_t pressed_at = wee_board_micros();
    ground(PIN_A, true);
    sim_advance(30000);
    ground(PIN_A, false);
    sim_advance(5 * (uint64_t)SECOND_US);
    assert_int_equal(expect_edge(PIN_A, false).us, pressed_at);
    assert_int_equal(expect_edge(PIN_A, true).us - pressed_at, 30000);
    expect_no_edge();

    wee_board_pin_set(PIN_A, WEE_PIN_PULL_UP);
    ground(PIN_A, true);
    expect_no_edge();
}

TEST(a_bouncing_encoder_at_100_detents_a_second_outlasts_a_stall_of_300_ms) {
    enum { STEPS = 120, STEP_US = 2500, BOUNCES = 10, BOUNCE_US = 200 };
    power_on_bare();
    watch(PIN_A);
    watch(PIN_B);
    for (int step = 0; step < STEPS; step++) {
        for (int bounce = BOUNCES; bounce >= 0; bounce--) {
            ground(step % 2 ? PIN_B : PIN_A, (step % 4 < 2) == (bounce % 2 == 0));
            sim_advance(bounce > 0 ? BOUNCE_US : STEP_US - BOUNCES * BOUNCE_US);
        }
    }
    for (int step = 0; step < STEPS; step++) {
        expect_edge(step % 2 ? PIN_B : PIN_A, step % 4 >= 2);
    }
    expect_no_edge();
}

TEST(a_full_queue_leaves_no_button_held) {
    power_on_bare();
    watch(PIN_A);
    watch(PIN_B);
    ground(PIN_B, true);
    for (int i = 0; i < 2 * WEE_EDGES_MAX; i++) {
        ground(PIN_A, i % 2 == 0);
        sim_advance(TICK_US);
    }
    ground(PIN_B, false);
    bool levels[PIN_B + 1] = {false};
    for (wee_edge edge; wee_board_next_edge(&edge);) {
        levels[edge.pin] = edge.level;
    }
    assert_true(levels[PIN_A] && levels[PIN_B]);
}

TEST(a_pin_is_measured_again_after_another_use) {
    power_on_bare();
    int pin = __builtin_ctzll(wee_board_describe().pins.analog);
    for (int millivolts = 500; millivolts <= 2000; millivolts += 1500) {
        sim_hold_pin(pin, millivolts);
        wee_board_pin_set(pin, WEE_PIN_ANALOG);
        assert_int_equal(wee_board_analog_read(pin), millivolts);
        wee_board_pin_set(pin, WEE_PIN_PULL_UP);
        assert_int_equal(wee_board_analog_read(pin), WEE_ERROR_INVALID);
    }
}

TEST(tones_change_every_tick_without_waiting) {
    static const int pitches[] = {100, 101, 0, 100, 8000, 0, 0, 440};
    power_on(breadboard("oled", "ssd1306"));
    for (int i = 0; i < COUNT_OF(pitches); i++) {
        uint64_t before = sim_now_us();
        wee_board_pwm(wired->buzzer, pitches[i], pitches[i] ? HALF : 0);
        assert_in_range(sim_now_us() - before, 0, 100);
        assert_int_equal(sim_buzzer_hz(), pitches[i]);
        sim_advance(TICK_US);
    }
    wee_board_pin_set(wired->buzzer, WEE_PIN_UNUSED);
    assert_int_equal(sim_buzzer_hz(), 0);
}

TEST(every_duty_is_given_beside_another_wave) {
    power_on_bare();
    wee_board_pwm(PIN_A, 440, 4);
    for (int duty = WEE_DUTY_FULL; duty >= 0; duty--) {
        wee_board_pwm(PIN_B, 5000, duty);
        assert_int_equal(sim_pin_duty(PIN_B), duty);
    }
    assert_int_equal(sim_pin_hz(PIN_A), 440);
    assert_int_equal(sim_pin_duty(PIN_A), 4);
}

TEST(a_steady_pin_makes_way_for_a_third_and_keeps_its_level) {
    power_on_bare();
    wee_board_pwm(PIN_A, 440, HALF);
    wee_board_pwm(PIN_B, 440, HALF);
    wee_board_pwm(PIN_B, 0, WEE_DUTY_FULL);
    wee_board_pwm(2, 880, HALF);
    assert_int_equal(sim_pin_hz(2), 880);
    assert_int_equal(sim_pin_duty(PIN_B), WEE_DUTY_FULL);
}

#ifdef SOC_LEDC_SUPPORT_XTAL_CLOCK
TEST(a_wave_starts_on_whichever_clock_the_application_has_chosen) {
    power_on_bare();
    wee_board_pwm(PIN_A, 440, HALF);
    assert_int_equal(standin.ledc_clock, LEDC_USE_XTAL_CLK); /* as a later analogWrite needs */
    for (int clock = LEDC_USE_APB_CLK; clock <= LEDC_USE_XTAL_CLK; clock++) {
        wee_board_pin_set(PIN_A, WEE_PIN_UNUSED);
        standin.ledc_clock = clock;
        wee_board_pwm(PIN_A, 440, HALF);
        assert_int_equal(sim_pin_hz(PIN_A), 440);
    }
}
#endif

static void toggle_button(void) {
    ground(PIN_A, sim_pin_level(PIN_A));
}

TEST(sleep_holds_outputs_and_ends_at_a_press_or_a_release) {
    power_on_bare();
    watch(PIN_A);
    wee_board_pwm(PIN_B, 5000, HALF);
    wee_board_pwm(PIN_B, 0, WEE_DUTY_FULL);
    assert_false(wee_board_sleep(SECOND_US));
    assert_in_range(sim_asleep_us(), SECOND_US * 99 / 100, SECOND_US);
    assert_int_equal(sim_pin_duty(PIN_B), WEE_DUTY_FULL);
    for (int released = 0; released < 2; released++) {
        uint64_t moved_at = sim_now_us() + SECOND_US / 2;
        sim_alarm(moved_at, toggle_button);
        assert_true(wee_board_sleep(SECOND_US));
        assert_true(wee_board_sleep(SECOND_US));
        assert_in_range(sim_now_us() - moved_at, 0, 2000);
        expect_edge(PIN_A, released);
    }
    toggle_button();
    expect_edge(PIN_A, false);
    wee_board_pin_set(PIN_A, WEE_PIN_LOW);
    assert_false(wee_board_sleep(SECOND_US));
}

#ifndef ARDUINO_USB_CDC_ON_BOOT
static void type_a_line(void) {
    standin_type(&standin.uart, "\n");
}

TEST(typing_ends_a_sleep) {
    power_on_bare();
    sim_alarm(SECOND_US / 2, type_a_line);
    assert_true(wee_board_sleep(SECOND_US));
    assert_in_range(sim_now_us(), SECOND_US / 2, SECOND_US / 2 + 2000);
}
#endif

#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
TEST(a_sleeping_board_stays_on_its_computers_usb) {
    char typed[4];
    power_on_bare();
    standin.usb.has_computer = standin.usb.unread = true; /* with no terminal open */
    assert_false(wee_board_sleep(SECOND_US));
    standin.usb.unread = false;
    standin_type(&standin.usb, "ok");
    assert_true(wee_board_sleep(SECOND_US));
    assert_int_equal(wee_board_serial_read(typed, sizeof typed), 2);
    assert_memory_equal(typed, "ok", 2);
    assert_int_equal(sim_asleep_us(), 0);
}
#endif

#if defined(CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED) && !defined(ARDUINO)
static size_t hear_on_uart(const char *text) {
    char bytes[8];
    standin_type(&standin.uart, text);
    sim_advance(TICK_US);
    return wee_board_serial_read(bytes, sizeof bytes);
}

TEST(the_uarts_pins_are_free_until_someone_types_on_it) {
    power_on_bare();
    uint64_t uart = wee_board_describe().pins.spare_console;
    assert_int_equal(hear_on_uart("\xF8"), 1); /* a button's doing */
    assert_int_equal(wee_board_describe().pins.console & uart, 0);
    assert_int_equal(hear_on_uart("set\r"), 4);
    assert_int_equal(wee_board_describe().pins.console & uart, uart);
}

TEST(a_button_on_the_uarts_pins_types_nothing) {
    power_on_bare();
    watch(__builtin_ctzll(wee_board_describe().pins.spare_console));
    assert_int_equal(hear_on_uart("\n"), 0);
    assert_false(wee_board_sleep(SECOND_US));
}
#endif

#ifdef ARDUINO_USB_CDC_ON_BOOT
TEST(the_console_carries_on_after_a_gap_in_usb_frames) {
    static const char text[1000] = "";
    power_on_bare();
    standin.usb.stalled = true;
    size_t sent = 0;
    for (int tries = 0; tries < 10; tries++) {
        sent += wee_board_serial_write(text, sizeof text - sent);
    }
    assert_int_equal(sent, sizeof text);
}
#endif

static void expect_virtual_boards_facts(void) {
    wee_board_info port = wee_board_describe();
    wee_board_info model = sim_describe();
    assert_string_equal(port.chip_name, model.chip_name);
    assert_memory_equal(&port.pins, &model.pins, offsetof(wee_chip_pins, boot));
    assert_int_equal(port.pins.boot, model.pins.boot);
    assert_int_equal(port.analog_top_mv, model.analog_top_mv);
}

TEST(the_chip_describes_itself_as_the_virtual_board_does) {
    sim_hardware hardware = breadboard("tft", "st7735");
    power_on(hardware);
    standin.reset_reason = ESP_RST_BROWNOUT;
    assert_string_equal(wee_board_describe().reset_reason, "brown-out");
    assert_int_equal(wee_board_describe().build, 0x12345678);
    expect_virtual_boards_facts();
    hardware.memory_pins = sim_describe().pins.flash_on_some;
    power_on(hardware);
    standin.memory_in_package = true;
    expect_virtual_boards_facts();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_follows_its_resistor_or_the_boards),
        cmocka_unit_test(a_tap_during_a_stall_is_kept_with_its_times),
        cmocka_unit_test(a_bouncing_encoder_at_100_detents_a_second_outlasts_a_stall_of_300_ms),
        cmocka_unit_test(a_full_queue_leaves_no_button_held),
        cmocka_unit_test(a_pin_is_measured_again_after_another_use),
        cmocka_unit_test(tones_change_every_tick_without_waiting),
        cmocka_unit_test(every_duty_is_given_beside_another_wave),
        cmocka_unit_test(a_steady_pin_makes_way_for_a_third_and_keeps_its_level),
#ifdef SOC_LEDC_SUPPORT_XTAL_CLOCK
        cmocka_unit_test(a_wave_starts_on_whichever_clock_the_application_has_chosen),
#endif
        cmocka_unit_test(sleep_holds_outputs_and_ends_at_a_press_or_a_release),
#ifndef ARDUINO_USB_CDC_ON_BOOT
        cmocka_unit_test(typing_ends_a_sleep),
#else
        cmocka_unit_test(the_console_carries_on_after_a_gap_in_usb_frames),
#endif
#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
        cmocka_unit_test(a_sleeping_board_stays_on_its_computers_usb),
#endif
#if defined(CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED) && !defined(ARDUINO)
        cmocka_unit_test(the_uarts_pins_are_free_until_someone_types_on_it),
        cmocka_unit_test(a_button_on_the_uarts_pins_types_nothing),
#endif
        cmocka_unit_test(the_chip_describes_itself_as_the_virtual_board_does),
    };
    return run_each_on_a_new_chip(tests, COUNT_OF(tests));
}
