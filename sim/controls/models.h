/* How the models of the controls reach one another. Private to sim/. */
#ifndef SIM_CONTROLS_MODELS_H
#define SIM_CONTROLS_MODELS_H

#include "sim/parts.h"

void sim_analog_start(void);
void sim_encoder_start(void);
void sim_touch_start(void);

void sim_analog_set_dial(int position);
void sim_encoder_set_dial(int position);

/* From -reach to reach. The same seed and the same calls give the same noise. */
int sim_noise(int reach);

#endif
