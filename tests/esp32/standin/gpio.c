/* Pads, their interrupts, and the matrix that brings peripherals' signals to them. */
#include "standin.h"

#include "sim/chip.h"
#include "sim/wires.h"

enum { CLOCKS_TO_FREE_SDA = 8 };

static struct pad {
    gpio_mode_t mode;
    standin_owner owner;
    bool level, pulled_up, pulled_down;
    gpio_int_type_t trigger;
    bool interrupts, wakes, floats_in_sleep;
    void (*handler)(void *argument);
    void *argument;
} pads[GPIO_NUM_MAX];

static bool has_service;

static struct pad *pad_of(int pin) {
    REQUIRE(pin < GPIO_NUM_MAX && GPIO_IS_VALID_GPIO(pin), "no such pin");
    return pads + pin;
}

/* A panel that was cut off in mid-byte lets go of SDA when the byte has been clocked out. */
static void count_clock(void) {
    static int clocks;
    clocks = sim_has_fault(SIM_FAULT_SDA_HELD) ? clocks + 1 : 0;
    if (clocks == CLOCKS_TO_FREE_SDA) {
        sim_set_fault(SIM_FAULT_SDA_HELD, false);
    }
}

static bool is_borrowed(int pin) {
    return pads[pin].mode == GPIO_MODE_INPUT_OUTPUT_OD && standin_i2c_has_pin(pin);
}

static wee_pin_mode input_mode(const struct pad *pad) {
    if (pad->mode == GPIO_MODE_DISABLE) {
        return WEE_PIN_UNUSED;
    }
    return pad->pulled_up     ? WEE_PIN_PULL_UP
           : pad->pulled_down ? WEE_PIN_PULL_DOWN
                              : WEE_PIN_NO_PULL;
}

static void show_on_board(int pin) {
    const struct pad *pad = &pads[pin];
    const sim_pins *wired = &sim_get_hardware()->pins;
    if (pad->owner != OWNER_GPIO || pin == wired->dc) {
        return; /* the virtual board takes these levels with each transfer */
    }
    if (is_borrowed(pin)) {
        standin_i2c_move_line(pin, pad->level);
    } else if (pad->mode == GPIO_MODE_OUTPUT && pad->level) {
        REQUIRE(pin != wired->sda && pin != wired->scl, "an I2C line is driven high");
        sim_pin_set(pin, WEE_PIN_HIGH);
    } else if (pad->mode >= GPIO_MODE_OUTPUT && !pad->level) {
        sim_pin_set(pin, WEE_PIN_LOW);
        if (pin == wired->scl) {
            count_clock();
        }
    } else {
        sim_pin_set(pin, input_mode(pad));
    }
}

esp_err_t gpio_set_direction(int pin, gpio_mode_t mode) {
    struct pad *pad = pad_of(pin);
    bool stays_open_drain = pad->owner == OWNER_I2C && mode == GPIO_MODE_INPUT_OUTPUT_OD;
    REQUIRE(mode < GPIO_MODE_OUTPUT || GPIO_IS_VALID_OUTPUT_GPIO(pin), "the pin is input only");
    REQUIRE(mode != GPIO_MODE_INPUT_OUTPUT_OD || !pad->level || stays_open_drain,
            "output starts before open drain");
    if ((pad->owner == OWNER_SPI || pad->owner == OWNER_I2C) && !stays_open_drain) {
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
    struct pad *pad = pad_of(pin);
    REQUIRE(!(config->pull_up_en || config->pull_down_en) || GPIO_IS_VALID_OUTPUT_GPIO(pin),
            "the pin has no resistors");
    REQUIRE(pad->owner != OWNER_LEDC, "LEDC keeps the pin reserved until it is reset");
    pad->pulled_up = config->pull_up_en;
    pad->pulled_down = config->pull_down_en;
    pad->interrupts = false;
    return gpio_set_direction(pin, config->mode);
}

esp_err_t gpio_reset_pin(int pin) {
    struct pad *pad = pad_of(pin);
    pad->pulled_up = true;
    pad->pulled_down = pad->interrupts = false;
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

int gpio_get_level(int pin) {
    const struct pad *pad = pad_of(pin);
    if (pad->owner == OWNER_I2C) {
        return sim_pin_level(pin);
    }
    if (is_borrowed(pin)) {
        return standin_i2c_line(pin);
    }
    REQUIRE(pad->mode == GPIO_MODE_INPUT, "the pin is not an input, so it always reads 0");
    return standin.in_interrupt ? sim_pin_level(pin) : sim_pin_read(pin);
}

/* ---- Interrupts and waking ---- */

static void interrupt(int pin) {
    const struct pad *pad = &pads[pin];
    if (pad->interrupts && pad->trigger == GPIO_INTR_ANYEDGE && !standin.in_interrupt) {
        standin.in_interrupt = true;
        pad->handler(pad->argument);
        standin.in_interrupt = false;
    }
}

esp_err_t gpio_install_isr_service(int flags) {
    static const sim_part controller = {.level_changed = interrupt};
    REQUIRE(!has_service && flags == 0, "there is one service, and its calls are in flash");
    has_service = true;
    sim_attach(&controller);
    return ESP_OK;
}

esp_err_t gpio_isr_handler_add(int pin, void (*handler)(void *argument), void *argument) {
    REQUIRE(has_service, "the service is not installed");
    pad_of(pin)->handler = handler;
    pad_of(pin)->argument = argument;
    return gpio_intr_enable(pin);
}

esp_err_t gpio_isr_handler_remove(int pin) {
    REQUIRE(has_service, "the service is not installed");
    pad_of(pin)->handler = NULL;
    return gpio_intr_disable(pin);
}

esp_err_t gpio_set_intr_type(int pin, gpio_int_type_t trigger) {
    REQUIRE(trigger == GPIO_INTR_ANYEDGE || !pad_of(pin)->interrupts, "it would never end");
    pad_of(pin)->trigger = trigger;
    return ESP_OK;
}

esp_err_t gpio_intr_enable(int pin) {
    REQUIRE(pad_of(pin)->handler && pads[pin].trigger == GPIO_INTR_ANYEDGE, "it would never end");
    pads[pin].interrupts = true;
    return ESP_OK;
}

esp_err_t gpio_intr_disable(int pin) {
    pad_of(pin)->interrupts = false;
    return ESP_OK;
}

esp_err_t gpio_wakeup_enable(int pin, gpio_int_type_t trigger) {
    REQUIRE(trigger != GPIO_INTR_ANYEDGE, "only a level can wake the chip");
    pad_of(pin)->wakes = true;
    pads[pin].floats_in_sleep = false;
    return gpio_set_intr_type(pin, trigger);
}

esp_err_t gpio_wakeup_disable(int pin) {
    pad_of(pin)->wakes = false;
    pads[pin].floats_in_sleep = true;
    return ESP_OK;
}

esp_err_t gpio_sleep_sel_dis(int pin) {
    pad_of(pin)->floats_in_sleep = false;
    return ESP_OK;
}

void standin_check_pins_for_sleep(void) {
    for (const struct pad *pad = pads; pad < pads + GPIO_NUM_MAX; pad++) {
        REQUIRE(pad->owner != OWNER_LEDC, "LEDC's clock stops in a sleep");
        REQUIRE(!pad->floats_in_sleep, "a pin that once woke the chip would be let go");
    }
}

bool standin_pin_wakes_chip(void) {
    for (int pin = 0; pin < GPIO_NUM_MAX; pin++) {
        if (pads[pin].wakes && sim_pin_level(pin) == (pads[pin].trigger == GPIO_INTR_HIGH_LEVEL)) {
            return true;
        }
    }
    return false;
}

/* ---- The matrix ---- */

static struct pad *pad_at(uint32_t address) {
    REQUIRE((address - GPIO_FUNC0_OUT_SEL_CFG_REG) % 4 == 0, "no such register");
    return pad_of((int)(address - GPIO_FUNC0_OUT_SEL_CFG_REG) / 4);
}

uint32_t REG_READ(uint32_t address) {
    return pad_at(address)->owner;
}

void REG_WRITE(uint32_t address, uint32_t value) {
    REQUIRE(pad_at(address)->level, "the line is left low");
    pad_at(address)->owner = (standin_owner)value;
}

void standin_route(int pin, standin_owner owner) {
    struct pad *pad = pad_of(pin);
    REQUIRE(GPIO_IS_VALID_OUTPUT_GPIO(pin), "the pin is input only");
    REQUIRE(pad->owner == OWNER_GPIO && pad->mode < GPIO_MODE_OUTPUT, "the pin is in use");
    sim_pin_set(pin, owner == OWNER_I2C ? WEE_PIN_PULL_UP : WEE_PIN_UNUSED);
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
