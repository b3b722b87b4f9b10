#ifndef TESTS_CROSS_SCENARIOS_H
#define TESTS_CROSS_SCENARIOS_H

/* Plays every game on several panels and uses every console command. Prints a line of hashes for
 * each run, which must be the same on every processor. */
void scenarios_run(void);

#endif
