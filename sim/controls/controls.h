/* The controls that can be wired to the virtual board, and the hands that work them. */
#ifndef SIM_CONTROLS_CONTROLS_H
#define SIM_CONTROLS_CONTROLS_H

#include <stdbool.h>

/* A bit for each of sim_controls' buttons, and one for the BOOT button, which is always there. */
typedef unsigned sim_buttons;
enum { SIM_BUTTONS_MAX = 12 };
enum {
    SIM_LEFT = 1,
    SIM_RIGHT = 2,
    SIM_A = 4,
    SIM_UP = 8,
    SIM_DOWN = 16,
    SIM_B = 32,
    SIM_MENU = 64,
    SIM_BOOT = 1 << SIM_BUTTONS_MAX,
};

typedef enum sim_button_kind {
    SIM_NO_BUTTON,
    SIM_TO_GROUND,
    SIM_TO_SUPPLY,
    SIM_LADDER
} sim_button_kind;

typedef struct sim_button {
    sim_button_kind kind;
    int pin;
    bool has_resistor; /* the board pulls the pin the other way, so the chip need not */
    int ladder_mv; /* while pressed; a ladder rests at 0 V, or at 3.3 V if it has a step near 0 */
} sim_button;

/* The voltage rises to the right, or downwards, unless `reversed`. */
typedef struct sim_axis {
    bool wired;
    int pin;
    bool reversed;
} sim_axis;

typedef struct sim_encoder {
    bool wired;
    int a, b;
    bool half_steps; /* two edges to a detent, and not four */
} sim_encoder;

/* An XPT2046. With all three flags false, its film lies as on the Cheap Yellow Display. */
typedef struct sim_touch {
    bool wired;
    int sck, mosi, miso, cs, irq;
    bool swap_axes, mirror_x, mirror_y;
} sim_touch;

/* Zeroed, nothing is wired. */
typedef struct sim_controls {
    sim_button buttons[SIM_BUTTONS_MAX]; /* button i has bit i */
    sim_axis stick_x, stick_y;           /* pushed by the four directions */
    sim_axis dial;
    sim_encoder encoder;
    sim_touch touch;
} sim_controls;

/* The buttons that can be pressed, on pins, ladders or the stick, apart from BOOT. */
sim_buttons sim_wired_buttons(const sim_controls *controls);

/* Closes these contacts and opens the rest. */
void sim_set_buttons(sim_buttons closed);

/* These contacts stay closed, whatever sim_set_buttons says. */
void sim_stick_buttons(sim_buttons stuck);

/* The contacts that are closed now. */
sim_buttons sim_get_buttons(void);

/* From now on, each contact chatters for this long whenever it moves. */
void sim_set_bounce(int us);

/* Turns the potentiometer or the encoder to a place from 0 to 1000. Each starts in the middle. */
void sim_set_dial(int position);

/* Turns the encoder, which has no ends, by some detents clockwise, at 100 a second. */
void sim_turn_encoder(int detents);

/* Puts a finger on a pixel of the glass, as it is mounted, or lifts it. */
void sim_touch_at(int x, int y);
void sim_touch_end(void);

/* Pulls out the wires of the stick, the potentiometer and the ladders, or puts them back. */
void sim_unplug_analog(bool unplugged);

#endif
