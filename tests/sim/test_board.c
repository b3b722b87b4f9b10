/* Time, the buses, buttons, the serial port and the wiring faults. */
#include "sim/chip.h"
#include "sim/sim.h"
#include "support/test.h"

enum { NO = WEE_NO_PIN, SDA = 21, SCL = 22, BUTTON = 26, BUZZER = 25, LIGHT = 4, OLED = 0x3C };

static const _Alignas(4) uint8_t zeros[100];
static const uint8_t light_up[] = {0x00, 0x8D, 0x14, 0xAF};

static sim_hardware oled_board(const char *panel) {
    return (sim_hardware){.module = sim_module_named(panel),
                          .pins = {NO, NO, NO, NO, NO, NO, SDA, SCL, BUZZER},
                          .controls.buttons[2] = {.kind = SIM_TO_GROUND, .pin = BUTTON}};
}

static sim_hardware tft_board(void) {
    return (sim_hardware){.module = sim_module_named("st7735"),
                          .pins = {18, 23, 2, NO, NO, LIGHT, NO, NO, NO},
                          .controls.buttons = {{.kind = SIM_TO_GROUND, .pin = 19},
                                               {.kind = SIM_TO_GROUND, .pin = 21}}};
}

static void open_i2c(int sda, int scl) {
    sim_bus_open(&(wee_bus){.kind = WEE_BUS_I2C, .hz = 400000, .clock_pin = scl, .data_pin = sda});
}

static void start(sim_hardware hardware) {
    sim_power_on(&hardware);
    open_i2c(SDA, SCL);
}

static int ask(int address) {
    return sim_i2c_write(address, NULL, 0);
}

static int status(void) {
    uint8_t byte;
    sim_i2c_write(OLED, zeros, 1);
    assert_int_equal(sim_i2c_read(OLED, &byte, 1), WEE_OK);
    return byte;
}

TEST(transfers_take_their_modelled_time) {
    sim_hardware hardware = oled_board("ssd1306");
    start(hardware);
    sim_i2c_write(OLED, zeros, 99);
    assert_int_equal(sim_now_us(), 100 + 2250);
    ask(OLED);
    ask(OLED);
    assert_int_equal(sim_now_us(), 2350 + 2 * 100 + 45);
    assert_int_equal(sim_get_traffic().bytes, 102);
    assert_int_equal(sim_get_traffic().busy_ns, 2595000);

    hardware.bus_limit_hz = 100000;
    start(hardware);
    sim_i2c_write(OLED, zeros, 99);
    assert_int_equal(sim_now_us(), 100 + 4 * 2250);

    hardware = tft_board();
    sim_power_on(&hardware);
    sim_bus_open(&(wee_bus){WEE_BUS_SPI, 80000000 / 6, 18, 23, 2, 0, false});
    sim_spi_write(false, zeros, 100);
    assert_int_equal(sim_now_us(), 15);
    sim_spi_write(false, zeros, 0);
    assert_int_equal(sim_now_us(), 15 + 60);
}

TEST(the_clock_wraps_and_moves_by_itself_only_for_a_spin) {
    sim_hardware hardware = oled_board("ssd1306");
    hardware.clock_start_us = UINT32_MAX - 4;
    start(hardware);
    for (int round = 0; round < 10; round++) {
        for (int i = 0; i < 100; i++) {
            assert_int_equal(sim_micros(), (uint32_t)(round - 5));
        }
        sim_advance(1);
    }
    int readings = 0;
    while (sim_micros() < 120000) {
        assert_true(++readings < 20000);
    }
}

TEST(an_oled_answers_only_at_its_address_on_its_pins) {
    sim_hardware hardware = oled_board("ssd1306");
    hardware.i2c_address = 0x3D;
    start(hardware);
    assert_int_equal(ask(OLED), WEE_ERROR_NO_ANSWER);
    assert_int_equal(ask(0x3D), WEE_OK);
    open_i2c(SCL, SDA);
    assert_int_equal(ask(0x3D), WEE_ERROR_NO_ANSWER);

    hardware.module = NULL;
    start(hardware);
    assert_int_equal(ask(0x3D), WEE_ERROR_NO_ANSWER);
    assert_int_equal(sim_get_glass().width, 0);
}

TEST(only_an_sh1106_reads_its_memory_back) {
    const uint8_t write[] = {0x80, 0x05, 0x40, 0x5A, 0xA5};
    const uint8_t rewind[] = {0x80, 0x05, 0x40};
    for (int is_sh1106 = 0; is_sh1106 < 2; is_sh1106++) {
        start(oled_board(is_sh1106 ? "sh1106" : "ssd1306"));
        assert_int_equal(status(), is_sh1106 ? 0x48 : 0x46);
        uint8_t bytes[3];
        sim_i2c_write(OLED, write, sizeof write);
        sim_i2c_write(OLED, rewind, sizeof rewind);
        sim_i2c_read(OLED, bytes, sizeof bytes);
        assert_int_equal(bytes[1] == 0x5A && bytes[2] == 0xA5, is_sh1106);
    }
}

TEST(a_page_only_clone_refuses_the_other_modes) {
    sim_hardware hardware = oled_board("ssd1306");
    hardware.page_only = true;
    start(hardware);
    sim_i2c_write(OLED, (const uint8_t[]){0x00, 0x20, 0x02}, 3);
    assert_int_equal(sim_violations(), 0);
    sim_i2c_write(OLED, (const uint8_t[]){0x00, 0x20, 0x00}, 3);
    assert_int_equal(sim_violations_of(SIM_WRONG_MODE), 1);
}

TEST(a_held_button_fools_or_blocks_a_probe) {
    start(tft_board());
    assert_int_equal(ask(OLED), WEE_ERROR_NO_ANSWER);
    sim_set_buttons(SIM_RIGHT);
    assert_int_equal(ask(OLED), WEE_OK);
    assert_int_equal(status(), 0);
    open_i2c(SCL, SDA);
    assert_int_equal(ask(OLED), WEE_ERROR_BUS);
    assert_int_equal(sim_violations(), 0);
}

TEST(a_tap_leaves_no_trace_and_a_stuck_button_stays) {
    start(oled_board("ssd1306"));
    sim_pin_set(BUTTON, WEE_PIN_PULL_UP);
    sim_pin_set(0, WEE_PIN_PULL_UP);
    sim_set_buttons(SIM_A);
    sim_set_buttons(0);
    assert_true(sim_pin_read(0));
    assert_true(sim_pin_read(BUTTON));
    sim_stick_buttons(SIM_BOOT);
    sim_set_buttons(0);
    assert_false(sim_pin_read(0));
    assert_false(sim_pin_read(0));
}

TEST(the_buzzer_and_backlight_follow_their_own_pins) {
    start(oled_board("ssd1306"));
    sim_pwm(27, 440, WEE_DUTY_FULL / 2);
    assert_int_equal(sim_buzzer_hz(), 0);
    sim_pwm(BUZZER, 440, WEE_DUTY_FULL / 2);
    assert_int_equal(sim_buzzer_hz(), 440);
    sim_restart("watchdog");
    assert_int_equal(sim_buzzer_hz(), 0);
    assert_string_equal(sim_describe().reset_reason, "watchdog");

    start(tft_board());
    assert_int_equal(sim_get_glass().brightness, 0);
    sim_pwm(LIGHT, 5000, 80 * WEE_DUTY_FULL / 255);
    assert_int_equal(sim_get_glass().brightness, 80);
    sim_pin_set(LIGHT, WEE_PIN_HIGH);
    assert_int_equal(sim_get_glass().brightness, 255);
}

TEST(a_wire_can_be_pulled_within_a_transfer) {
    start(oled_board("ssd1306"));
    sim_pull_wire_after(1 + 1 + 3);
    assert_int_equal(sim_i2c_write(OLED, (const uint8_t[]){0x40, 1, 2, 3, 4, 5}, 6),
                     WEE_ERROR_NO_ANSWER);
    assert_int_equal(sim_glass_noise(), 128 * 64 - 3 * 8);
    assert_int_equal(ask(OLED), WEE_ERROR_NO_ANSWER);
    sim_set_fault(SIM_FAULT_WIRE_PULLED, false);
    assert_int_equal(ask(OLED), WEE_OK);
}

TEST(opening_the_bus_frees_a_held_line_but_not_a_shorted_one) {
    for (sim_fault fault = SIM_FAULT_SDA_SHORTED; fault <= SIM_FAULT_SDA_HELD; fault++) {
        start(oled_board("ssd1306"));
        sim_set_fault(fault, true);
        assert_int_equal(ask(OLED), WEE_ERROR_BUS);
        open_i2c(SDA, SCL);
        assert_int_equal(ask(OLED), fault == SIM_FAULT_SDA_HELD ? WEE_OK : WEE_ERROR_BUS);
    }
}

TEST(a_panel_outlives_a_restart_but_not_a_brown_out) {
    start(oled_board("ssd1306"));
    sim_i2c_write(OLED, light_up, sizeof light_up);
    sim_restart("software");
    assert_true(sim_get_glass().showing);
    open_i2c(SDA, SCL);
    assert_int_equal(status(), 0x06);

    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, true);
    assert_int_equal(ask(OLED), WEE_ERROR_NO_ANSWER);
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, false);
    assert_false(sim_get_glass().showing);
    assert_int_equal(status(), 0x46);
}

TEST(the_serial_port_has_a_buffer_and_can_keep_its_pace) {
    static char bytes[2000];
    sim_hardware hardware = oled_board("ssd1306");
    hardware.paced_serial = true;
    start(hardware);
    assert_int_equal(sim_serial_send(bytes, sizeof bytes), 1024);
    assert_int_equal(sim_serial_read(bytes, 1000), 1000);
    assert_int_equal(sim_serial_unread(), 24);

    assert_int_equal(sim_serial_write(bytes, sizeof bytes), 128);
    assert_int_equal(sim_serial_write(bytes, sizeof bytes), 0);
    sim_advance(870);
    assert_int_equal(sim_serial_write(bytes, sizeof bytes), 10);
    assert_int_equal(sim_serial_receive(bytes, sizeof bytes), 138);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transfers_take_their_modelled_time),
        cmocka_unit_test(the_clock_wraps_and_moves_by_itself_only_for_a_spin),
        cmocka_unit_test(an_oled_answers_only_at_its_address_on_its_pins),
        cmocka_unit_test(only_an_sh1106_reads_its_memory_back),
        cmocka_unit_test(a_page_only_clone_refuses_the_other_modes),
        cmocka_unit_test(a_held_button_fools_or_blocks_a_probe),
        cmocka_unit_test(a_tap_leaves_no_trace_and_a_stuck_button_stays),
        cmocka_unit_test(the_buzzer_and_backlight_follow_their_own_pins),
        cmocka_unit_test(a_wire_can_be_pulled_within_a_transfer),
        cmocka_unit_test(opening_the_bus_frees_a_held_line_but_not_a_shorted_one),
        cmocka_unit_test(a_panel_outlives_a_restart_but_not_a_brown_out),
        cmocka_unit_test(the_serial_port_has_a_buffer_and_can_keep_its_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
