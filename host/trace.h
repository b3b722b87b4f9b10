/* Traces: one line for each event on the wires. */
#ifndef HOST_TRACE_H
#define HOST_TRACE_H

#include "host/buffer.h"
#include "sim/sim.h"

/* Adds the event's line. */
void trace_write(buffer *out, const sim_event *event);

typedef void trace_handler(void *context, const sim_event *event);

/* Calls `handle` for each event. Returns NULL, or a message such as "line 7: ..." that lasts until
 * the next one from host/. */
const char *trace_read(const char *text, size_t size, trace_handler *handle, void *context);

/* Powers the virtual board on with `module`, mounted at `rotation`, and plays the trace to it. The
 * glass and the violations are then there to read. Returns as trace_read does, and also refuses a
 * trace with no events. */
const char *trace_decode(const char *text, size_t size, const sim_module *module, int rotation);

#endif
