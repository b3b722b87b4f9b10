/* The long soak: `make soak`. */
#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "soak/soak.h"

static uint64_t number(const char *name, const char *text, uint64_t low, uint64_t high) {
    char *end = NULL;
    uint64_t value = strtoull(text, &end, 10);
    if (end == text || *end || value < low || value > high) {
        errx(2, "%s must be from %" PRIu64 " to %" PRIu64 ", not '%s'", name, low, high, text);
    }
    return value;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        errx(2, "usage: soak TICKS SEED JOBS");
    }
    soak_options options = {
        .subjects = soak_builtin_subjects,
        .ticks = number("TICKS", argv[1], 1, 1000000000000),
        .run_length = SOAK_RUN_TICKS_MAX,
        .first_seed = (uint32_t)number("SEED", argv[2], 0, UINT32_MAX),
        .jobs = (int)number("JOBS", argv[3], 1, INT32_MAX),
        .progress = isatty(STDERR_FILENO) ? stderr : NULL,
    };
    options.jobs = wee_min(options.jobs, SOAK_JOBS_MAX);
    buffer report = {0};
    soak_totals totals = soak(&options, &report);
    if (totals.failures > 0) {
        printf("%s# Save this as FILE, and replay it with: weecade run --input FILE\n",
               report.bytes);
    }
    printf("# %" PRIu64 " ticks (%" PRIu64 " in play) in %d runs, %" PRIu64
           " checks of the glass, %d failures\n",
           totals.ticks, totals.ticks_in_play, totals.runs, totals.glass_checks, totals.failures);
    buffer_free(&report);
    return totals.failures > 0;
}
