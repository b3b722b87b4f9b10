/* Which chip this is, why it started, and its clock. */
#include "weecade_board.h"

#ifdef ESP_PLATFORM
#include "esp_random.h"
#include "esp_system.h"
#include "esp_timer.h"
#include "sdkconfig.h"

#if defined(CONFIG_IDF_TARGET_ESP32)
#include "esp_chip_info.h"

static const wee_chip chip = WEE_ESP32;

/* Memory inside the package takes 16 and 17. So does a WROVER's PSRAM, but that shows only in a
 * build that uses it. */
static uint64_t memory_pins(void) {
    esp_chip_info_t info;
    esp_chip_info(&info);
    bool taken = info.features & (CHIP_FEATURE_EMB_FLASH | CHIP_FEATURE_EMB_PSRAM);
#ifdef CONFIG_SPIRAM
    taken = true;
#endif
    return taken ? UINT64_C(0x3) << 16 : 0;
}

#elif defined(CONFIG_IDF_TARGET_ESP32S3)
#include "esp_efuse.h"
#include "esp_efuse_table.h"

static const wee_chip chip = WEE_ESP32_S3;

/* PSRAM of 8 or 16 MB is octal, and takes 33 to 37 whether or not the build uses it. */
static uint64_t memory_pins(void) {
    enum { CAPACITY_BITS = 2, PSRAM_8_MB = 1, PSRAM_16_MB = 3 };
    uint8_t capacity = 0;
    esp_efuse_read_field_blob(ESP_EFUSE_PSRAM_CAP, &capacity, CAPACITY_BITS);
    return capacity == PSRAM_8_MB || capacity == PSRAM_16_MB ? UINT64_C(0x1F) << 33 : 0;
}

#elif defined(CONFIG_IDF_TARGET_ESP32C3)
static const wee_chip chip = WEE_ESP32_C3;

static uint64_t memory_pins(void) {
    return 0;
}

#else
#error "weecade runs on the ESP32, ESP32-S3 and ESP32-C3; docs/porting.md says how to add a chip"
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

wee_board_info wee_board_describe(void) {
    return (wee_board_info){
        .chip = chip,
        .memory_pins = memory_pins(),
        .reset_reason = reset_reason(),
        .entropy = esp_random(),
    };
}

uint32_t wee_board_micros(void) {
    return (uint32_t)esp_timer_get_time();
}
#endif
