/* The panel's end of its wires: whether what is sent reaches its controller. */
#ifndef SIM_PANELS_CONNECTOR_H
#define SIM_PANELS_CONNECTOR_H

#include "weecade_board.h"

/* At power-on. From then on it watches the pins, and tells the listener of each output. */
void sim_connector_start(void);

/* The bus was opened afresh, so its clock moved to its idle level. */
void sim_connector_see_opening(void);

/* Whether the panel takes this transfer. A violation says why not, if the firmware is at fault. */
bool sim_connector_takes_spi(const wee_bus *bus, bool is_data);
bool sim_connector_takes_i2c(const wee_bus *bus, int address);

/* How many of `count` bytes get through before a wire is pulled. */
size_t sim_connector_pass(size_t count);

#endif
