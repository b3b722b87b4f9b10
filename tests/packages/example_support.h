/* What the examples call beyond the stand-in for ESP-IDF. Each is compiled with this first. */
#ifndef TESTS_PACKAGES_EXAMPLE_SUPPORT_H
#define TESTS_PACKAGES_EXAMPLE_SUPPORT_H

#ifdef __cplusplus
#include "standin/arduino.h"

extern "C" {
#endif

void setup(void);
void loop(void);
unsigned long millis(void);
void delay(unsigned long ms);

#ifdef __cplusplus
}
#endif

#endif
