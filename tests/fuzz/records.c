/* Booting from any records. The input is a run of entries: a byte that picks the key, the part and
 * whether the checksum is made right, a byte for the length, and then the record's bytes or its
 * numbers. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "runtime/records.h"
#include "shell/hardware/settings.h"

enum { RAW = 0x80, UNSET = 0xFF, WIDE = 0xFE };

static const char *const keys[] = {"hardware", "settings", "last",     "levels",
                                   "g.arcade", "g.flappy", "g.soccer", "g.breakout",
                                   "resets",   "s.0",      "config"};

static const uint8_t *at, *end;

static uint8_t next_byte(void) {
    return at < end ? *at++ : UNSET;
}

/* Mostly small numbers and unset ones, as those get past the range checks. */
static int32_t next_number(void) {
    uint8_t byte = next_byte();
    if (byte != WIDE) {
        return byte == UNSET ? WEE_AUTO : byte - 1;
    }
    uint32_t number = 0;
    for (int i = 0; i < 4; i++) {
        number = number << 8 | next_byte();
    }
    return (int32_t)number;
}

static void add_record(sim_flash *flash) {
    uint8_t kind = next_byte();
    const char *key = keys[kind % (sizeof keys / sizeof keys[0])];
    wee_record record = {0};
    int32_t values[UINT8_MAX];
    int count = next_byte();
    for (int i = 0; i < count; i++) {
        if (kind & RAW) {
            record.bytes[i] = next_byte();
        } else {
            values[i] = next_number();
        }
    }
    if (!(kind & RAW)) {
        int index = sim_find_record(flash, key);
        if (index >= 0) {
            wee_record_decode(key, flash->records[index].bytes, flash->records[index].size,
                              &record);
        }
        wee_record_put(&record, kind >> 4, values, count);
    }
    sim_put_record(flash, key, record.bytes,
                   kind & RAW ? (size_t)count : wee_record_encode(key, &record));
}

static void press(wee_buttons buttons, uint32_t ticks) {
    session_hold(buttons);
    session_run_ticks(ticks);
    session_hold(0);
    session_run_ticks(5);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static sim_flash flash;
    flash.record_count = 0;
    for (at = data, end = data + size; at < end;) {
        add_record(&flash);
    }
    sim_set_flash(&flash);
    fuzz_boot(size, true);
    session_run_ticks(2);
    press(WEE_A, 5);
    static const char commands[] = "status\nget\nscores\nplay arcade\npress left\n";
    fuzz_type(commands, strlen(commands), WEE_TICK_HZ);
    fuzz_require_recovery(size);
    return 0;
}
