/* Analogue inputs, through ESP-IDF's driver. They are ADC1's, as the radio needs the other. */
#include "port.h"

#if defined(ESP_PLATFORM) && !defined(ARDUINO)
#include "esp_adc/adc_cali_scheme.h"
#include "esp_adc/adc_oneshot.h"

#define FULL_RANGE ADC_ATTEN_DB_12

enum { NOMINAL_REFERENCE_MV = 1100, NOMINAL_TOP_MV = 3100, RAW_MAX = 4095 };

static adc_oneshot_unit_handle_t converter;
static adc_cali_handle_t calibration; /* NULL in a chip that its factory did not measure */

static void calibrate(void) {
#ifdef ADC_CALI_SCHEME_CURVE_FITTING_SUPPORTED
    const adc_cali_curve_fitting_config_t config = {.unit_id = ADC_UNIT_1, .atten = FULL_RANGE};
    adc_cali_create_scheme_curve_fitting(&config, &calibration);
#else
    const adc_cali_line_fitting_config_t config = {
        .unit_id = ADC_UNIT_1, .atten = FULL_RANGE, .default_vref = NOMINAL_REFERENCE_MV};
    adc_cali_create_scheme_line_fitting(&config, &calibration);
#endif
}

static bool find_channel(int pin, adc_channel_t *channel) {
    adc_unit_t unit;
    return converter && adc_oneshot_io_to_channel(pin, &unit, channel) == ESP_OK &&
           unit == ADC_UNIT_1;
}

void wee_analog_connect(int pin) {
    static const adc_oneshot_unit_init_cfg_t unit = {.unit_id = ADC_UNIT_1};
    static const adc_oneshot_chan_cfg_t range = {.atten = FULL_RANGE};
    if (!converter && adc_oneshot_new_unit(&unit, &converter) == ESP_OK) {
        calibrate();
    }
    adc_channel_t channel;
    if (find_channel(pin, &channel)) {
        adc_oneshot_config_channel(converter, channel, &range);
    }
}

int wee_analog_millivolts(int pin) {
    adc_channel_t channel;
    int raw;
    if (!find_channel(pin, &channel) || adc_oneshot_read(converter, channel, &raw) != ESP_OK) {
        return WEE_ERROR_INVALID;
    }
    int millivolts = raw * NOMINAL_TOP_MV / RAW_MAX;
    if (calibration) {
        adc_cali_raw_to_voltage(calibration, raw, &millivolts);
    }
    return millivolts;
}
#endif
