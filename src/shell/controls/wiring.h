/* Where each control is wired. */
#ifndef WEE_SHELL_CONTROLS_WIRING_H
#define WEE_SHELL_CONTROLS_WIRING_H

#include "buttons.h"
#include "weecade_board.h"

typedef struct wee_button_wiring {
    int pin;
    bool active_high; /* it joins the pin to 3.3 V, and not to ground */
    int ladder_mv; /* if above 0, it shares an analogue pin, and pressing it gives this voltage */
} wee_button_wiring;

/* An analogue pin. Unless `reversed`, the voltage rises to the right, or downwards. */
typedef struct wee_axis_wiring {
    int pin;
    bool reversed;
} wee_axis_wiring;

/* An XPT2046, on pins of its own. Only `irq` is optional. */
typedef struct wee_touch_wiring {
    int sck, mosi, miso, cs, irq;
    /* How the film lies on the unrotated panel. All false is as on the Cheap Yellow Display. */
    bool swap_axes, mirror_x, mirror_y;
    int rotation; /* of the picture */
} wee_touch_wiring;

/* Any pin may be WEE_NO_PIN. */
typedef struct wee_controls_config {
    wee_button_wiring buttons[WEE_BUTTONS]; /* in the table's order */
    int boot_pin;                           /* a second `a` */
    wee_axis_wiring stick_x, stick_y;
    wee_axis_wiring dial;     /* a potentiometer */
    int encoder_a, encoder_b; /* a rotary encoder, which is also a dial; A leads when clockwise */
    wee_touch_wiring touch;
} wee_controls_config;

#endif
