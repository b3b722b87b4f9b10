/* Which chip this is, what its pins can do, why it started, and its clock. */
#include "port.h"

#ifdef ESP_PLATFORM
#include <string.h>

#include "esp_app_desc.h"
#include "esp_random.h"
#include "esp_system.h"
#include "esp_timer.h"
#include "sdkconfig.h"
#include "soc/soc_caps.h"

#define PINS(first, last) ((UINT64_C(2) << (last)) - (UINT64_C(1) << (first)))
#define PIN(number) PINS(number, number)

#if defined(CONFIG_IDF_TARGET_ESP32)
#include "esp_chip_info.h"

enum { ANALOG_TOP_MV = 2450 };

static const wee_chip_pins chip_pins = {
    .present = SOC_GPIO_VALID_GPIO_MASK & ~PIN(20), /* which hardly any package brings out */
    .flash = PINS(6, 11),
    .flash_on_some = PINS(16, 17),
    .console = PIN(1) | PIN(3),
    .input_only = PINS(34, 39),
    .strapping = PIN(0) | PIN(2) | PIN(5) | PIN(12) | PIN(15),
    .analog = PINS(32, 39),
    .boot = 0,
};

/* A WROVER's PSRAM is outside the package, and shows only in a build that uses it. */
static bool has_more_memory(void) {
#ifdef CONFIG_SPIRAM
    return true;
#else
    esp_chip_info_t info;
    esp_chip_info(&info);
    return info.features & (CHIP_FEATURE_EMB_FLASH | CHIP_FEATURE_EMB_PSRAM);
#endif
}

#elif defined(CONFIG_IDF_TARGET_ESP32S3)
#include "esp_efuse.h"
#include "esp_efuse_table.h"

enum { ANALOG_TOP_MV = 3100 };

static const wee_chip_pins chip_pins = {
    .present = SOC_GPIO_VALID_GPIO_MASK,
    .flash = PINS(26, 32),
    .flash_on_some = PINS(33, 37),
    .console = PINS(19, 20),
    .spare_console = PINS(43, 44),
    .strapping = PIN(0) | PIN(3) | PINS(45, 46),
    .analog = PINS(1, 10),
    .boot = 0,
};

/* PSRAM of 8 or 16 MB is octal, and takes more pins whether or not the build uses it. */
static bool has_more_memory(void) {
    enum { CAPACITY_BITS = 2, PSRAM_8_MB = 1, PSRAM_16_MB = 3 };
    uint8_t capacity = 0;
    esp_efuse_read_field_blob(ESP_EFUSE_PSRAM_CAP, &capacity, CAPACITY_BITS);
    return capacity == PSRAM_8_MB || capacity == PSRAM_16_MB;
}

#elif defined(CONFIG_IDF_TARGET_ESP32C3)
enum { ANALOG_TOP_MV = 2500 };

static const wee_chip_pins chip_pins = {
    .present = SOC_GPIO_VALID_GPIO_MASK,
    .flash = PINS(11, 17), /* 11 is its supply */
    .console = PINS(18, 19),
    .spare_console = PINS(20, 21),
    .strapping = PIN(2) | PINS(8, 9),
    .analog = PINS(0, 4),
    .boot = 9,
};

static bool has_more_memory(void) {
    return false;
}

#else
#error "weecade runs on the ESP32, ESP32-S3 and ESP32-C3; docs/inside/porting.md has other chips"
#endif

static const char *reset_reason(void) {
    switch (esp_reset_reason()) {
    case ESP_RST_POWERON:
        return "power-on";
    case ESP_RST_BROWNOUT:
        return "brown-out";
    case ESP_RST_SW:
        return "restart";
    case ESP_RST_USB:
        return "usb";
    case ESP_RST_DEEPSLEEP:
        return "deep sleep";
    case ESP_RST_PANIC:
        return "crash";
    case ESP_RST_INT_WDT:
    case ESP_RST_TASK_WDT:
    case ESP_RST_WDT:
        return "watchdog";
    default:
        return "other";
    }
}

bool wee_serial_uart_has_pins(void) {
    return !(wee_pins_ever_taken() & chip_pins.spare_console);
}

wee_board_info wee_board_describe(void) {
    wee_board_info info = {
        .chip_name = CONFIG_IDF_TARGET,
        .pins = chip_pins,
        .analog_top_mv = ANALOG_TOP_MV,
        .reset_reason = reset_reason(),
        .entropy = esp_random(),
    };
    memcpy(&info.build, esp_app_get_description()->app_elf_sha256, sizeof info.build);
    if (has_more_memory()) {
        info.pins.flash |= chip_pins.flash_on_some;
    }
    if (wee_serial_port_needs_uart()) {
        info.pins.console |= chip_pins.spare_console;
        info.pins.spare_console = 0;
    }
    return info;
}

uint32_t wee_board_micros(void) {
    return (uint32_t)esp_timer_get_time();
}
#endif
