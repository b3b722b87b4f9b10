/* Plain inputs and outputs. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/gpio.h"
#include "esp_rom_sys.h"
#include "sdkconfig.h"

enum { SETTLE_US = 10 }; /* for a weak resistor to move a wire */

static uint64_t outputs, analog_inputs, ever_taken;

static bool exists(int pin) {
    return pin < GPIO_NUM_MAX && GPIO_IS_VALID_GPIO(pin);
}

bool wee_pin_can_drive(int pin) {
    return exists(pin) && GPIO_IS_VALID_OUTPUT_GPIO(pin);
}

uint64_t wee_pins_ever_taken(void) {
    return ever_taken;
}

static gpio_mode_t direction_of(wee_pin_mode mode) {
    if (mode == WEE_PIN_UNUSED || mode == WEE_PIN_ANALOG) {
        return GPIO_MODE_DISABLE;
    }
    return mode == WEE_PIN_LOW || mode == WEE_PIN_HIGH ? GPIO_MODE_OUTPUT : GPIO_MODE_INPUT;
}

static void configure(int pin, wee_pin_mode mode) {
    /* An unused pin wastes power if it floats. Pins that cannot drive have no resistors. */
    bool pulled_up = (mode == WEE_PIN_PULL_UP || mode == WEE_PIN_UNUSED) && wee_pin_can_drive(pin);
    bool pulled_down = mode == WEE_PIN_PULL_DOWN && wee_pin_can_drive(pin);
    const uint64_t bit = UINT64_C(1) << pin;
    const gpio_config_t config = {
        .pin_bit_mask = bit,
        .mode = direction_of(mode),
        .pull_up_en = pulled_up ? GPIO_PULLUP_ENABLE : GPIO_PULLUP_DISABLE,
        .pull_down_en = pulled_down ? GPIO_PULLDOWN_ENABLE : GPIO_PULLDOWN_DISABLE,
    };
    wee_edges_forget(pin);
    wee_pwm_release(pin);
    gpio_config(&config);
    if (pulled_up || pulled_down) {
        esp_rom_delay_us(SETTLE_US);
    }
    outputs = config.mode == GPIO_MODE_OUTPUT ? outputs | bit : outputs & ~bit;
    analog_inputs = mode == WEE_PIN_ANALOG ? analog_inputs | bit : analog_inputs & ~bit;
    ever_taken |= bit;
}

void wee_board_pin_set(int pin, wee_pin_mode mode) {
    wee_pin_mode plain = (wee_pin_mode)(mode & ~WEE_PIN_WATCHED);
    if (direction_of(plain) == GPIO_MODE_OUTPUT) {
        if (!wee_pin_can_drive(pin)) {
            return;
        }
        /* The level comes first, so that a new output never shows the other one. */
        gpio_set_level(pin, plain == WEE_PIN_HIGH);
        if (!(outputs >> pin & 1)) {
            configure(pin, plain);
        }
    } else if (exists(pin)) {
        configure(pin, plain);
        if (plain == WEE_PIN_ANALOG) {
            wee_analog_connect(pin);
        } else if (mode & WEE_PIN_WATCHED) {
            wee_edges_watch(pin);
        }
    }
}

bool wee_board_pin_read(int pin) {
#ifdef CONFIG_WEECADE_QEMU
    (void)pin; /* QEMU has no pull-ups: every button would be held and the I2C bus stuck. */
    return true;
#else
    return !exists(pin) || gpio_get_level(pin);
#endif
}

int wee_board_analog_read(int pin) {
    return exists(pin) && analog_inputs >> pin & 1 ? wee_analog_millivolts(pin) : WEE_ERROR_INVALID;
}
#endif
