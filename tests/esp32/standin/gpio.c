#include "standin.h"

#include "sim/chip.h"

enum { CLOCKS_TO_FREE_SDA = 8 };

static struct pad {
    gpio_mode_t mode;
    standin_owner owner;
    bool level, pulled_up;
} pads[GPIO_NUM_MAX];

static struct pad *pad_of(int pin) {
    REQUIRE(pin < GPIO_NUM_MAX && GPIO_IS_VALID_GPIO(pin), "no such pin");
    return &pads[pin];
}

/* A panel that was cut off in mid-byte lets go of SDA when the byte has been clocked out. */
static void count_clock(void) {
    static int clocks;
    clocks = sim_has_fault(SIM_FAULT_SDA_HELD) ? clocks + 1 : 0;
    if (clocks == CLOCKS_TO_FREE_SDA) {
        sim_set_fault(SIM_FAULT_SDA_HELD, false);
    }
}

static void show_on_board(int pin) {
    const struct pad *pad = &pads[pin];
    const sim_pins *wired = &sim_get_hardware()->pins;
    if (pad->owner != OWNER_GPIO || pin == wired->dc) {
        return; /* the virtual board takes these levels with each transfer */
    }
    if (pad->mode == GPIO_MODE_OUTPUT && pad->level) {
        REQUIRE(pin != wired->sda && pin != wired->scl, "an I2C line is driven high");
        sim_pin_set(pin, WEE_PIN_HIGH);
    } else if (pad->mode >= GPIO_MODE_OUTPUT && !pad->level) {
        sim_pin_set(pin, WEE_PIN_LOW);
        if (pin == wired->scl) {
            count_clock();
        }
    } else {
        sim_pin_set(pin, pad->mode == GPIO_MODE_DISABLE ? WEE_PIN_UNUSED : WEE_PIN_PULL_UP);
    }
}

esp_err_t gpio_set_direction(int pin, gpio_mode_t mode) {
    struct pad *pad = pad_of(pin);
    REQUIRE(mode < GPIO_MODE_OUTPUT || GPIO_IS_VALID_OUTPUT_GPIO(pin), "the pin is input only");
    REQUIRE(mode != GPIO_MODE_INPUT_OUTPUT_OD || !pad->level, "output starts before open drain");
    if (pad->owner == OWNER_SPI || pad->owner == OWNER_I2C) {
        sim_bus_open(&(wee_bus){.kind = pad->owner == OWNER_SPI ? WEE_BUS_SPI : WEE_BUS_I2C});
    }
    pad->owner = OWNER_GPIO;
    pad->mode = mode;
    show_on_board(pin);
    return ESP_OK;
}

esp_err_t gpio_config(const gpio_config_t *config) {
    REQUIRE(__builtin_popcountll(config->pin_bit_mask) == 1, "one pin at a time");
    int pin = __builtin_ctzll(config->pin_bit_mask);
    REQUIRE(!config->pull_up_en || GPIO_IS_VALID_OUTPUT_GPIO(pin), "the pin has no pull-up");
    REQUIRE(pad_of(pin)->owner != OWNER_LEDC, "LEDC keeps the pin reserved until it is reset");
    pads[pin].pulled_up = config->pull_up_en;
    return gpio_set_direction(pin, config->mode);
}

esp_err_t gpio_reset_pin(int pin) {
    pad_of(pin)->pulled_up = true;
    return gpio_set_direction(pin, GPIO_MODE_DISABLE);
}

esp_err_t gpio_set_level(int pin, uint32_t level) {
    struct pad *pad = pad_of(pin);
    REQUIRE(GPIO_IS_VALID_OUTPUT_GPIO(pin), "the pin is input only");
    pad->level = level;
    if (pad->mode >= GPIO_MODE_OUTPUT) {
        show_on_board(pin);
    }
    return ESP_OK;
}

bool standin_line_is_high(int pin) {
    const sim_pins *wired = &sim_get_hardware()->pins;
    sim_buttons closed = sim_get_buttons();
    bool sda_stuck = sim_has_fault(SIM_FAULT_SDA_SHORTED) || sim_has_fault(SIM_FAULT_SDA_HELD);
    return !(pin == wired->sda && sda_stuck) && !(pin == wired->left && closed & SIM_LEFT) &&
           !(pin == wired->right && closed & SIM_RIGHT);
}

int gpio_get_level(int pin) {
    const struct pad *pad = pad_of(pin);
    if (pad->owner == OWNER_I2C) {
        return standin_line_is_high(pin);
    }
    REQUIRE(pad->mode == GPIO_MODE_INPUT, "the pin is not an input, so it always reads 0");
    REQUIRE(pad->pulled_up || !GPIO_IS_VALID_OUTPUT_GPIO(pin), "the pin floats");
    return sim_pin_read(pin) && standin_line_is_high(pin);
}

void standin_route(int pin, standin_owner owner) {
    struct pad *pad = pad_of(pin);
    REQUIRE(GPIO_IS_VALID_OUTPUT_GPIO(pin), "the pin is input only");
    REQUIRE(pad->owner == OWNER_GPIO && pad->mode < GPIO_MODE_OUTPUT, "the pin is in use");
    sim_pin_set(pin, WEE_PIN_UNUSED);
    pad->owner = owner;
    pad->level |= owner == OWNER_I2C;
}

standin_owner standin_owner_of(int pin) {
    return pad_of(pin)->owner;
}

bool standin_output_level(int pin) {
    REQUIRE(pad_of(pin)->mode == GPIO_MODE_OUTPUT, "the pin is not an output");
    return pads[pin].level;
}
