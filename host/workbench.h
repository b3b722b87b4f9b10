/* Turns the names in a setup into hardware for the virtual board. */
#ifndef HOST_WORKBENCH_H
#define HOST_WORKBENCH_H

#include "host/recordings/recording.h"

/* Fills in what `setup` leaves out from `fallback`. If each has settings, they are joined in the
 * empty `both_settings`, and those of `setup` win. */
void workbench_combine(run_setup *setup, const run_setup *fallback, buffer *both_settings);

/* Takes the board, panel and rotation from the settings, unless the setup names its own and so asks
 * for a mismatch with the firmware. Returns NULL, or what is wrong with the settings. */
const char *workbench_follow_settings(run_setup *setup);

/* Fills in the setup's default board and panel, and wires them up, with any pins, I2C address or
 * page-only OLED that its settings name. Returns NULL, or why that cannot be done. */
const char *workbench_build(run_setup *setup, sim_hardware *hardware);

#endif
