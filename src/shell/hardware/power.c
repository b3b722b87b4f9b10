#include "power.h"

enum {
    CHIP_HZ = 100000,
    MEASURE_TICKS = 10 * WEE_TICK_HZ,
    SETTLE_TICKS = WEE_MS(50),
    SAMPLES = 4,
    /* Outside these, a lithium cell is not what is being measured. */
    LEAST_MV = 2800,
    MOST_MV = 4400,
};

enum { AXP_OUTPUTS = 0x12, AXP_VOLTAGES = 0x28, AXP_BATTERY = 0x78, AXP_METERS = 0x82 };
enum {
    AXP_BACKLIGHT = 0x04,
    AXP_PANEL_AND_CHIP = 0x49,
    AXP_PANEL_3_VOLTS = 0x0C,
    AXP_METER = 0x80
};
enum { IP5306_LEVEL = 0x78, MAX17048_CHARGE = 0x04 };

static const wee_setting switches[] = {WEE_SET_POWER, WEE_SET_DESELECT, WEE_SET_AMPLIFIER,
                                       WEE_SET_BATTERY_ENABLE, WEE_SET_BATTERY};

static struct power {
    const wee_settings *settings;
    bool amplifies;
    int ticks, highest_mv, percent;
} power;

static int pin_of(wee_setting setting) {
    return wee_settings_pin(power.settings, setting);
}

static void set_mode(wee_setting setting, wee_pin_mode mode) {
    if (pin_of(setting) != WEE_NO_PIN) {
        wee_board_pin_set(pin_of(setting), mode);
    }
}

static void set_switch(wee_setting setting, bool on) {
    set_mode(setting,
             on != wee_settings_flip(power.settings, setting) ? WEE_PIN_HIGH : WEE_PIN_LOW);
}

static bool has_chip(wee_power_chip chip) {
    return power.settings->values[WEE_SET_POWER_CHIP] == (int32_t)chip;
}

/* Writes, and then reads `count` bytes into the same place. */
static bool exchange(uint8_t *bytes, size_t written, size_t count) {
    static const uint8_t addresses[] = {
        [WEE_AXP192] = 0x34, [WEE_IP5306] = 0x75, [WEE_MAX17048] = 0x36};
    int address = addresses[power.settings->values[WEE_SET_POWER_CHIP]];
    wee_bus bus = {WEE_BUS_I2C, CHIP_HZ, pin_of(WEE_SET_POWER_SCL), pin_of(WEE_SET_POWER_SDA),
                   .dc_pin = WEE_NO_PIN};
    bool done = wee_board_bus_open(&bus) >= 0 &&
                wee_board_i2c_write(address, bytes, written) >= 0 &&
                (count == 0 || wee_board_i2c_read(address, bytes, count) >= 0);
    wee_board_bus_open(&(wee_bus){.kind = WEE_BUS_I2C});
    return done;
}

/* The other bits switch the chip's own supply, so nothing is written after a failed read. */
static void change_bits(uint8_t name, int mask, int bits) {
    uint8_t old = name;
    if (exchange(&old, 1, 1)) {
        exchange((uint8_t[]){name, (uint8_t)((old & ~mask) | bits)}, 2, 0);
    }
}

void wee_power_reset(void) {
    power = (struct power){.percent = WEE_NO_BATTERY};
}

void wee_power_release(const wee_settings *next) {
    for (size_t i = 0; power.settings && i < sizeof switches / sizeof *switches; i++) {
        if (next->values[switches[i]] != power.settings->values[switches[i]]) {
            set_mode(switches[i], WEE_PIN_UNUSED);
        }
    }
}

void wee_power_open(const wee_settings *in_force) {
    power = (struct power){.settings = in_force, .percent = WEE_NO_BATTERY};
    set_switch(WEE_SET_POWER, true);
    set_switch(WEE_SET_DESELECT, true);
    set_switch(WEE_SET_AMPLIFIER, false);
    set_mode(WEE_SET_BATTERY, WEE_PIN_ANALOG);
    if (has_chip(WEE_AXP192)) {
        change_bits(AXP_VOLTAGES, 0x0F, AXP_PANEL_3_VOLTS);
        change_bits(AXP_OUTPUTS, 0, AXP_PANEL_AND_CHIP);
        change_bits(AXP_METERS, 0, AXP_METER);
    }
}

void wee_power_dim(int level) {
    /* In tenths of a volt above 1.8. It glows from about 2.5, and its maker goes up to 3.0. */
    change_bits(AXP_VOLTAGES, 0xF0, (7 + (level * 5 + 127) / 255) << 4);
    change_bits(AXP_OUTPUTS, AXP_BACKLIGHT, level > 0 ? AXP_BACKLIGHT : 0);
}

void wee_power_amplify(bool on) {
    if (on != power.amplifies) {
        power.amplifies = on;
        set_switch(WEE_SET_AMPLIFIER, on);
    }
}

static int percent_at(int mv) {
    /* A lithium cell's voltage under a light load, at every 20%. */
    static const int16_t curve[] = {3300, 3680, 3760, 3850, 3980, 4150};
    if (mv < LEAST_MV || mv > MOST_MV) {
        return WEE_NO_BATTERY;
    }
    int step = 0;
    while (step < 4 && mv > curve[step + 1]) {
        step++;
    }
    return wee_clamp(20 * step + 20 * (mv - curve[step]) / (curve[step + 1] - curve[step]), 0, 100);
}

static int ask_chip(void) {
    uint8_t bytes[2] = {has_chip(WEE_AXP192)   ? AXP_BATTERY
                        : has_chip(WEE_IP5306) ? IP5306_LEVEL
                                               : MAX17048_CHARGE};
    if (!exchange(bytes, 1, has_chip(WEE_IP5306) ? 1 : 2)) {
        return WEE_NO_BATTERY;
    }
    if (has_chip(WEE_IP5306)) { /* a bit for each of four lamps that is out */
        return 100 - 25 * __builtin_popcount(bytes[0] >> 4);
    }
    return has_chip(WEE_AXP192) ? percent_at((bytes[0] << 4 | (bytes[1] & 0x0F)) * 11 / 10)
                                : wee_min(bytes[0], 100);
}

static void sample_divider(void) {
    int sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        sum += wee_board_analog_read(pin_of(WEE_SET_BATTERY));
    }
    int mv = sum * (int)power.settings->values[WEE_SET_BATTERY_RATIO] / (10 * SAMPLES);
    power.highest_mv = wee_max(power.highest_mv, mv);
}

/* Revisions of one board differ in the level that connects the divider, so both are tried. */
static void measure_divider(int tick) {
    if (tick == 0) {
        power.highest_mv = 0;
        set_switch(WEE_SET_BATTERY_ENABLE, true);
    } else if (tick == SETTLE_TICKS) {
        sample_divider();
        set_switch(WEE_SET_BATTERY_ENABLE, false);
    } else if (tick == 2 * SETTLE_TICKS) {
        sample_divider();
        set_mode(WEE_SET_BATTERY_ENABLE, WEE_PIN_UNUSED);
        power.percent = percent_at(power.highest_mv);
    }
}

void wee_power_tick(void) {
    if (pin_of(WEE_SET_BATTERY) != WEE_NO_PIN) {
        measure_divider(power.ticks);
    } else if (!has_chip(WEE_NO_POWER_CHIP) && power.ticks == 2 * SETTLE_TICKS) {
        power.percent = ask_chip();
    }
    power.ticks = (power.ticks + 1) % MEASURE_TICKS;
}

int wee_battery_percent(void) {
    return power.percent;
}
