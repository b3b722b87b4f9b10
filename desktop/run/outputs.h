/* Watches the virtual board, and hands what it shows and sounds to the files and the window. */
#ifndef DESKTOP_RUN_OUTPUTS_H
#define DESKTOP_RUN_OUTPUTS_H

#include "desktop/run/options.h"

/* Call it before the board is powered on. `options` must last until the outputs are closed. */
void wee_outputs_listen(const wee_run_options *options);

/* From each of these three, false has been reported. */
bool wee_outputs_open(void);
bool wee_outputs_after_tick(void);
/* `write_run` is session_write_recording or session_write_crash. */
bool wee_outputs_finish(void (*write_run)(buffer *out));

/* Discards any file that was not finished. */
void wee_outputs_close(void);

#endif
