/* Plain inputs and outputs. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/gpio.h"
#include "esp_rom_sys.h"
#include "sdkconfig.h"

enum { RISE_US = 10 }; /* for the weak pull-up to raise a wire */

/* Pins that are already outputs. D/C changes with every transfer, so that must be quick. */
static uint64_t outputs;

static bool exists(int pin) {
    return pin < GPIO_NUM_MAX && GPIO_IS_VALID_GPIO(pin);
}

bool wee_pin_can_drive(int pin) {
    return exists(pin) && GPIO_IS_VALID_OUTPUT_GPIO(pin);
}

static void configure(int pin, gpio_mode_t mode) {
    /* The pins that cannot drive have no pull-up either. */
    bool pulled_up = mode != GPIO_MODE_OUTPUT && wee_pin_can_drive(pin);
    gpio_config_t config = {
        .pin_bit_mask = UINT64_C(1) << pin,
        .mode = mode,
        .pull_up_en = pulled_up ? GPIO_PULLUP_ENABLE : GPIO_PULLUP_DISABLE,
    };
    wee_pwm_release(pin);
    gpio_config(&config);
    if (pulled_up) {
        esp_rom_delay_us(RISE_US);
    }
    outputs &= ~config.pin_bit_mask;
    outputs |= mode == GPIO_MODE_OUTPUT ? config.pin_bit_mask : 0;
}

void wee_board_pin_set(int pin, wee_pin_mode mode) {
    if (mode == WEE_PIN_UNUSED || mode == WEE_PIN_PULL_UP) {
        if (exists(pin)) {
            configure(pin, mode == WEE_PIN_PULL_UP ? GPIO_MODE_INPUT : GPIO_MODE_DISABLE);
        }
    } else if (wee_pin_can_drive(pin)) {
        /* The level comes first, so that a new output never shows the other one. */
        gpio_set_level(pin, mode == WEE_PIN_HIGH);
        if (!(outputs >> pin & 1)) {
            configure(pin, GPIO_MODE_OUTPUT);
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
#endif
