/* Gets a steady figure out of a converter that now and then gives a wild one. */
#ifndef WEE_SHELL_CONTROLS_READING_H
#define WEE_SHELL_CONTROLS_READING_H

#include "weecade.h"

typedef struct wee_reading {
    int value;
    bool is_scattered; /* more than a wild one or two were far from it */
} wee_reading;

/* The middle one of three readings of `source`, or of seven if those spread wider than `spread`. */
static inline wee_reading wee_steady_reading(int (*read)(int source), int source, int spread) {
    enum { FEW = 3, MANY = 7 };
    int sorted[MANY];
    int count = 0;
    while (count < FEW || (count < MANY && sorted[count - 1] - sorted[0] > spread)) {
        int value = read(source);
        int at = count++;
        for (; at > 0 && sorted[at - 1] > value; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = value;
    }
    return (wee_reading){sorted[count / 2], sorted[count - 2] - sorted[1] > spread};
}

/* Follows readings with no delay, yet stays still while they only jitter. */
static inline int wee_trail(int followed, int reading, int jitter) {
    bool has_leapt = followed < reading - 3 * jitter || followed > reading + 3 * jitter;
    return has_leapt ? reading : wee_clamp(followed, reading - jitter, reading + jitter);
}

#endif
