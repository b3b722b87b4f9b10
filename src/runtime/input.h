/* Turns each tick's input into presses, and presses into what the player means by them. */
#ifndef WEE_RUNTIME_INPUT_H
#define WEE_RUNTIME_INPUT_H

#include "weecade.h"

enum {
    WEE_DIAL_MAX = 1000,
    WEE_CHOOSE_TICKS = WEE_MS(600), /* holding a button for this long chooses */
};

/* All that the player does in one tick. Zeroed, it is nothing. */
typedef struct wee_input {
    /* Closed contacts, with WEE_TOUCH while a finger is down, and WEE_DIAL once one is turned. */
    wee_buttons down;
    int dial; /* from 0 to WEE_DIAL_MAX */
    int turn; /* the steps through a menu that the dial made in this tick, clockwise */
    int x, y; /* the finger, in pixels */
} wee_input;

/* Starts with every button up. */
void wee_input_open(wee_buttons controls);

/* Sets the player's input aside for a demo's, or brings it back. */
void wee_input_trade_places(void);

/* Those that it was opened with. wee_controls adds the buttons that a touch screen draws. */
wee_buttons wee_input_controls(void);

/* Says what the open game needs. */
void wee_input_set_needs(wee_buttons needs);

/* Those of `needs` that are not there, and cannot be drawn. */
wee_buttons wee_input_lacks(wee_buttons needs);

void wee_input_tick(wee_input now);

/* Hides the buttons that are down until they are let go, so that they mean nothing to the next
 * screen. */
void wee_input_swallow(void);

/* The same for a game's own menus. A hold goes on towards a pause, so that no game can trap its
 * player. */
void wee_input_hide(void);

/* Gives where the finger is or last was, on the whole canvas, and returns whether it is down.
 * Either may be NULL. */
bool wee_input_finger(int *x, int *y);

/* For how many ticks all of `buttons` have been down together: 1 in the tick of the press. */
int wee_input_held_ticks(wee_buttons buttons);

/* Whether anything was pressed, touched, dragged or turned in this tick. */
bool wee_input_stirred(void);

typedef enum wee_intent {
    WEE_INTENT_NONE,
    WEE_INTENT_NEXT,
    WEE_INTENT_BACK, /* the one before */
    WEE_INTENT_CHOOSE,
    WEE_INTENT_LEAVE, /* B: out of this menu */
    WEE_INTENT_PAUSE,
} wee_intent;

/* What this tick's input means, on whatever controls there are. After acting on a choice, swallow
 * the input, as a hold goes on choosing. */
wee_intent wee_input_intent(void);

/* How the player is working menus, and that in a few words. */
typedef enum wee_scheme {
    WEE_BY_HOLD,
    WEE_BY_PAIR,
    WEE_BY_DIAL,
    WEE_BY_DPAD,
    WEE_BY_TOUCH
} wee_scheme;
wee_scheme wee_input_scheme(void);
const char *wee_menu_hint(void);

/* Starts with WEE_BY_TOUCH, which otherwise waits for a finger. */
void wee_input_prefer_touch(void);

/* Whether buttons are down that will pause the game if they stay down. */
bool wee_input_may_pause(void);

#endif
