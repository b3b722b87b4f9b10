/* The virtual panel, as `run` and `decode` both need it. */
#ifndef DESKTOP_FILES_GLASS_H
#define DESKTOP_FILES_GLASS_H

#include "desktop/files/png_file.h"
#include "sim/sim.h"

/* For wee_option_choice. */
const char *wee_module_name_at(int index);

/* Reads the value of --rotation, or reports what it takes and returns false. */
bool wee_option_rotation(const char *text, int *degrees);

/* What the glass shows now. The pixels last until the next call. */
wee_picture wee_glass_picture(void);

/* A sim_listener's on_violation. */
void wee_report_violation(void *context, sim_violation kind, const char *text);

/* Gives the totals for those kinds of violation that were too many to name. */
void wee_report_further_violations(void);

#endif
