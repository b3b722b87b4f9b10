/* The boards that can be put on the bench. These are facts about the hardware, from its makers'
 * documents, kept apart from the firmware's rows so that each checks the other. */
#ifndef SIM_BOARDS_BOARDS_H
#define SIM_BOARDS_BOARDS_H

#include "sim/sim.h"

/* Wires up the board of this name with its usual panel, on the chip of that name, or on its first
 * for NULL. Returns false if there is no such board. */
bool sim_board_build(const char *name, const char *chip, sim_hardware *hardware);

#endif
