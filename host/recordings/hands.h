/* Whoever works the controls in a session: a player, a script and the autopilot. What they do
 * between them is one input, which is passed to the board and recorded. */
#ifndef HOST_RECORDINGS_HANDS_H
#define HOST_RECORDINGS_HANDS_H

#include "host/recordings/recording.h"

enum { HANDS_POINTERS = WEE_DIAL | WEE_TOUCH };

/* The controls that this hardware has. WEE_A is always among them. */
wee_buttons hands_wired(const sim_controls *controls);

/* For a board that is powered on. Changes are added to `record`, unless that is NULL. With
 * `waits`, only the script is heard before tick 1. */
void hands_open(wee_buttons attached, buffer *record, bool waits);

/* All that is wired or attached. */
wee_buttons hands_controls(void);

/* Call it before each tick, and before the tick's events. */
void hands_begin_tick(uint32_t tick);

void hands_play(const input_event *event);
void hands_set_player(wee_input input);
void hands_set_autopilot(wee_buttons buttons);

/* The player and the autopilot let go of all but the dial, at once. */
void hands_let_go(void);

/* What they do between them. */
wee_input hands_input(void);

/* Whether the player has done anything. */
bool hands_player_has_joined(void);

#endif
