/* The drawing calls whose instructions are counted. */
#ifndef BENCH_DRAWING_CASES_H
#define BENCH_DRAWING_CASES_H

typedef struct drawing_case {
    const char *name;
    void (*draw)(int x, int y);
} drawing_case;

/* Ends with a case that has no name. */
extern const drawing_case drawing_cases[];

#endif
