/* Reads the button pins, and keeps one that is stuck from blocking the rest. */
#ifndef WEE_SHELL_CONTROLS_BUTTONS_H
#define WEE_SHELL_CONTROLS_BUTTONS_H

#include "weecade.h"

/* Any may be WEE_NO_PIN. A contact that is closed now is ignored until it opens. */
void wee_buttons_open(int left_pin, int right_pin, int a_pin, int boot_pin);

void wee_buttons_close(void);

/* The contacts that are closed. Call it once a tick. */
wee_buttons wee_buttons_read(void);

/* If a contact has just opened, for how many ticks it had been closed; otherwise 0. */
int wee_buttons_let_go_after(void);

/* Those closed since they were opened, or for half a minute. */
wee_buttons wee_buttons_stuck(void);

/* Closes contacts for some ticks on the console's behalf. */
void wee_buttons_press(wee_buttons buttons, int ticks);

/* Whether that press, or the moment that its release takes, is still going on. */
bool wee_buttons_pressing(void);

#endif
