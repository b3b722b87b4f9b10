/* The messages that host/ returns. */
#ifndef HOST_PROBLEM_H
#define HOST_PROBLEM_H

#define HOST_NO_MEMORY "out of memory"

/* One line of printable text, which lasts until the next call and may be an argument to it. */
const char *host_problem(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
