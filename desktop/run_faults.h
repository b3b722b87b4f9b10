/* --fault: what goes wrong on the virtual board, and when. */
#ifndef DESKTOP_RUN_FAULTS_H
#define DESKTOP_RUN_FAULTS_H

#include <stdbool.h>
#include <stdint.h>

enum { WEE_FAULTS_MAX = 32, WEE_POWER_ON = -1 /* as a tick */ };

typedef struct wee_fault_plan {
    struct wee_fault_span {
        int kind;
        int64_t from, to; /* `to` is the first tick without it */
    } spans[WEE_FAULTS_MAX];
    int count;
    unsigned present; /* a bit for each kind */
} wee_fault_plan;

/* Adds NAME, NAME:FROM or NAME:FROM-TO. False has been reported. */
bool wee_faults_add(wee_fault_plan *plan, const char *text);

/* Starts and ends faults as planned for this tick. */
void wee_faults_apply(wee_fault_plan *plan, int64_t tick);

/* The last tick at which a fault starts or ends, or 0. */
int64_t wee_faults_last_change(const wee_fault_plan *plan);

#endif
