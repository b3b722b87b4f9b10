#include "soak/soak.h"

#include <err.h>
#include <inttypes.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HANG_SECONDS = 600 };

typedef struct pool {
    const soak_options *options;
    soak_run *runs;              /* one for each job, shared with its process */
    pid_t owners[SOAK_JOBS_MAX]; /* 0 for a job that is free */
    int busy;
    uint64_t promised; /* ticks that are played, or given to a run */
    soak_totals totals;
} pool;

static int job_of(const pool *jobs, pid_t owner) {
    int job = 0;
    while (jobs->owners[job] != owner) {
        job++;
    }
    return job;
}

static bool needs_run(const pool *jobs) {
    return jobs->promised < jobs->options->ticks && jobs->totals.failures == 0;
}

static void start_run(pool *jobs) {
    const soak_options *options = jobs->options;
    int job = job_of(jobs, 0);
    soak_run *run = &jobs->runs[job];
    uint64_t left = options->ticks - jobs->promised;
    memset(run, 0, sizeof *run);
    run->seed = options->first_seed + (uint32_t)jobs->totals.runs++;
    run->length = left < options->run_length ? (uint32_t)left : options->run_length;
    jobs->promised += run->length;

    pid_t owner = fork();
    if (owner < 0) {
        err(1, "cannot start a run");
    }
    if (owner == 0) {
        alarm(HANG_SECONDS);
        soak_play(options->subjects, run);
        _exit(0);
    }
    jobs->owners[job] = owner;
    jobs->busy++;
}

static void finish_run(pool *jobs, buffer *report) {
    int status = 0;
    pid_t owner = wait(&status);
    if (owner < 0) {
        err(1, "cannot wait for a run");
    }
    int job = job_of(jobs, owner);
    soak_run *run = &jobs->runs[job];
    jobs->owners[job] = 0;
    jobs->busy--;
    jobs->promised -= run->length - run->ticks;
    jobs->totals.ticks += run->ticks;
    jobs->totals.ticks_in_play += run->ticks_in_play;
    jobs->totals.glass_checks += run->glass_checks;

    if (status != 0) {
        (void)snprintf(run->problem, sizeof run->problem, "it crashed or hung (%s)",
                       WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "see above");
    }
    if (run->problem[0] && jobs->totals.failures++ == 0) {
        buffer_print(report, "# Seed %" PRIu32 " failed after %" PRIu32 " ticks: %s\n", run->seed,
                     run->ticks, run->problem);
        soak_write_recording(jobs->options->subjects, run, report);
    }
}

soak_totals soak(const soak_options *options, buffer *report) {
    size_t size = (size_t)options->jobs * sizeof(soak_run);
    pool jobs = {.options = options};
    jobs.runs = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (jobs.runs == MAP_FAILED) {
        err(1, "cannot share memory with the runs");
    }
    while (jobs.busy > 0 || needs_run(&jobs)) {
        while (jobs.busy < options->jobs && needs_run(&jobs)) {
            start_run(&jobs);
        }
        finish_run(&jobs, report);
        if (options->progress) {
            (void)fprintf(options->progress, "\r%3" PRIu64 "%%  %" PRIu64 " ticks",
                          100 * jobs.totals.ticks / options->ticks, jobs.totals.ticks);
        }
    }

    if (options->progress) {
        (void)fputs("\r\033[K", options->progress);
    }
    munmap(jobs.runs, size);
    return jobs.totals;
}
