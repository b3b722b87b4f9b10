/* Pictures as PNG files. */
#ifndef DESKTOP_FILES_PNG_FILE_H
#define DESKTOP_FILES_PNG_FILE_H

#include <stdint.h>

#include "desktop/files/files.h"

enum { WEE_SCALE_MAX = 16 };

typedef struct wee_picture {
    int width, height;
    const uint32_t *pixels; /* 0xRRGGBB, in rows from the top */
} wee_picture;

/* Writes the picture with each pixel `scale` times as wide and high. Still needs the commit. */
bool wee_write_png(wee_output *output, wee_picture picture, int scale);

#endif
