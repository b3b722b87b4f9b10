/* Steps through the sound that is playing. It knows nothing of the buzzer, so muting it cannot
 * change a game. */
#ifndef WEE_RUNTIME_SOUND_H
#define WEE_RUNTIME_SOUND_H

void wee_sound_stop(void);

/* Moves on by a tick, and returns the pitch for that tick, or 0 for silence. */
int wee_sound_tick(void);

#endif
