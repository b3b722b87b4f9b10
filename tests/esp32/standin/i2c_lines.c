/* The far end of an I2C bus that the processor clocks: it turns levels back into transfers. */
#include "standin.h"

#include "sim/chip.h"
#include "sim/wires.h"

enum { CYCLES_A_READING = 20, ACKNOWLEDGE_BIT = 8, BITS_PER_BYTE = 9 };

static uint32_t cycles, line_moved_at;

static struct lines {
    bool clock_low, data_low; /* by the chip */
    bool begun, answered;
    int bits; /* that the clock has begun, since the start */
    uint32_t rose_at;
    uint8_t bytes[1 + WEE_TRANSFER_MAX + 1]; /* after the address; the stop looks like one more */
} lines;

/* These cycles take none of the board's time, as it charges for the whole transfer at its end. */
uint32_t esp_cpu_get_cycle_count(void) {
    return cycles += CYCLES_A_READING;
}

uint32_t esp_rom_get_cpu_ticks_per_us(void) {
    return 160;
}

static int address(void) {
    return lines.bytes[0] >> 1;
}

static bool is_reading(void) {
    return lines.bits > ACKNOWLEDGE_BIT && lines.bytes[0] & 1;
}

static void see_clock_rise(void) {
    enum { FASTEST_CYCLES = 400 };
    REQUIRE(lines.bits == 0 || cycles - lines.rose_at >= FASTEST_CYCLES, "above 400 kHz");
    lines.rose_at = cycles;
    int index = lines.bits / BITS_PER_BYTE;
    int bit = lines.bits++ % BITS_PER_BYTE;
    REQUIRE(index < (int)sizeof lines.bytes, "the transfer is too long");
    if (index == 0 && bit == ACKNOWLEDGE_BIT) {
        standin_i2c_connect(false);
        lines.answered = sim_i2c_write(address(), NULL, 0) >= 0;
    } else if (is_reading() && bit == 0 && !lines.data_low) {
        lines.answered = lines.answered && sim_i2c_read(address(), &lines.bytes[index], 1) >= 0;
    } else if (!is_reading() && bit < ACKNOWLEDGE_BIT) {
        lines.bytes[index] = (uint8_t)(lines.bytes[index] << 1 | !lines.data_low);
    }
}

static void see_stop(void) {
    REQUIRE(lines.bits % BITS_PER_BYTE == 1, "a stop within a byte");
    size_t count = (size_t)lines.bits / BITS_PER_BYTE - 1;
    if (!is_reading() && count > 0) {
        standin_i2c_connect(!lines.answered);
        sim_i2c_write(address(), lines.bytes + 1, count);
    }
    lines.begun = false;
}

static void interrupt_now_and_then(void) {
    enum { INTERRUPT_CYCLES = 800 };
    static int moves;
    if (++moves == standin.line_moves_per_interrupt) {
        moves = 0;
        cycles += INTERRUPT_CYCLES;
    }
}

void standin_i2c_move_line(int pin, bool level) {
    enum { SETTLING_CYCLES = 96 }; /* 0.6 us: the least high time, or a rise and a set-up time */
    interrupt_now_and_then();
    REQUIRE(!lines.begun || !standin_i2c_is_clock(pin) || cycles - line_moved_at >= SETTLING_CYCLES,
            "the clock moves before the lines have settled");
    line_moved_at = cycles;
    if (standin_i2c_is_clock(pin)) {
        if (level && lines.clock_low && lines.begun) {
            see_clock_rise();
        }
        lines.clock_low = !level;
        return;
    }
    bool moves = level == lines.data_low;
    lines.data_low = !level;
    if (moves && !lines.clock_low && level) {
        see_stop();
    } else if (moves && !lines.clock_low) {
        lines = (struct lines){.data_low = true, .begun = true};
    }
}

static bool device_holds_data_low(void) {
    int index = (lines.bits - 1) / BITS_PER_BYTE;
    int bit = (lines.bits - 1) % BITS_PER_BYTE;
    if (!lines.begun || !lines.answered) {
        return false;
    }
    if (is_reading() && index > 0) {
        return bit < ACKNOWLEDGE_BIT && !(lines.bytes[index] << bit & 0x80);
    }
    return bit == ACKNOWLEDGE_BIT;
}

bool standin_i2c_line(int pin) {
    bool held =
        standin_i2c_is_clock(pin) ? lines.clock_low : lines.data_low || device_holds_data_low();
    return !held && sim_pin_level(pin);
}
