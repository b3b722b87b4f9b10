/* Each frame holds only the pixels that changed, under a palette of just their colours, so colours
 * stay exact however often a game redefines them. */
#include "desktop/files/gif_file.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Browsers play any delay below two hundredths of a second as ten. */
    SLOT_HUNDREDTHS = 2,
    SLOT_MICROS = SLOT_HUNDREDTHS * 10000,
    DELAY_SLOTS_MAX = UINT16_MAX / SLOT_HUNDREDTHS,
    UNCHANGED = 0, /* the transparent index */
    PALETTE_MAX = 256,
    COARSE_STEP = 51, /* six levels of each primary: 216 colours */
};

struct wee_gif {
    CGIF *encoder;
    int width, height, scale;
    uint32_t *shown; /* the picture once the waiting frame is drawn */
    /* A frame waits here until the next change says how long it lasts. */
    uint8_t *indices; /* enlarged */
    uint32_t palette[PALETTE_MAX];
    int colors;
    bool is_first;
    uint64_t since_slot, latest_slot;
};

/* A failure stays on the file, where the commit finds its cause. */
static int write_bytes(void *file, const uint8_t *bytes, const size_t count) {
    fwrite(bytes, 1, count, file);
    return 0;
}

static uint32_t coarsen(uint32_t rgb) {
    uint32_t coarse = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t level = ((rgb >> shift & 0xFF) + COARSE_STEP / 2) / COARSE_STEP;
        coarse |= level * COARSE_STEP << shift;
    }
    return coarse;
}

/* PALETTE_MAX if there is no room. */
static int index_of(wee_gif *gif, uint32_t rgb) {
    int index = UNCHANGED + 1;
    while (index < gif->colors && gif->palette[index] != rgb) {
        index++;
    }
    if (index == gif->colors && index < PALETTE_MAX) {
        gif->palette[gif->colors++] = rgb;
    }
    return index;
}

static bool index_row(wee_gif *gif, const uint32_t *pixels, int y, bool coarse) {
    size_t stride = (size_t)gif->width * gif->scale;
    uint8_t *row = gif->indices + (size_t)y * gif->scale * stride;
    const uint32_t *now = pixels + y * gif->width, *before = gif->shown + y * gif->width;
    memset(row, UNCHANGED, stride);
    for (int x = 0; x < gif->width; x++) {
        if (now[x] != before[x] || gif->is_first) {
            int index = index_of(gif, coarse ? coarsen(now[x]) : now[x]);
            if (index == PALETTE_MAX) {
                return false;
            }
            memset(row + x * gif->scale, index, gif->scale);
        }
    }
    for (int copy = 1; copy < gif->scale; copy++) {
        memcpy(row + copy * stride, row, stride);
    }
    return true;
}

static bool index_picture(wee_gif *gif, const uint32_t *pixels, bool coarse) {
    gif->colors = UNCHANGED + 1;
    for (int y = 0; y < gif->height; y++) {
        if (!index_row(gif, pixels, y, coarse)) {
            return false;
        }
    }
    return true;
}

static size_t picture_size(const wee_gif *gif) {
    return sizeof *gif->shown * gif->width * gif->height;
}

static void start_frame(wee_gif *gif, const uint32_t *pixels, uint64_t slot) {
    /* Only a panel's power-on noise has too many colours. */
    if (!index_picture(gif, pixels, false)) {
        index_picture(gif, pixels, true);
    }
    memmove(gif->shown, pixels, picture_size(gif));
    gif->since_slot = slot;
}

static void end_frame(wee_gif *gif, uint64_t slot) {
    uint8_t table[PALETTE_MAX][3];
    for (int i = 0; i < gif->colors; i++) {
        for (int primary = 0; primary < 3; primary++) {
            table[i][primary] = (uint8_t)(gif->palette[i] >> (16 - 8 * primary));
        }
    }
    CGIF_FrameConfig frame = {
        .pLocalPalette = table[0],
        .numLocalPaletteEntries = (uint16_t)gif->colors,
        .pImageData = gif->indices,
        .attrFlags =
            CGIF_FRAME_ATTR_USE_LOCAL_TABLE | (gif->is_first ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS),
        .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .transIndex = UNCHANGED,
        .delay = (uint16_t)((slot - gif->since_slot) * SLOT_HUNDREDTHS),
    };
    cgif_addframe(gif->encoder, &frame); /* a failure is reported on closing */
    gif->is_first = false;
}

static void free_gif(wee_gif *gif) {
    free(gif->shown);
    free(gif->indices);
    free(gif);
}

static bool begin(wee_gif *gif, FILE *file) {
    CGIF_Config config = {
        .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
        .width = (uint16_t)(gif->width * gif->scale),
        .height = (uint16_t)(gif->height * gif->scale),
        .pWriteFn = write_bytes,
        .pContext = file,
    };
    gif->shown = calloc(1, picture_size(gif));
    gif->indices = malloc((size_t)config.width * config.height);
    gif->encoder = gif->shown && gif->indices ? cgif_newgif(&config) : NULL;
    return gif->encoder != NULL;
}

wee_gif *wee_gif_open(wee_output *output, wee_picture picture, int scale, uint64_t micros) {
    wee_gif *gif = malloc(sizeof *gif);
    if (gif) {
        *gif = (wee_gif){.width = picture.width,
                         .height = picture.height,
                         .scale = scale,
                         .is_first = true,
                         .latest_slot = micros / SLOT_MICROS};
        if (begin(gif, output->file)) {
            start_frame(gif, picture.pixels, gif->latest_slot);
            return gif;
        }
        free_gif(gif);
    }
    wee_output_failed(output);
    return NULL;
}

bool wee_gif_is_due(const wee_gif *gif, uint64_t micros) {
    return micros / SLOT_MICROS > gif->latest_slot;
}

static void change_at(wee_gif *gif, const uint32_t *pixels, uint64_t slot) {
    end_frame(gif, slot);
    start_frame(gif, pixels, slot);
}

static void add_at(wee_gif *gif, wee_picture picture, uint64_t slot) {
    while (slot - gif->since_slot >= DELAY_SLOTS_MAX) {
        change_at(gif, gif->shown, gif->since_slot + DELAY_SLOTS_MAX - 1);
    }
    if (memcmp(picture.pixels, gif->shown, picture_size(gif)) != 0) {
        change_at(gif, picture.pixels, slot);
    }
    gif->latest_slot = slot;
}

void wee_gif_add(wee_gif *gif, wee_picture picture, uint64_t micros) {
    if (wee_gif_is_due(gif, micros)) {
        add_at(gif, picture, micros / SLOT_MICROS);
    }
}

bool wee_gif_close(wee_gif *gif, wee_picture last, uint64_t micros) {
    uint64_t slot = wee_gif_is_due(gif, micros) ? micros / SLOT_MICROS : gif->latest_slot + 1;
    add_at(gif, last, slot);
    end_frame(gif, slot + 1);
    bool whole = cgif_close(gif->encoder) == CGIF_OK;
    free_gif(gif);
    return whole;
}
