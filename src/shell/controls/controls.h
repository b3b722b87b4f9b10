/* Reads all that the player can work, as one input a tick. */
#ifndef WEE_SHELL_CONTROLS_CONTROLS_H
#define WEE_SHELL_CONTROLS_CONTROLS_H

#include "../../runtime/input.h"
#include "wiring.h"

/* A contact that is closed now is ignored until it opens. */
void wee_controls_open(const wee_controls_config *config);
void wee_controls_close(void);

/* Sets the pins up again, after something has borrowed them for a moment. */
void wee_controls_retake_pins(void);

/* Call it once a tick. */
wee_input wee_controls_read(void);

/* For how many ticks the button that has been down longest has been, and the same for one that has
 * just come up. Each is 0 for none. Ignored contacts count too. */
int wee_controls_held_for(void);
int wee_controls_let_go_after(void);

/* Those closed since they were opened, or for half a minute. */
wee_buttons wee_controls_stuck(void);

/* Closes contacts for some ticks on the console's behalf. */
void wee_controls_press(wee_buttons buttons, int ticks);

/* Whether that press, or the moment that its release takes, is still going on. */
bool wee_controls_pressing(void);

/* Controls that are on no pins, such as a keyboard's. Attach them before booting, and feed them
 * whenever they change. A press is seen even if it ends before the next tick. */
void wee_controls_attach(wee_buttons which);
void wee_controls_feed(wee_input input);

#endif
