/* Pictures, and the frames that are cut from them. */
#ifndef HOST_ART_SHEET_H
#define HOST_ART_SHEET_H

#include "host/art/job.h"
#include "weecade.h"

enum { ART_SIDE_MAX = UINT8_MAX, ART_FRAMES_MAX = UINT16_MAX, ART_NO_KEY = 0x1000000 };

/* A pixel that is less than half opaque is left out. */
static inline bool art_is_drawn(art_pixel pixel) {
    return pixel.alpha >= 128;
}

static inline uint32_t art_rgb(art_pixel pixel) {
    return (uint32_t)(pixel.red << 16 | pixel.green << 8 | pixel.blue);
}

/* Reads NAME.png, and NAME.mono.png if it is there, once. Pixels of the colour `key` are made
 * clear. Returns NULL after art_fail. */
const art_picture *art_load_picture(art_job *job, const char *path, uint32_t key);

/* NULL unless that has been done. */
const art_picture *art_loaded_picture(const art_job *job, const char *path);

/* Frames of one size, one after another. */
typedef struct art_frames {
    int width, height, count;
    art_pixel *pixels;
} art_frames;

static inline art_pixel *art_frame(const art_frames *frames, int frame) {
    return frames->pixels + (size_t)frame * frames->width * frames->height;
}

/* How frames lie in a picture, from left to right and then downwards. Zero is the default. */
typedef struct art_layout {
    wee_box area;
    int width, height, count;
    int margin, spacing; /* round the frames, and between them */
} art_layout;

/* How many frames fit along a side. */
int art_frames_along(int length, int frame, int margin, int spacing);

/* `path` is for messages, and so is `advice`: how the user can give the size of a frame. */
bool art_cut(art_job *job, const char *path, const art_picture *picture, art_layout layout,
             const char *advice, art_frames *frames);

#endif
