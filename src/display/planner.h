/* The change planner: finds where the drawn frame differs from the shown one, and chooses the
 * windows that carry those changes at the least cost. It knows a controller only by its costs. */
#ifndef WEE_DISPLAY_PLANNER_H
#define WEE_DISPLAY_PLANNER_H

#include "plan.h"

/* Takes time in proportion to the rows that it covers, and changes neither frame. */
void wee_plan_make(wee_plan *plan, const wee_costs *costs, const wee_frames *frames);

/* Copies the plan's changes to the shown frame. */
void wee_plan_commit(const wee_plan *plan, const wee_frames *frames);

#endif
