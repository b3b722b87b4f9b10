/* The hashes that the 32-bit targets must match. */
#include <stdio.h>

#include "player.h"
#include "scenarios.h"

void write_output(const char *text, size_t size) {
    fwrite(text, 1, size, stdout);
    fflush(stdout);
}

int main(void) {
    scenarios_run();
    return 0;
}
