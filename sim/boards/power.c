#include "sim/boards/power.h"

#include "sim/parts.h"

enum { AXP_OUTPUTS = 0x12, AXP_VOLTAGES = 0x28, AXP_VOLTS_HIGH = 0x78, AXP_METERS = 0x82 };
enum { DCDC1 = 0x01, LDO2 = 0x04, LDO3 = 0x08, BATTERY_METER = 0x80 };
enum { IP5306_LAMPS = 0x78, MAX17048_SOC = 0x04, EMPTY_MV = 3300, FULL_MV = 4200 };

static struct state {
    int battery_mv;
    uint8_t registers[256];
    uint8_t pointer;
    bool fed_panel;
} state;

static const sim_power *wired(void) {
    return &sim_get_hardware()->power;
}

static bool is_on(sim_switch it) {
    return !it.wired || sim_pin_duty(it.pin) == (it.active_low ? 0 : WEE_DUTY_FULL);
}

/* LDO2 and LDO3 each give 1.8 V, and 0.1 V more for each step. */
static int regulator_mv(int output) {
    int steps = state.registers[AXP_VOLTAGES] >> (output == LDO2 ? 4 : 0) & 0x0F;
    return state.registers[AXP_OUTPUTS] & output ? 1800 + 100 * steps : 0;
}

static bool is_switched_on(void) {
    return is_on(wired()->panel) && (wired()->chip != SIM_AXP192 || regulator_mv(LDO3) >= 2400);
}

bool sim_power_feeds_panel(void) {
    return is_switched_on() && !sim_has_fault(SIM_FAULT_PANEL_UNPOWERED);
}

bool sim_power_feeds_speaker(void) {
    return is_on(wired()->amplifier);
}

int sim_power_light(void) {
    int light = wired()->chip == SIM_AXP192 ? (regulator_mv(LDO2) - 2400) * 255 / 600 : 255;
    return light < 0 || !is_on(wired()->panel) ? 0 : light > 255 ? 255 : light;
}

static void follow_supply(void) {
    if (state.fed_panel != is_switched_on()) {
        state.fed_panel = !state.fed_panel;
        sim_panel_power_on();
    }
}

static void pin_changed(int pin) {
    follow_supply();
    if (pin == sim_get_hardware()->pins.cs && sim_pin_duty(pin) == 0 && !is_on(wired()->card)) {
        sim_violate(SIM_UNCONFIGURED, "the SD card hears the panel's bus, as GPIO %d is not high",
                    wired()->card.pin);
    }
}

static void pin_sampled(int pin) {
    if (wired()->divider_tenths && pin == wired()->divider_pin) {
        sim_rest_pin(pin,
                     is_on(wired()->divider) ? state.battery_mv * 10 / wired()->divider_tenths : 0);
    }
}

static bool answers(const wee_bus *bus, int address) {
    static const int addresses[] = {
        -1, [SIM_AXP192] = 0x34, [SIM_IP5306] = 0x75, [SIM_MAX17048] = 0x36};
    bool is_unpowered = wired()->chip == SIM_MAX17048 && state.battery_mv == 0;
    return !is_unpowered && address == addresses[wired()->chip] && bus->data_pin == wired()->sda &&
           bus->clock_pin == wired()->scl;
}

static void take(const uint8_t *bytes, size_t count) {
    state.pointer = count > 0 ? bytes[0] : state.pointer;
    if (count > 1) {
        state.registers[state.pointer] = bytes[1];
    }
    if (wired()->chip == SIM_AXP192 && !(state.registers[AXP_OUTPUTS] & DCDC1)) {
        sim_violate(SIM_BAD_ARGUMENT, "the AXP192 was told to switch the chip off");
    }
    follow_supply();
}

static void measure(void) {
    int percent = (state.battery_mv - EMPTY_MV) * 100 / (FULL_MV - EMPTY_MV);
    percent = percent < 0 ? 0 : percent;
    if (wired()->chip == SIM_AXP192) {
        int counts = state.registers[AXP_METERS] & BATTERY_METER ? state.battery_mv * 10 / 11 : 0;
        state.registers[AXP_VOLTS_HIGH] = (uint8_t)(counts >> 4);
        state.registers[AXP_VOLTS_HIGH + 1] = counts & 0x0F;
    } else if (wired()->chip == SIM_IP5306) {
        state.registers[IP5306_LAMPS] = (uint8_t)(0xF0 << (percent + 24) / 25);
    } else {
        state.registers[MAX17048_SOC] = (uint8_t)percent;
    }
}

static void give(uint8_t *bytes, size_t count) {
    measure();
    for (size_t i = 0; i < count; i++) {
        bytes[i] = state.registers[state.pointer++];
    }
}

void sim_set_battery(int millivolts) {
    state.battery_mv = millivolts;
}

void sim_power_start(void) {
    static const sim_part part = {.pin_changed = pin_changed,
                                  .pin_sampled = pin_sampled,
                                  .i2c_answers = answers,
                                  .i2c_write = take,
                                  .i2c_read = give};
    const sim_hardware *hardware = sim_get_hardware();
    state = (struct state){.battery_mv = wired()->battery_mv, .registers[AXP_OUTPUTS] = DCDC1};
    state.fed_panel = is_switched_on();
    if (wired()->ips_pulls_reset && hardware->module && hardware->module->inverted) {
        sim_rest_pin(hardware->pins.rst, SIM_SUPPLY_MV);
    }
    sim_attach(&part);
}
