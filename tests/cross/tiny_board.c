#include "tiny_board.h"

#include <string.h>

enum {
    RECORDS = 16,
    FREE_READINGS = 200,
    MID_SUPPLY_MV = 1650,
    OLED_ADDRESS = 0x3C,
    OLED_STATUS_LIT = 0x03,
    SPI_TRANSFER_US = 10,
    I2C_TRANSFER_US = 50,
};

typedef struct record {
    char key[WEE_KEY_MAX + 1];
    size_t size; /* 0 if free */
    uint8_t bytes[WEE_RECORD_MAX];
} record;

tiny_board board;

static uint32_t bus_khz;
static uint64_t watched_pins, reported_pins;
static uint32_t last_printed; /* four characters */
static record records[RECORDS];
static uint8_t areas[WEE_AREAS][8 * WEE_SECTOR_SIZE];

void tiny_board_power_on(bool has_oled) {
    board = (tiny_board){.has_oled = has_oled, .typed = ""};
    board.now_us -= 3 * 1000 * 1000; /* so that every run crosses the wrap */
    last_printed = '\n';
    watched_pins = 0;
    memset(records, 0, sizeof records);
    memset(areas, 0xFF, sizeof areas);
}

static uint32_t mix(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9E3779B1U;
    return hash ^ hash >> 15;
}

static void hash_event(int what, int value) {
    board.wire_hash = mix(mix(mix(board.wire_hash, board.now_us), what), value);
}

static void transfer(int target, const uint8_t *bytes, size_t count, size_t bits, int overhead_us) {
    hash_event(target, (int)count);
    for (size_t i = 0; i < count; i++) {
        board.wire_hash = mix(board.wire_hash, bytes[i]);
    }
    board.wire_bytes += (uint32_t)count;
    board.now_us += (uint32_t)(bits * 1000 / bus_khz + overhead_us);
}

wee_board_info wee_board_describe(void) {
    return (wee_board_info){
        .chip_name = "esp32",
        .pins = {.present = (UINT64_C(1) << 40) - 1, .analog = UINT64_C(0xFF) << 32},
        .analog_top_mv = 2 * MID_SUPPLY_MV,
        .reset_reason = "power-on"};
}

/* Time creeps only for code that waits by watching the clock. Otherwise it would show the order in
 * which a compiler works out a call's arguments. */
uint32_t wee_board_micros(void) {
    static uint32_t last_us, readings;
    readings = board.now_us == last_us ? readings + 1 : 0;
    board.now_us += readings > FREE_READINGS;
    return last_us = board.now_us;
}

bool wee_board_sleep(uint32_t us) {
    board.now_us += us;
    return false;
}

void wee_board_pin_set(int pin, wee_pin_mode mode) {
    uint64_t bit = UINT64_C(1) << pin;
    watched_pins = mode & WEE_PIN_WATCHED ? watched_pins | bit : watched_pins & ~bit;
    reported_pins = (reported_pins & ~bit) | (board.grounded_pins & bit);
    hash_event(pin, mode);
}

bool wee_board_pin_read(int pin) {
    return !(board.grounded_pins >> pin & 1);
}

bool wee_board_next_edge(wee_edge *edge) {
    uint64_t changed = (board.grounded_pins ^ reported_pins) & watched_pins;
    int pin = 0;
    while (changed && !(changed >> pin & 1)) {
        pin++;
    }
    reported_pins ^= changed & UINT64_C(1) << pin;
    *edge = (wee_edge){board.now_us, pin, wee_board_pin_read(pin)};
    return changed != 0;
}

int wee_board_analog_read(int pin) {
    return wee_board_pin_read(pin) ? MID_SUPPLY_MV : 0;
}

void wee_board_pwm(int pin, int hz, int duty) {
    hash_event(pin, hz * (WEE_DUTY_FULL + 1) + duty);
}

int wee_board_bus_open(const wee_bus *bus) {
    bus_khz = bus->hz / 1000;
    return (int)bus->hz;
}

int wee_board_spi_write(bool is_data, const uint8_t *bytes, size_t count) {
    if (count > 0) {
        transfer(is_data, bytes, count, 8 * count, SPI_TRANSFER_US);
    }
    return WEE_OK;
}

int wee_board_i2c_write(int address, const uint8_t *bytes, size_t count) {
    transfer(address, bytes, count, 9 * (count + 1), I2C_TRANSFER_US);
    return board.has_oled && address == OLED_ADDRESS ? WEE_OK : WEE_ERROR_NO_ANSWER;
}

int wee_board_i2c_read(int address, uint8_t *bytes, size_t count) {
    memset(bytes, OLED_STATUS_LIT, count);
    return wee_board_i2c_write(address, bytes, count);
}

/* The record with this key, or else a free one. */
static record *record_for(const char *key) {
    record *found = NULL;
    for (record *r = records; r < records + RECORDS; r++) {
        if (r->size == 0) {
            found = r;
        } else if (strcmp(r->key, key) == 0) {
            return r;
        }
    }
    return found;
}

int wee_board_store_read(const char *key, uint8_t *bytes, size_t capacity) {
    const record *found = record_for(key);
    if (!found || found->size == 0) {
        return WEE_ERROR_NOT_FOUND;
    }
    if (found->size > capacity) {
        return WEE_ERROR_INVALID;
    }
    memcpy(bytes, found->bytes, found->size);
    return (int)found->size;
}

int wee_board_store_write(const char *key, const uint8_t *bytes, size_t count) {
    if (!key) {
        memset(records, 0, sizeof records);
        return WEE_OK;
    }
    record *found = record_for(key);
    if (!found) {
        return WEE_ERROR_STORE;
    }
    strncpy(found->key, key, WEE_KEY_MAX);
    found->size = count;
    for (size_t i = 0; i < count; i++) {
        found->bytes[i] = bytes[i];
        hash_event(WEE_NO_PIN, bytes[i]);
    }
    return WEE_OK;
}

int wee_board_store_list(wee_key_visitor *visit, void *context) {
    for (const record *r = records; r < records + RECORDS; r++) {
        if (r->size > 0) {
            visit(r->key, context);
        }
    }
    return WEE_OK;
}

const uint8_t *wee_board_flash(wee_flash_area area, size_t *size) {
    *size = sizeof areas[area];
    return areas[area];
}

int wee_board_flash_write(wee_flash_area area, size_t offset, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        areas[area][offset + i] = bytes ? areas[area][offset + i] & bytes[i] : 0xFF;
        hash_event(WEE_NO_PIN, areas[area][offset + i]);
    }
    return WEE_OK;
}

size_t wee_board_serial_read(char *bytes, size_t capacity) {
    size_t count = 0;
    while (count < capacity && *board.typed) {
        bytes[count++] = *board.typed++;
    }
    return count;
}

size_t wee_board_serial_write(const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        board.serial_hash = mix(board.serial_hash, (uint8_t)bytes[i]);
        if (bytes[i] != '\r') {
            last_printed = last_printed << 8 | (uint8_t)bytes[i];
            board.oks += last_printed == ('\n' << 24 | 'o' << 16 | 'k' << 8 | '\n');
        }
    }
    return count;
}
