/* ADC1. A channel's number is its pin's, and a count is a millivolt. */
#include "standin.h"

#include "sim/chip.h"

static struct adc_unit { bool taken; } only_unit;

static struct adc_calibration { bool made; } only_calibration;

esp_err_t adc_oneshot_new_unit(const adc_oneshot_unit_init_cfg_t *config,
                               adc_oneshot_unit_handle_t *unit) {
    REQUIRE(config->unit_id == ADC_UNIT_1 && !only_unit.taken, "the unit is in use");
    only_unit.taken = true;
    *unit = &only_unit;
    return ESP_OK;
}

esp_err_t adc_oneshot_io_to_channel(int pin, adc_unit_t *unit, adc_channel_t *channel) {
    *unit = sim_describe().pins.analog >> pin & 1 ? ADC_UNIT_1 : ADC_UNIT_2;
    *channel = pin;
    return ESP_OK;
}

esp_err_t adc_oneshot_config_channel(adc_oneshot_unit_handle_t unit, adc_channel_t channel,
                                     const adc_oneshot_chan_cfg_t *config) {
    REQUIRE(unit->taken && config->atten == ADC_ATTEN_DB_12, "it would read only up to a volt");
    sim_pin_set(channel, WEE_PIN_ANALOG);
    return ESP_OK;
}

esp_err_t adc_oneshot_read(adc_oneshot_unit_handle_t unit, adc_channel_t channel, int *raw) {
    REQUIRE(unit->taken, "there is no unit");
    *raw = sim_analog_read(channel);
    return ESP_OK;
}

esp_err_t standin_calibrate(const standin_fitting *config, adc_cali_handle_t *calibration) {
    REQUIRE(config->unit_id == ADC_UNIT_1 && config->atten == ADC_ATTEN_DB_12, "another range");
    only_calibration.made = true;
    *calibration = &only_calibration;
    return ESP_OK;
}

esp_err_t adc_cali_raw_to_voltage(adc_cali_handle_t calibration, int raw, int *millivolts) {
    REQUIRE(calibration->made, "there is no calibration");
    *millivolts = raw;
    return ESP_OK;
}
