/* Each frame holds only the pixels that changed, under a palette of just their colours, so colours
 * stay exact however often a game redefines them. */
#include "desktop/files/gif_file.h"

#include <cgif.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/files/files.h"
#include "desktop/files/glass.h"
#include "desktop/files/png_file.h"

enum {
    /* Browsers play any delay below two hundredths of a second as ten. */
    SLOT_HUNDREDTHS = 2,
    SLOT_MICROS = SLOT_HUNDREDTHS * 10000,
    DELAY_SLOTS_MAX = UINT16_MAX / SLOT_HUNDREDTHS,
    UNCHANGED = 0, /* the transparent index */
    PALETTE_MAX = 256,
    COARSE_STEP = 51, /* six levels of each primary: 216 colours */
};

/* Places in a GIF of one frame that has no global palette and does not loop. */
enum { FIRST_BLOCK = 13, FRAME_POSITION = FIRST_BLOCK + 8 + 1, TRAILER = ';' };

struct wee_gif {
    FILE *file;
    int width, height, scale;
    uint32_t *shown; /* the picture once the waiting frame is drawn */
    /* A frame waits here until the next change says how long it lasts. */
    wee_area area;
    uint8_t *indices; /* of the area, enlarged */
    uint32_t palette[PALETTE_MAX];
    int colors;
    buffer encoded;
    bool is_first, failed;
    uint64_t since_slot, latest_slot;
};

static int keep_bytes(void *encoded, const uint8_t *bytes, const size_t count) {
    buffer_add(encoded, bytes, count);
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
    size_t stride = (size_t)gif->area.width * gif->scale;
    uint8_t *row = gif->indices + (size_t)y * gif->scale * stride;
    int first = (gif->area.y + y) * gif->width + gif->area.x;
    const uint32_t *now = pixels + first, *before = gif->shown + first;
    memset(row, UNCHANGED, stride);
    bool has_changed = gif->is_first || memcmp(now, before, gif->area.width * sizeof *now) != 0;
    for (int x = 0, width = has_changed ? gif->area.width : 0; x < width; x++) {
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
    for (int y = 0; y < gif->area.height; y++) {
        if (!index_row(gif, pixels, y, coarse)) {
            return false;
        }
    }
    return true;
}

static size_t picture_size(const wee_gif *gif) {
    return sizeof *gif->shown * gif->width * gif->height;
}

static void start_frame(wee_gif *gif, const uint32_t *pixels, wee_area area, uint64_t slot) {
    gif->area = area;
    /* Only a panel's power-on noise has too many colours. */
    if (!index_picture(gif, pixels, false)) {
        index_picture(gif, pixels, true);
    }
    memcpy(gif->shown, pixels, picture_size(gif));
    gif->since_slot = slot;
}

/* Leaves the waiting frame in `encoded`, as a GIF of its own. */
static bool encode_frame(wee_gif *gif, uint64_t slots) {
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
        .transIndex = UNCHANGED,
        .delay = (uint16_t)(slots * SLOT_HUNDREDTHS),
    };
    CGIF *encoder = cgif_newgif(&(CGIF_Config){
        .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE |
                     (gif->is_first ? 0 : CGIF_ATTR_NO_LOOP),
        .width = (uint16_t)(gif->area.width * gif->scale),
        .height = (uint16_t)(gif->area.height * gif->scale),
        .pWriteFn = keep_bytes,
        .pContext = &gif->encoded,
    });
    if (!encoder) {
        return false;
    }
    cgif_addframe(encoder, &frame); /* a failure is reported on closing */
    return cgif_close(encoder) == CGIF_OK && !gif->encoded.failed;
}

/* cgif cannot be told where a frame lies, and its own search for that takes most of the time. So it
 * encodes the area alone, and the frame is then moved to its place. The first brings the header. */
static void end_frame(wee_gif *gif, uint64_t slot) {
    gif->encoded.size = 0;
    if (!encode_frame(gif, slot - gif->since_slot)) {
        gif->failed = true;
        return;
    }
    size_t start = 0;
    if (!gif->is_first) {
        int x = gif->area.x * gif->scale, y = gif->area.y * gif->scale;
        const uint8_t position[] = {(uint8_t)x, (uint8_t)(x >> 8), (uint8_t)y, (uint8_t)(y >> 8)};
        memcpy(gif->encoded.bytes + FRAME_POSITION, position, sizeof position);
        start = FIRST_BLOCK;
    }
    fwrite(gif->encoded.bytes + start, 1, gif->encoded.size - 1 - start, gif->file);
    gif->is_first = false;
}

static void free_gif(wee_gif *gif) {
    buffer_free(&gif->encoded);
    free(gif->shown);
    free(gif->indices);
    free(gif);
}

wee_gif *wee_gif_open(wee_output *output, wee_picture picture, int scale, uint64_t micros) {
    wee_gif *gif = malloc(sizeof *gif);
    if (gif) {
        *gif = (wee_gif){.file = output->file,
                         .width = picture.width,
                         .height = picture.height,
                         .scale = scale,
                         .is_first = true,
                         .latest_slot = micros / SLOT_MICROS};
        gif->shown = calloc(1, picture_size(gif));
        gif->indices = malloc((size_t)picture.width * picture.height * scale * scale);
        if (gif->shown && gif->indices) {
            wee_area whole = {0, 0, picture.width, picture.height};
            start_frame(gif, picture.pixels, whole, gif->latest_slot);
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

static void add_at(wee_gif *gif, wee_picture picture, uint64_t slot) {
    while (slot - gif->since_slot >= DELAY_SLOTS_MAX) {
        uint64_t longest = gif->since_slot + DELAY_SLOTS_MAX - 1;
        end_frame(gif, longest);
        gif->area = (wee_area){0, 0, 1, 1};
        memset(gif->indices, UNCHANGED, (size_t)gif->scale * gif->scale);
        gif->since_slot = longest;
    }
    wee_area area = wee_changed_area(picture, gif->shown, 0, picture.height);
    if (area.height > 0) {
        end_frame(gif, slot);
        start_frame(gif, picture.pixels, area, slot);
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
    fputc(TRAILER, gif->file);
    bool whole = !gif->failed;
    free_gif(gif);
    return whole;
}
