/* The buzzer and the backlight. */
#include "sim/parts.h"

static int heard_hz;

/* For how much of the time current flows in a load on this pin. */
static int load_duty(int pin, bool active_low) {
    int duty = sim_pin_duty(pin);
    if (duty == SIM_OPEN) {
        return 0;
    }
    return active_low ? WEE_DUTY_FULL - duty : duty;
}

int sim_backlight_level(void) {
    const sim_hardware *hardware = sim_get_hardware();
    if (hardware->pins.backlight == WEE_NO_PIN) {
        return sim_power_light();
    }
    int duty = load_duty(hardware->pins.backlight, hardware->backlight_active_low);
    return (duty * sim_power_light() + WEE_DUTY_FULL / 2) / WEE_DUTY_FULL;
}

int sim_buzzer_hz(void) {
    return heard_hz;
}

int sim_buzzer_volume(void) {
    return load_duty(sim_get_hardware()->pins.buzzer, sim_get_hardware()->buzzer_active_low);
}

static void listen(int pin) {
    int hz = sim_power_feeds_speaker() ? sim_pin_hz(pin) : 0;
    if (pin == sim_get_hardware()->pins.buzzer && hz != heard_hz) {
        heard_hz = hz;
        sim_emit(
            &(sim_event){.kind = SIM_EVENT_TONE, .us = sim_now_us(), .hz = (uint32_t)heard_hz});
    }
}

void sim_outputs_start(void) {
    static const sim_part buzzer = {.pin_changed = listen};
    heard_hz = 0;
    sim_attach(&buzzer);
}
