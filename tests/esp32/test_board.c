/* The calls of weecade_board.h by themselves, as makers with a loop of their own use them. */
#include <string.h>

#include "breadboard.h"
#include "sim/wires.h"
#include "support/glass.h"
#include "weecade_display.h"

enum { OLED_ADDRESS = 0x3C, GAUGE_ADDRESS = 0x36, A_FEW_MS = 2000 };

static const sim_pins *wired;

static int button_pin(int index) {
    return sim_get_hardware()->controls.buttons[index].pin;
}

static void power_on(sim_hardware hardware) {
    sim_power_on(&hardware);
    wired = &sim_get_hardware()->pins;
}

static void open_i2c(int sda, int scl) {
    wee_bus bus = {.kind = WEE_BUS_I2C, .hz = 400000, .clock_pin = scl, .data_pin = sda};
    assert_int_equal(wee_board_bus_open(&bus), 400000);
}

static void open_panel(sim_hardware hardware) {
    power_on(hardware);
    wee_display_config config = {
        .panel = hardware.module->name,
        .pins = {wired->sck, wired->mosi, wired->dc, wired->cs, wired->rst, wired->backlight,
                 wired->sda, wired->scl},
    };
    assert_int_equal(wee_display_open(&config), WEE_OK);
}

static void show_frames(void) {
    for (int frame = 0; frame < 3; frame++) {
        wee_clear(frame);
        wee_fill_circle(20 + 9 * frame, 16, 12, WEE_YELLOW);
        wee_display_show();
        wee_display_flush();
        assert_glass_is_canvas();
    }
    assert_string_equal(sim_first_violation(), "");
}

static void show_a_picture_on(sim_hardware hardware) {
    open_panel(hardware);
    show_frames();
    wee_display_close();
}

TEST(every_panel_works_without_the_arcade) {
    for (int i = 0; sim_module_at(i); i++) {
        const sim_module *module = sim_module_at(i);
        bool is_spi = module->bus == WEE_BUS_SPI;
        show_a_picture_on(breadboard(is_spi ? "tft" : "oled", module->name));
    }
}

TEST(the_spi_host_suits_the_pins) {
    show_a_picture_on(breadboard("tft", "st7735"));
    if (strcmp(CONFIG_IDF_TARGET, "esp32") == 0) {
        assert_int_equal(standin.spi_host, SPI3_HOST);
        show_a_picture_on(breadboard("cyd", "ili9341"));
    }
    assert_int_equal(standin.spi_host, SPI2_HOST);
}

TEST(impossible_pins_and_closed_buses_never_reach_the_drivers) {
    static const int impossible[] = {WEE_NO_PIN, 24, 64, 1000};
    _Alignas(4) uint8_t byte = 0;
    power_on(breadboard("tft", "st7735"));
    for (int i = 0; i < COUNT_OF(impossible); i++) {
        int pin = impossible[i];
        for (wee_pin_mode mode = WEE_PIN_UNUSED; mode <= WEE_PIN_HIGH; mode++) {
            wee_board_pin_set(pin, mode);
        }
        assert_true(wee_board_pin_read(pin));
        assert_int_equal(wee_board_analog_read(pin), WEE_ERROR_INVALID);
        wee_board_pwm(pin, 440, WEE_DUTY_FULL / 2);
        wee_bus no_dc = {WEE_BUS_SPI, 10000000, wired->sck, wired->mosi, pin, 0, false};
        wee_bus no_scl = {WEE_BUS_I2C, 400000, pin, wired->mosi, WEE_NO_PIN, 0, false};
        assert_int_equal(wee_board_bus_open(&no_dc), WEE_ERROR_INVALID);
        assert_int_equal(wee_board_bus_open(&no_scl), WEE_ERROR_INVALID);
    }
    assert_int_equal(wee_board_spi_write(true, &byte, 1), WEE_ERROR_INVALID);
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, &byte, 1), WEE_ERROR_INVALID);
}

TEST(a_missing_device_is_told_from_a_stuck_line_at_once) {
    uint8_t byte = 0;
    power_on(breadboard("oled", "ssd1306"));
    open_i2c(wired->sda, wired->scl);
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, NULL, 0), WEE_OK);
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS + 1, &byte, 1), WEE_ERROR_NO_ANSWER);

    sim_set_fault(SIM_FAULT_SDA_SHORTED, true);
    uint64_t before = sim_now_us();
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, &byte, 1), WEE_ERROR_BUS);
    assert_int_equal(wee_board_i2c_read(OLED_ADDRESS, &byte, 1), WEE_ERROR_BUS);
    assert_in_range(sim_now_us() - before, 0, A_FEW_MS);

    sim_set_fault(SIM_FAULT_SDA_SHORTED, false);
    assert_int_equal(wee_board_i2c_read(OLED_ADDRESS, &byte, 1), WEE_OK);
}

TEST(opening_i2c_clocks_a_stuck_device_free) {
    power_on(breadboard("oled", "ssd1306"));
    sim_set_fault(SIM_FAULT_SDA_HELD, true);
    open_i2c(wired->sda, wired->scl);
    assert_false(sim_has_fault(SIM_FAULT_SDA_HELD));
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, NULL, 0), WEE_OK);
}

TEST(a_held_button_on_an_i2c_pin_is_no_answer_and_no_short_circuit) {
    power_on(breadboard("tft", "st7735"));
    sim_set_buttons(SIM_RIGHT);
    open_i2c(button_pin(1), button_pin(0));
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, NULL, 0), WEE_ERROR_BUS);
    open_i2c(button_pin(0), button_pin(1));
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, NULL, 0), WEE_ERROR_BUS);
}

static void add_length(const char *key, void *total) {
    *(size_t *)total += strlen(key);
}

TEST(records_are_written_read_and_removed) {
    const uint8_t written[] = {1, 2, 3};
    uint8_t read[8];
    power_on(breadboard("tft", "st7735"));
    assert_int_equal(wee_board_store_read("best", read, sizeof read), WEE_ERROR_NOT_FOUND);
    assert_int_equal(wee_board_store_write("best", NULL, 0), WEE_OK);
    assert_int_equal(wee_board_store_write("best", written, 3), WEE_OK);
    assert_int_equal(wee_board_store_write("fifteen_letters", written, 2), WEE_OK);
    assert_int_equal(wee_board_store_read("best", read, sizeof read), 3);
    assert_memory_equal(read, written, 3);
    assert_int_equal(wee_board_store_read("best", read, 2), WEE_ERROR_INVALID);
    assert_int_equal(wee_board_store_write("fifteen_letters+", written, 2), WEE_ERROR_INVALID);
    assert_int_equal(wee_board_store_write(NULL, written, 2), WEE_ERROR_INVALID);
    size_t letters = 0;
    assert_int_equal(wee_board_store_list(add_length, &letters), WEE_OK);
    assert_int_equal(letters, 4 + 15);

    sim_set_fault(SIM_FAULT_STORE_FULL, true);
    assert_int_equal(wee_board_store_write("more", written, 3), WEE_ERROR_STORE);
    assert_int_equal(wee_board_store_write("best", NULL, 0), WEE_OK);
    assert_int_equal(sim_get_flash()->record_count, 1);
    assert_int_equal(wee_board_store_write(NULL, NULL, 0), WEE_OK);
    assert_int_equal(sim_get_flash()->record_count, 0);
    assert_int_equal(standin.nvs_erasures, 0);
}

TEST(the_library_never_erases_nvs_that_it_cannot_use) {
    uint8_t byte = 1;
    power_on(breadboard("tft", "st7735"));
    standin.nvs_fault = ESP_ERR_NVS_NO_FREE_PAGES;
    assert_int_equal(wee_board_store_read("best", &byte, 1), WEE_ERROR_STORE);
    assert_int_equal(wee_board_store_write(NULL, NULL, 0), WEE_ERROR_STORE);
    assert_int_equal(standin.nvs_erasures, 0);
}

TEST(each_area_is_written_erased_and_read_as_memory) {
    static const uint8_t bytes[] = {1, 2, 3};
    power_on(breadboard("tft", "st7735"));
    size_t size;
    for (wee_flash_area area = 0; area < WEE_AREAS; area++) {
        const uint8_t *flash = wee_board_flash(area, &size);
        assert_int_equal(wee_board_flash_write(area, size - 3, bytes, 3), WEE_OK);
        assert_memory_equal(flash + size - 3, bytes, 3);
        assert_int_equal(wee_board_flash_write(area, size - 2, bytes, 3), WEE_ERROR_INVALID);
        assert_int_equal(wee_board_flash_write(area, 0, NULL, size), WEE_OK);
        assert_int_equal(flash[size - 1], 0xFF);
    }
    assert_null(wee_board_flash(WEE_AREAS, &size));
}

TEST(a_project_without_our_partitions_has_no_areas) {
    const uint8_t byte = 1;
    sim_hardware hardware = breadboard("tft", "st7735");
    hardware.missing_areas = ~0U;
    power_on(hardware);
    assert_null(wee_board_flash(WEE_AREA_FILES, &(size_t){0}));
    assert_int_equal(wee_board_flash_write(WEE_AREA_FILES, 0, &byte, 1), WEE_ERROR_INVALID);
}

TEST(each_line_feed_gets_one_carriage_return_wherever_the_port_fills) {
    char text[1200] = "";
    char expected[2 * sizeof text] = "";
    power_on(breadboard("tft", "st7735"));
    for (size_t i = 0, end = 0; i < sizeof text - 1; i++) {
        text[i] = i % 7 == 0 || i % 11 == 0 ? '\n' : 'x';
        if (text[i] == '\n') {
            expected[end++] = '\r';
        }
        expected[end++] = text[i];
    }
    for (const char *rest = text; *rest; sim_advance(50)) {
        uint64_t before = sim_now_us();
        rest += wee_board_serial_write(rest, strlen(rest));
        assert_int_equal(sim_now_us(), before);
    }
    assert_string_equal(standin.uart.printed, expected);
}

#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
TEST(a_line_that_usb_cut_short_is_ended_before_the_next) {
    power_on(breadboard("tft", "st7735"));
    standin.usb.unread = true;
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(wee_board_serial_write("xxxx", 4), 4);
        sim_advance(1000);
    }
    standin.usb.unread = false;
    wee_board_serial_write("ok\n", 3);
    assert_non_null(strstr(standin.usb.printed, "x\r\nok\r\n"));
}
#endif

/* The stand-in's driver ends the test if one of these versions is left to meet a failure. */
TEST(versions_whose_driver_can_hang_get_i2c_from_the_processor) {
    static const int versions[] = {ESP_IDF_VERSION_VAL(5, 4, 0), ESP_IDF_VERSION_VAL(5, 4, 4),
                                   ESP_IDF_VERSION_VAL(5, 5, 0), ESP_IDF_VERSION_VAL(5, 5, 1)};
    uint8_t status = 0;
    for (int i = 0; i < COUNT_OF(versions); i++) {
        standin_idf_version = versions[i];
        show_a_picture_on(breadboard("oled", i % 2 ? "sh1106" : "ssd1306"));
        power_on(breadboard("oled", "ssd1306"));
        open_i2c(wired->sda, wired->scl);
        assert_int_equal(wee_board_i2c_write(OLED_ADDRESS + 1, NULL, 0), WEE_ERROR_NO_ANSWER);
        assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, (const uint8_t[]){0}, 1), WEE_OK);
        assert_int_equal(wee_board_i2c_read(OLED_ADDRESS, &status, 1), WEE_OK);
        assert_int_equal(status, 0x46);
        sim_set_fault(SIM_FAULT_WIRE_PULLED, true);
        assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, &status, 1), WEE_ERROR_NO_ANSWER);
        assert_int_equal(wee_board_i2c_read(OLED_ADDRESS, &status, 1), WEE_ERROR_NO_ANSWER);
        wee_board_bus_open(&(wee_bus){.kind = WEE_BUS_I2C});
    }
    assert_int_equal(standin.controller_transfers, 0);
}

TEST(an_interrupt_never_cuts_short_a_bit_that_the_processor_clocks) {
    standin_idf_version = ESP_IDF_VERSION_VAL(5, 5, 0);
    standin.line_moves_per_interrupt = 7;
    show_a_picture_on(breadboard("oled", "ssd1306"));
}

TEST(the_controller_has_its_pins_back_after_the_processor) {
    power_on(breadboard("oled", "ssd1306"));
    open_i2c(wired->sda, wired->scl);
    standin_idf_version = ESP_IDF_VERSION_VAL(5, 5, 1);
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, NULL, 0), WEE_OK);
    standin_idf_version = ESP_IDF_VERSION_VAL(5, 5, 2);
    assert_int_equal(wee_board_i2c_write(OLED_ADDRESS, NULL, 0), WEE_OK);
    assert_int_equal(standin.controller_transfers, 1);
}

static uint8_t gauge_register;

static bool gauge_answers(const wee_bus *bus, int address) {
    return bus->data_pin == button_pin(0) && address == GAUGE_ADDRESS;
}

static void gauge_write(const uint8_t *bytes, size_t count) {
    gauge_register = count > 0 ? bytes[0] : gauge_register;
}

static void gauge_read(uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bytes[i] = gauge_register++;
    }
}

TEST(a_gauge_on_i2c_is_read_while_a_tft_is_open) {
    static const sim_part gauge = {
        .i2c_answers = gauge_answers, .i2c_write = gauge_write, .i2c_read = gauge_read};
    open_panel(breadboard("tft", "st7735"));
    sim_attach(&gauge);
    for (int patch = 1; patch <= 2; patch++) {
        uint8_t reading[2];
        standin_idf_version = ESP_IDF_VERSION_VAL(5, 5, patch);
        open_i2c(button_pin(0), button_pin(1));
        assert_int_equal(wee_board_i2c_write(GAUGE_ADDRESS, (const uint8_t[]){0xA7}, 1), WEE_OK);
        show_frames();
        assert_int_equal(wee_board_i2c_read(GAUGE_ADDRESS, reading, 2), WEE_OK);
        assert_int_equal(reading[0] << 8 | reading[1], 0xA7A8);
        wee_board_bus_open(&(wee_bus){.kind = WEE_BUS_I2C});
        show_frames();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_panel_works_without_the_arcade),
        cmocka_unit_test(the_spi_host_suits_the_pins),
        cmocka_unit_test(impossible_pins_and_closed_buses_never_reach_the_drivers),
        cmocka_unit_test(a_missing_device_is_told_from_a_stuck_line_at_once),
        cmocka_unit_test(opening_i2c_clocks_a_stuck_device_free),
        cmocka_unit_test(a_held_button_on_an_i2c_pin_is_no_answer_and_no_short_circuit),
        cmocka_unit_test(records_are_written_read_and_removed),
        cmocka_unit_test(the_library_never_erases_nvs_that_it_cannot_use),
        cmocka_unit_test(each_area_is_written_erased_and_read_as_memory),
        cmocka_unit_test(a_project_without_our_partitions_has_no_areas),
        cmocka_unit_test(each_line_feed_gets_one_carriage_return_wherever_the_port_fills),
#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
        cmocka_unit_test(a_line_that_usb_cut_short_is_ended_before_the_next),
#endif
        cmocka_unit_test(versions_whose_driver_can_hang_get_i2c_from_the_processor),
        cmocka_unit_test(an_interrupt_never_cuts_short_a_bit_that_the_processor_clocks),
        cmocka_unit_test(the_controller_has_its_pins_back_after_the_processor),
        cmocka_unit_test(a_gauge_on_i2c_is_read_while_a_tft_is_open),
    };
    return run_each_on_a_new_chip(tests, COUNT_OF(tests));
}
