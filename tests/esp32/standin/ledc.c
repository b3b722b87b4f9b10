#include "standin.h"

#include "sim/chip.h"

enum { FULL_DUTY = 1 << LEDC_TIMER_10_BIT, HZ_MIN = 77, HZ_MAX = 39062 };

static uint32_t timer_hz[LEDC_TIMER_MAX];

static struct channel {
    ledc_channel_config_t config;
    bool configured, running, idle_level;
    uint64_t updated_at_us;
} channels[LEDC_CHANNEL_MAX];

static struct channel *channel_of(int mode, ledc_channel_t number) {
    REQUIRE(mode == LEDC_LOW_SPEED_MODE && channels[number].configured, "no such channel");
    return &channels[number];
}

static void show_on_board(const struct channel *channel) {
    int pin = channel->config.gpio_num;
    int duty = channel->running ? (int)channel->config.duty : channel->idle_level * FULL_DUTY;
    if (standin_owner_of(pin) == OWNER_LEDC) {
        sim_pwm(pin, (int)timer_hz[channel->config.timer_sel], duty);
    }
}

static void set_hz(ledc_timer_t timer, uint32_t hz) {
    REQUIRE(hz >= HZ_MIN && hz <= HZ_MAX, "the divider cannot give this frequency");
    timer_hz[timer] = hz;
    for (const struct channel *it = channels; it < channels + LEDC_CHANNEL_MAX; it++) {
        if (it->running && it->config.timer_sel == timer) {
            show_on_board(it);
        }
    }
}

esp_err_t ledc_timer_config(const ledc_timer_config_t *config) {
    REQUIRE(config->speed_mode == LEDC_LOW_SPEED_MODE, "not every chip has this mode");
    REQUIRE(config->duty_resolution == LEDC_TIMER_10_BIT, "the range of pitches would be another");
    if (standin.ledc_clock && standin.ledc_clock != config->clk_cfg) {
        return ESP_FAIL;
    }
    standin.ledc_clock = config->clk_cfg;
    set_hz(config->timer_num, config->freq_hz);
    return ESP_OK;
}

esp_err_t ledc_set_freq(int mode, ledc_timer_t timer, uint32_t hz) {
    REQUIRE(mode == LEDC_LOW_SPEED_MODE && timer_hz[timer] > 0, "no such timer");
    set_hz(timer, hz);
    return ESP_OK;
}

esp_err_t ledc_channel_config(const ledc_channel_config_t *config) {
    REQUIRE(timer_hz[config->timer_sel] > 0, "no such timer");
    standin_route(config->gpio_num, OWNER_LEDC);
    channels[config->channel] = (struct channel){.config = *config, .configured = true};
    return ledc_update_duty(config->speed_mode, config->channel);
}

esp_err_t ledc_set_duty(int mode, ledc_channel_t channel, uint32_t duty) {
    REQUIRE(duty < FULL_DUTY, "at the full duty, the counter overflows");
    channel_of(mode, channel)->config.duty = duty;
    return ESP_OK;
}

/* As on the ESP32, this spins for up to a period after the previous update. */
esp_err_t ledc_update_duty(int mode, ledc_channel_t channel) {
    struct channel *it = channel_of(mode, channel);
    uint64_t free_at_us = it->updated_at_us + 1000000 / timer_hz[it->config.timer_sel];
    if (it->updated_at_us > 0 && free_at_us > sim_now_us()) {
        sim_advance(free_at_us - sim_now_us());
    }
    it->updated_at_us = sim_now_us();
    it->running = true;
    show_on_board(it);
    return ESP_OK;
}

esp_err_t ledc_stop(int mode, ledc_channel_t channel, uint32_t idle_level) {
    struct channel *it = channel_of(mode, channel);
    it->idle_level = idle_level;
    it->running = false;
    show_on_board(it);
    return ESP_OK;
}
