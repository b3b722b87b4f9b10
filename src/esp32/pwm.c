/* The buzzer and the backlight, on LEDC. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/gpio.h"
#include "driver/ledc.h"

#define SPEED_MODE LEDC_LOW_SPEED_MODE /* the only one that all three chips have */

enum { FULL_DUTY = 1 << LEDC_TIMER_10_BIT, BACKLIGHT_HZ = 5000, BACKLIGHT_MAX = 255 };

typedef struct pwm_output {
    ledc_timer_t timer;
    ledc_channel_t channel;
    int pin;
} pwm_output;

/* High numbers, as a host application will take the low ones first. */
static pwm_output buzzer = {LEDC_TIMER_2, LEDC_CHANNEL_4, WEE_NO_PIN};
static pwm_output backlight = {LEDC_TIMER_3, LEDC_CHANNEL_5, WEE_NO_PIN};
static bool sounding;

static void detach(pwm_output *output) {
    if (output->pin != WEE_NO_PIN) {
        ledc_stop(SPEED_MODE, output->channel, 0);
        gpio_reset_pin(output->pin);
        output->pin = WEE_NO_PIN;
    }
}

static void attach(pwm_output *output, int pin, uint32_t hz, uint32_t duty) {
    const ledc_timer_config_t timer = {
        .speed_mode = SPEED_MODE,
        .duty_resolution = LEDC_TIMER_10_BIT,
        .timer_num = output->timer,
        .freq_hz = hz,
        .clk_cfg = LEDC_USE_APB_CLK,
    };
    const ledc_channel_config_t channel = {
        .gpio_num = pin,
        .speed_mode = SPEED_MODE,
        .channel = output->channel,
        .timer_sel = output->timer,
        .duty = duty,
    };
    detach(output);
    wee_board_pin_set(pin, WEE_PIN_UNUSED);
    if (ledc_timer_config(&timer) == ESP_OK && ledc_channel_config(&channel) == ESP_OK) {
        output->pin = pin;
    }
}

void wee_pwm_release(int pin) {
    if (pin == buzzer.pin) {
        detach(&buzzer);
    }
    if (pin == backlight.pin) {
        detach(&backlight);
    }
}

/* On the ESP32, updating the duty waits for the previous update, for up to a period of the wave.
 * So the duty stays at half, and is updated only to end a silence. */
void wee_board_tone(int pin, int hz) {
    if (!wee_pin_can_drive(pin)) {
        return;
    }
    if (pin != buzzer.pin) {
        if (hz > 0) {
            attach(&buzzer, pin, hz, FULL_DUTY / 2);
            sounding = true;
        }
        return;
    }
    if (hz > 0) {
        ledc_set_freq(SPEED_MODE, buzzer.timer, hz);
        if (!sounding) {
            ledc_update_duty(SPEED_MODE, buzzer.channel);
        }
    } else {
        ledc_stop(SPEED_MODE, buzzer.channel, 0);
    }
    sounding = hz > 0;
}

void wee_board_backlight(int pin, int level) {
    if (!wee_pin_can_drive(pin)) {
        return;
    }
    uint32_t duty = level * FULL_DUTY / BACKLIGHT_MAX;
    if (pin != backlight.pin) {
        attach(&backlight, pin, BACKLIGHT_HZ, duty);
    } else {
        ledc_set_duty(SPEED_MODE, backlight.channel, duty);
        ledc_update_duty(SPEED_MODE, backlight.channel);
    }
}
#endif
