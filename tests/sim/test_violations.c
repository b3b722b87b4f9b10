/* Each kind of violation is caught, and the legal traffic nearest to it is not. */
#include <string.h>

#include "host/trace.h"
#include "sim/chip.h"
#include "support/test.h"

#define NONE SIM_VIOLATION_KINDS
#define RGB565 "0 spi c 3a\n0 spi d 55\n"
#define TWO_PIXELS "0 spi c 2a\n0 spi d 00000001\n0 spi c 2b\n0 spi d 00000000\n0 spi c 2c\n"

static bool caught[SIM_VIOLATION_KINDS];

static void assert_only(sim_violation kind, const char *what) {
    uint32_t wanted = kind != NONE;
    if (sim_violations() != wanted || (wanted && sim_violations_of(kind) != 1)) {
        fail_msg("%u violations, first '%s', from:\n%s", (unsigned)sim_violations(),
                 sim_first_violation(), what);
    }
    if (wanted) {
        assert_ptr_equal(strstr(sim_first_violation(), sim_violation_name(kind)),
                         sim_first_violation());
        caught[kind] = true;
    }
}

static const struct {
    const char *panel;
    sim_violation kind;
    const char *trace;
} traces[] = {
    {"st7735", SIM_TOO_SOON, "0 reset\n4999 spi c 29"},
    {"st7735", NONE, "0 reset\n5000 spi c 29"},
    {"st7735", SIM_TOO_SOON, "0 reset\n119999 spi c 11"},
    {"st7735", NONE, "0 reset\n120000 spi c 11"},
    {"st7735", SIM_TOO_SOON, "0 spi c 11\n119999 spi c 29"},
    {"st7735", NONE, "0 spi c 11\n120000 spi c 11\n120001 spi c 29"},
    {"st7735", SIM_TOO_SOON, "0 spi c 01\n119999 spi c 29"},
    {"st7789-240x320", NONE, "0 spi c 11\n5000 spi c 29"},
    {"st7789-240x320", SIM_TOO_SOON, "0 spi c 11\n5000 spi c 10"},
    {"st7789-240x320", NONE, "0 spi c 10\n5000 spi c 11"},
    {"st7789-240x320", SIM_TOO_SOON, "0 spi c 01\n5000 spi c 11"},
    {"ili9341", SIM_TOO_SOON, "0 spi c 10\n5000 spi c 11"},
    {"sh1106", SIM_TOO_SOON, "99999 i2c 3c 00af"},
    {"sh1106", NONE, "100000 i2c 3c 00af"},

    {"st7735", NONE, "0 clock 15000000\n0 spi c 13"},
    {"st7735", SIM_CLOCK_TOO_FAST, "0 clock 16000000\n0 spi c 13\n0 spi c 13"},
    {"st7735", NONE, "0 clock 26666666\n0 spi c 2c"},
    {"st7735", SIM_CLOCK_TOO_FAST, "0 clock 40000000\n0 spi c 2c"},
    {"st7789-240x320", NONE, "0 clock 40000000\n0 spi c 00"},
    {"st7789-240x320", SIM_CLOCK_TOO_FAST, "0 clock 80000000\n0 spi c 00"},
    {"ili9341", SIM_CLOCK_TOO_FAST, "0 clock 13333333\n0 spi c 13"},
    {"ssd1306", NONE, "0 clock 400000\n0 i2c 3c 00e3"},
    {"ssd1306", SIM_CLOCK_TOO_FAST, "0 clock 400001\n0 i2c 3c 00e3"},
    {"sh1106", SIM_CLOCK_TOO_FAST, "0 clock 8000000\n0 spi c e3"},

    {"st7735", SIM_UNKNOWN_COMMAND, "0 spi c 3c\n0 spi d 0000"},
    {"st7789-240x320", NONE, RGB565 TWO_PIXELS "0 spi d 0000\n0 spi c 3c\n0 spi d 0000"},
    {"sh1106", SIM_UNKNOWN_COMMAND, "0 i2c 3c 002002"},
    {"sh1106", SIM_UNKNOWN_COMMAND, "0 i2c 3c 008d14"},
    {"ssd1306", SIM_UNKNOWN_COMMAND, "0 i2c 3c 0032"},

    {"st7735", SIM_BAD_ARGUMENT, "0 spi c 2a\n0 spi d 0000\n0 spi c 00"},
    {"st7735", NONE, "0 spi c 3a\n0 spi d 03"},
    {"ili9341", SIM_BAD_ARGUMENT, "0 spi c 3a\n0 spi d 03"},
    {"ili9341", SIM_BAD_ARGUMENT, "0 spi c 33\n0 spi d 000000f00000"},
    {"ssd1306", SIM_BAD_ARGUMENT, "0 i2c 3c 002003"},
    {"ssd1306", SIM_BAD_ARGUMENT, "0 i2c 3c 0081\n0 i2c 3c 4000"},
    {"ssd1306", NONE, "0 i2c 3c 0081\n0 i2c 3c 00cf\n0 i2c 3c 4000"},

    {"st7735", SIM_STRAY_DATA, "0 spi c 36\n0 spi d 000000"},
    {"st7735", SIM_STRAY_DATA, RGB565 TWO_PIXELS "0 spi c 00\n0 spi d 0000"},

    {"st7735", SIM_BAD_WINDOW, "0 spi c 2a\n0 spi d 00000080"},
    {"st7735-green", NONE, "0 spi c 2a\n0 spi d 00000083"},
    {"st7735", NONE, "0 spi c 36\n0 spi d 60\n0 spi c 2a\n0 spi d 0000009f"},
    {"st7735", SIM_BAD_WINDOW, "0 spi c 36\n0 spi d 60\n0 spi c 2c"},
    {"st7735", SIM_BAD_WINDOW, "0 spi c 2b\n0 spi d 00050004"},
    {"ili9341", SIM_BAD_WINDOW, "0 spi c 2c\n0 spi c 2a\n0 spi d 00000001\n0 spi c 3c"},
    {"ssd1306", SIM_BAD_WINDOW, "0 i2c 3c 002000210080"},
    {"ssd1306", SIM_BAD_WINDOW, "0 i2c 3c 002000220302"},
    {"ssd1306", NONE, "0 i2c 3c 0020002200ff"},

    {"st7735", NONE, RGB565 TWO_PIXELS "0 spi d 00000000"},
    {"st7735", SIM_OVERFLOW, RGB565 TWO_PIXELS "0 spi d 0000000000000000"},
    {"ssd1306", NONE, "0 i2c 3c 00170f\n0 i2c 3c 4000"},
    {"ssd1306", SIM_OVERFLOW, "0 i2c 3c 00170f\n0 i2c 3c 400000"},
    {"sh1106", NONE, "0 i2c 3c 00170f\n0 i2c 3c 400000000000"},
    {"sh1106", SIM_OVERFLOW, "0 i2c 3c 00170f\n0 i2c 3c 40000000000000"},
    {"ssd1306", NONE, "0 i2c 3c 002000210000220000\n0 i2c 3c 400000"},

    {"st7735", SIM_PARTIAL_PIXEL, RGB565 TWO_PIXELS "0 spi d 000000\n0 spi c 00"},
    {"st7735", SIM_PARTIAL_PIXEL, TWO_PIXELS "0 spi d 00000000\n0 spi c 00"},

    {"ssd1306", SIM_WRONG_MODE, "0 i2c 3c 0021007f"},
    {"ssd1306", SIM_WRONG_MODE, "0 i2c 3c 002000b0"},
    {"ssd1306", SIM_BAD_CONTROL_BYTE, "0 i2c 3c ae"},
    {"ssd1306", NONE, "0 i2c 3c 80b0800080104000"},
    {"ssd1306", NONE, "0 i2c 68 ae"},
    {"ssd1306", SIM_PUMP_OFF, "0 i2c 3c 00af"},
    {"ssd1306", NONE, "0 i2c 3c 008d14af"},
};

TEST(the_panels_punish_what_real_ones_do) {
    for (int i = 0; i < COUNT_OF(traces); i++) {
        const char *trace = traces[i].trace;
        assert_null(trace_decode(trace, strlen(trace), sim_module_named(traces[i].panel), 0));
        assert_only(traces[i].kind, trace);
    }
}

/* ---- On the pins ---- */

enum { SCK = 18, MOSI = 23, DC = 2, CS = 5, RST = 4, LEFT = 19, RIGHT = 21, NO = WEE_NO_PIN };

static const _Alignas(4) uint8_t nops[WEE_TRANSFER_MAX + 1];

static void plug_in(const char *panel) {
    sim_power_on(&(sim_hardware){
        .module = sim_module_named(panel),
        .pins = {SCK, MOSI, DC, CS, RST, NO, NO, NO, NO},
        .controls.buttons = {{.kind = SIM_TO_GROUND, .pin = LEFT},
                             {.kind = SIM_TO_GROUND, .pin = RIGHT}},
    });
}

static void open_spi(int mode) {
    assert_int_equal(sim_bus_open(&(wee_bus){WEE_BUS_SPI, 10000000, SCK, MOSI, DC, mode, false}),
                     10000000);
    sim_pin_set(CS, WEE_PIN_LOW);
}

static void pulse_reset(int us) {
    sim_spi_write(false, nops, 0);
    sim_pin_set(RST, WEE_PIN_LOW);
    sim_advance((uint64_t)us);
    sim_pin_set(RST, WEE_PIN_HIGH);
    sim_advance(120000);
}

static void start(const char *panel, int mode) {
    plug_in(panel);
    open_spi(mode);
    pulse_reset(10);
}

TEST(a_reset_must_last_and_be_over) {
    start("st7735", 0);
    sim_spi_write(false, nops, 1);
    assert_only(NONE, "a proper start");
    pulse_reset(9);
    assert_only(SIM_SHORT_RESET, "9 us");

    start("st7735", 0);
    sim_pin_set(RST, WEE_PIN_LOW);
    sim_spi_write(false, nops, 1);
    assert_only(SIM_TOO_SOON, "a command in reset");
}

TEST(a_module_without_chip_select_needs_mode_3_before_its_reset) {
    start("st7789-240x240", 3);
    sim_spi_write(false, nops, 1);
    assert_only(NONE, "mode 3");
    sim_bus_open(&(wee_bus){.kind = WEE_BUS_SPI});
    open_spi(3);
    sim_spi_write(false, nops, 1);
    assert_only(SIM_SPI_MODE, "opening after the reset");

    start("st7789-240x240", 0);
    sim_spi_write(false, nops, 1);
    assert_only(SIM_SPI_MODE, "mode 0");
}

TEST(a_transfer_that_is_going_out_must_be_left_alone) {
    _Alignas(4) uint8_t bytes[4] = {0};
    start("st7735", 0);
    sim_spi_write(false, bytes, sizeof bytes);
    bytes[3] = 1;
    sim_spi_write(false, bytes, 0);
    assert_only(SIM_BAD_CALL, "a changed byte");

    start("st7735", 0);
    sim_spi_write(false, nops, 4);
    sim_pin_set(CS, WEE_PIN_HIGH);
    assert_only(SIM_CUT_TRANSFER, "chip select raised");
}

TEST(pins_and_buses_must_be_set_up_first) {
    plug_in("st7735");
    sim_pin_read(LEFT);
    assert_only(SIM_UNCONFIGURED, "reading a pin");

    plug_in("st7735");
    assert_int_equal(sim_spi_write(false, nops, 1), WEE_ERROR_INVALID);
    assert_only(SIM_UNCONFIGURED, "a closed bus");

    const int needed[] = {SCK, CS, RST, DC};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        start("st7735", 0);
        sim_pin_set(needed[i], WEE_PIN_UNUSED);
        sim_spi_write(false, nops, 1);
        assert_only(SIM_UNCONFIGURED, "a pin that was let go");
    }
}

TEST(a_pin_must_be_able_to_serve) {
    const int outputs[] = {NO, 6, 20, 34, 40};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        plug_in("st7735");
        sim_pin_set(outputs[i], WEE_PIN_LOW);
        assert_only(SIM_BAD_PIN, "an output");
    }
    plug_in("st7735");
    sim_pin_set(34, WEE_PIN_PULL_UP);
    assert_only(NONE, "an input-only pin as an input");
}

TEST(a_button_is_never_driven_high) {
    plug_in("st7735");
    sim_pin_set(RIGHT, WEE_PIN_LOW);
    sim_bus_open(&(wee_bus){.kind = WEE_BUS_I2C, .hz = 400000, .clock_pin = 22, .data_pin = RIGHT});
    assert_only(NONE, "low, and open drain");
    sim_pin_set(RIGHT, WEE_PIN_HIGH);
    assert_only(SIM_SHORT_CIRCUIT, "high");

    plug_in("st7735");
    sim_pwm(LEFT, 440, WEE_DUTY_FULL / 2);
    assert_only(SIM_SHORT_CIRCUIT, "a tone");
}

TEST(the_limits_of_the_board_interface_hold) {
    start("st7735", 0);
    assert_int_equal(sim_spi_write(false, nops, sizeof nops), WEE_ERROR_INVALID);
    assert_only(SIM_BAD_CALL, "a long transfer");

    start("st7735", 0);
    sim_spi_write(false, nops + 1, 1);
    assert_only(SIM_BAD_CALL, "unaligned bytes");

    plug_in("st7735");
    assert_int_equal(sim_store_write("sixteen-letters!", nops, 1), WEE_ERROR_INVALID);
    assert_only(SIM_BAD_CALL, "a long key");

    plug_in("st7735");
    assert_int_equal(sim_area_write(0, sim_area_size(0) - 1, nops, 2), WEE_ERROR_INVALID);
    assert_only(SIM_BAD_CALL, "a write past the slot");
}

TEST(bytes_lost_to_a_fault_are_excused_until_the_panel_is_lit_again) {
    static const _Alignas(4) uint8_t display_on[] = {0x29};
    start("st7735", 0);
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, true);
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, false);
    sim_spi_write(true, nops, 2);
    assert_only(NONE, "pixels for a write that the panel forgot");
    sim_spi_write(false, display_on, 1);
    sim_spi_write(true, nops, 2);
    assert_only(SIM_STRAY_DATA, "the same afterwards");
}

static void count_report(void *context, sim_violation kind, const char *text) {
    assert_int_equal(kind, SIM_UNCONFIGURED);
    assert_non_null(strstr(text, "GPIO 19"));
    ++*(int *)context;
}

TEST(all_are_counted_and_the_first_few_are_named) {
    int reports = 0;
    sim_listen((sim_listener){.on_violation = count_report, .context = &reports});
    plug_in("st7735");
    for (int i = 0; i < 50; i++) {
        sim_pin_read(LEFT);
    }
    sim_listen((sim_listener){0});
    assert_int_equal(sim_violations(), 50);
    assert_int_equal(reports, SIM_REPORTS_PER_KIND);
}

TEST(no_kind_is_left_untested) {
    for (sim_violation kind = 0; kind < SIM_VIOLATION_KINDS; kind++) {
        if (!caught[kind]) {
            fail_msg("no test above causes '%s'", sim_violation_name(kind));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panels_punish_what_real_ones_do),
        cmocka_unit_test(a_reset_must_last_and_be_over),
        cmocka_unit_test(a_module_without_chip_select_needs_mode_3_before_its_reset),
        cmocka_unit_test(a_transfer_that_is_going_out_must_be_left_alone),
        cmocka_unit_test(pins_and_buses_must_be_set_up_first),
        cmocka_unit_test(a_pin_must_be_able_to_serve),
        cmocka_unit_test(a_button_is_never_driven_high),
        cmocka_unit_test(the_limits_of_the_board_interface_hold),
        cmocka_unit_test(bytes_lost_to_a_fault_are_excused_until_the_panel_is_lit_again),
        cmocka_unit_test(all_are_counted_and_the_first_few_are_named),
        cmocka_unit_test(no_kind_is_left_untested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
