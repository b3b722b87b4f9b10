/* The port in docs/inside/porting.md, just as it is printed there, on the virtual board. */
#include <setjmp.h>
#include <string.h>

#include "my_chip.h"
#include "sim/chip.h"
#include "sim/sim.h"
#include "support/glass.h"
#include "support/test.h"
#include "weecade_display.h"
#include "weecade_system.h"

enum { PRESS_TICK = WEE_MS(1000), LAST_TICK = WEE_MS(2000) };

static jmp_buf switched_off;

uint32_t my_random(void) {
    return 7;
}

uint32_t my_micros(void) {
    return sim_micros();
}

void my_sleep_us(uint32_t us) {
    uint32_t tick = wee_system_ticks();
    sim_advance(us);
    sim_set_buttons(tick >= PRESS_TICK && tick < PRESS_TICK + WEE_MS(100) ? SIM_LEFT : 0);
    if (tick >= LAST_TICK && us > 0 && !wee_display_busy()) {
        longjmp(switched_off, 1);
    }
}

bool my_gpio_read(int pin) {
    return sim_pin_read(pin);
}

void my_gpio_output(int pin, bool level) {
    sim_pin_set(pin, level ? WEE_PIN_HIGH : WEE_PIN_LOW);
}

void my_gpio_input(int pin, bool pull_up, bool pull_down) {
    sim_pin_set(pin, pull_up ? WEE_PIN_PULL_UP : pull_down ? WEE_PIN_PULL_DOWN : WEE_PIN_NO_PULL);
}

int my_spi_start(int sck, int mosi, int dc, int mode, uint32_t hz) {
    return sim_bus_open(&(wee_bus){WEE_BUS_SPI, hz, sck, mosi, dc, mode, false});
}

void my_spi_send(bool is_data, const uint8_t *bytes, size_t count) {
    sim_spi_write(is_data, bytes, count);
    sim_spi_write(is_data, bytes, 0);
}

size_t my_uart_take(char *bytes, size_t capacity) {
    return sim_serial_read(bytes, capacity);
}

size_t my_uart_queue(const char *bytes, size_t count) {
    return sim_serial_write(bytes, count);
}

TEST(it_boots_and_plays_breakout) {
    static char printed[4096];
    sim_hardware hardware = {
        .module = sim_module_named("st7735"),
        .pins = {18, 23, 2, 5, 4, WEE_NO_PIN, WEE_NO_PIN, WEE_NO_PIN, WEE_NO_PIN},
        .controls.buttons = {{.kind = SIM_TO_GROUND, .pin = 19},
                             {.kind = SIM_TO_GROUND, .pin = 21}}};
    sim_power_on(&hardware);
    if (setjmp(switched_off) == 0) {
        fail_msg("the port gave up with %d", port_main());
    }
    assert_string_equal(wee_system_status().game, "breakout");
    assert_string_equal(wee_system_status().state, "play");
    assert_glass_is_canvas();
    sim_serial_receive(printed, sizeof printed - 1);
    assert_non_null(strstr(printed, "on mychip"));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_boots_and_plays_breakout)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
