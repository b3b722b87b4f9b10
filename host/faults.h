/* When the virtual board is broken, and how. */
#ifndef HOST_FAULTS_H
#define HOST_FAULTS_H

#include "sim/sim.h"

enum { FAULTS_MAX = 32, FAULTS_POWER_ON = -1 /* the tick before the boot */ };

typedef struct fault_plan {
    struct fault_span {
        int kind;
        int64_t from, to;
    } spans[FAULTS_MAX];
    int count;
    unsigned present; /* a bit for each kind */
} fault_plan;

/* Reads any number of NAME[:FROM[-TO]], with spaces between. Returns NULL, or what is wrong. */
const char *faults_read(fault_plan *plan, const char *text);

/* Returns NULL, or names a fault of a wire that this hardware lacks. */
const char *faults_check(const fault_plan *plan, const sim_hardware *hardware);

/* Brings on and ends what is due before this tick. */
void faults_apply(fault_plan *plan, int64_t tick);

/* The last tick at which a fault comes or goes, or 0. */
int64_t faults_last_change(const fault_plan *plan);

#endif
