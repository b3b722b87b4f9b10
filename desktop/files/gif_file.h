/* A run as an animated GIF that loops. */
#ifndef DESKTOP_FILES_GIF_FILE_H
#define DESKTOP_FILES_GIF_FILE_H

#include "desktop/files/files.h"
#include "desktop/files/png_file.h"

typedef struct wee_gif wee_gif;

/* Starts with `picture` showing at `micros`. NULL has been reported. */
wee_gif *wee_gif_open(wee_output *output, wee_picture picture, int scale, uint64_t micros);

/* Whether a picture shown at this time would be kept: a GIF has at most 50 a second. */
bool wee_gif_is_due(const wee_gif *gif, uint64_t micros);

/* Every picture is the size of the first. */
void wee_gif_add(wee_gif *gif, wee_picture picture, uint64_t micros);

/* Ends the animation after its last picture, and frees `gif`. False means that a frame could not be
 * encoded; a failure to write is left on the file. */
bool wee_gif_close(wee_gif *gif, wee_picture last, uint64_t micros);

#endif
