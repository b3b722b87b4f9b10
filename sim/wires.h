/* How a model of something outside the chip, such as a button or a power chip, joins the board. */
#ifndef SIM_WIRES_H
#define SIM_WIRES_H

#include "weecade_board.h"

enum { SIM_GPIO_COUNT = 49, SIM_SUPPLY_MV = 3300, SIM_OPEN = -1 };

/* Any function may be NULL, but the three for I2C come together. */
typedef struct sim_part {
    /* The chip has changed what it does with a pin. */
    void (*pin_changed)(int pin);
    /* A pin has gone high or low, whoever moved it. */
    void (*level_changed)(int pin);
    /* The chip is about to read a pin, so now is the time to put noise on it. */
    void (*pin_sampled)(int pin);
    /* Whether the part answers at this address of an I2C bus on these pins. */
    bool (*i2c_answers)(const wee_bus *bus, int address);
    void (*i2c_write)(const uint8_t *bytes, size_t count);
    void (*i2c_read)(uint8_t *bytes, size_t count);
} sim_part;

/* Until the next power-on. `part` must last as long. */
void sim_attach(const sim_part *part);

/* Calls `ring` once when the time comes, even within a transfer, in place of any call to it that is
 * still to come. */
void sim_alarm(uint64_t at_us, void (*ring)(void));

/* Holds a pin at a voltage, against any resistor, or lets go of it for SIM_OPEN. */
void sim_hold_pin(int pin, int millivolts);

/* A resistor on the board, which beats the chip's own, takes the pin to this voltage while nothing
 * holds it. With neither, a pin floats: it keeps its level, and analogue readings wander. */
void sim_rest_pin(int pin, int millivolts);

/* For how much of the time the chip drives a pin high, from 0 to WEE_DUTY_FULL, or SIM_OPEN if it
 * does not drive it. */
int sim_pin_duty(int pin);

/* The frequency of the wave on a pin, or 0 if it is steady. */
int sim_pin_hz(int pin);

/* The level on a pin, whoever gives it. */
bool sim_pin_level(int pin);

#endif
