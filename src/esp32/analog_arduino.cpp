/* Analogue inputs, through Arduino's calls, so that a sketch can go on using them. */
#include "port.h"

#if defined(ESP_PLATFORM) && defined(ARDUINO)
#include <Arduino.h>

/* Arduino connects a pin at its first reading, unless it thinks that it has done so before. */
void wee_analog_connect(int pin) {
    pinMode(static_cast<uint8_t>(pin), INPUT);
}

int wee_analog_millivolts(int pin) {
    return static_cast<int>(analogReadMilliVolts(static_cast<uint8_t>(pin)));
}
#endif
