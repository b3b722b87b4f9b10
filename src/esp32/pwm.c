/* Waves for the buzzer and the backlight, on LEDC. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/gpio.h"
#include "driver/ledc.h"
#include "soc/soc_caps.h"

#define SPEED_MODE LEDC_LOW_SPEED_MODE /* the only one that all three chips have */

_Static_assert(WEE_DUTY_FULL == 1 << LEDC_TIMER_10_BIT, "a duty goes to the timer as it is");

typedef struct pwm_output {
    ledc_timer_t timer;
    ledc_channel_t channel;
    int pin, hz, duty;
} pwm_output;

enum { OUTPUTS = 2 };

/* High numbers, as a host application will take the low ones first. */
static pwm_output outputs[OUTPUTS] = {
    {.timer = LEDC_TIMER_2, .channel = LEDC_CHANNEL_4, .pin = WEE_NO_PIN},
    {.timer = LEDC_TIMER_3, .channel = LEDC_CHANNEL_5, .pin = WEE_NO_PIN},
};

static bool is_steady(int duty) {
    return duty <= 0 || duty >= WEE_DUTY_FULL;
}

static void hold_steady(int pin, int duty) {
    wee_board_pin_set(pin, duty > 0 ? WEE_PIN_HIGH : WEE_PIN_LOW);
}

static pwm_output *output_on(int pin) {
    for (pwm_output *output = outputs; output < outputs + OUTPUTS; output++) {
        if (output->pin == pin) {
            return output;
        }
    }
    return NULL;
}

void wee_pwm_release(int pin) {
    pwm_output *output = output_on(pin);
    if (output) {
        ledc_stop(SPEED_MODE, output->channel, output->duty > WEE_DUTY_FULL / 2);
        gpio_reset_pin(pin);
        output->pin = WEE_NO_PIN;
    }
}

void wee_pwm_rest(void) {
    for (pwm_output *it = outputs; it < outputs + OUTPUTS; it++) {
        if (it->pin != WEE_NO_PIN && is_steady(it->duty)) {
            hold_steady(it->pin, it->duty);
        }
    }
}

/* One that is unused, or else one whose pin is steady and can do without it. */
static pwm_output *free_output(void) {
    if (!output_on(WEE_NO_PIN)) {
        wee_pwm_rest();
    }
    return output_on(WEE_NO_PIN);
}

/* All timers share one clock, and whoever starts a timer first has chosen it. Arduino asks for
 * the crystal, before us or after, and ESP-IDF's own choice is APB. */
static bool start_timer(ledc_timer_t timer, int hz) {
    ledc_timer_config_t config = {
        .speed_mode = SPEED_MODE,
        .duty_resolution = LEDC_TIMER_10_BIT,
        .timer_num = timer,
        .freq_hz = hz,
    };
#ifdef SOC_LEDC_SUPPORT_XTAL_CLOCK
    config.clk_cfg = LEDC_USE_XTAL_CLK;
    if (ledc_timer_config(&config) == ESP_OK) {
        return true;
    }
#endif
    config.clk_cfg = LEDC_USE_APB_CLK;
    return ledc_timer_config(&config) == ESP_OK;
}

static void start_wave(int pin, int hz, int duty) {
    pwm_output *output = free_output();
    if (!output || !start_timer(output->timer, hz)) {
        return;
    }
    const ledc_channel_config_t channel = {
        .gpio_num = pin,
        .speed_mode = SPEED_MODE,
        .channel = output->channel,
        .timer_sel = output->timer,
        .duty = duty,
    };
    wee_board_pin_set(pin, WEE_PIN_UNUSED);
    if (ledc_channel_config(&channel) == ESP_OK) {
        *output = (pwm_output){output->timer, output->channel, pin, hz, duty};
    }
}

/* On the ESP32, updating the duty waits for the previous update, for up to a period of the wave.
 * So a change of pitch leaves it alone. */
static void change_wave(pwm_output *output, int hz, int duty) {
    if (is_steady(duty)) {
        ledc_stop(SPEED_MODE, output->channel, duty > 0);
    } else {
        if (hz != output->hz) {
            ledc_set_freq(SPEED_MODE, output->timer, hz);
            output->hz = hz;
        }
        if (duty != output->duty) {
            ledc_set_duty(SPEED_MODE, output->channel, duty);
            ledc_update_duty(SPEED_MODE, output->channel);
        }
    }
    output->duty = duty;
}

void wee_board_pwm(int pin, int hz, int duty) {
    if (!wee_pin_can_drive(pin)) {
        return;
    }
    if (output_on(pin)) {
        change_wave(output_on(pin), hz, duty);
    } else if (is_steady(duty)) {
        hold_steady(pin, duty);
    } else {
        start_wave(pin, hz, duty);
    }
}
#endif
