/* Reads pictures back, the GIFs with another library than the one that wrote them. */
#ifndef TESTS_DESKTOP_PICTURES_H
#define TESTS_DESKTOP_PICTURES_H

#include "desktop/files/png_file.h"
#include "weecade.h"

/* The pixels last until the next call. */
wee_picture read_png(const char *path);

typedef struct animation {
    int frames;
    int hundredths, shortest_delay;
    wee_picture last; /* its pixels last until the next call */
} animation;

/* Plays the file up to and including frame `until`, or for -1 to its end. */
animation play_gif(const char *path, int until);

void assert_same_picture(wee_picture a, wee_picture b);

#endif
