#include "host/art/palette.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "gfx/canvas.h"
#include "host/lines.h"

enum { REFINEMENTS = 6 };

art_palette art_default_palette(void) {
    art_palette palette = {.count = WEE_COLORS};
    memcpy(palette.colors, wee_default_palette, sizeof palette.colors);
    return palette;
}

void art_count_colors(art_job *job, art_census *census, const art_pixel *pixels, size_t count) {
    if (!census->place_of_key) {
        census->place_of_key = art_alloc(job, ART_KEYS, sizeof *census->place_of_key);
    }
    for (size_t i = 0; i < count; i++) {
        if (!art_is_drawn(pixels[i])) {
            census->clear_pixels++;
            continue;
        }
        int *place = &census->place_of_key[art_key(art_rgb(pixels[i]))];
        if (*place == 0) {
            census->uses = art_grow(job, census->uses, census->count, sizeof *census->uses);
            census->uses[census->count] = (art_use){art_rgb(pixels[i]), 0};
            *place = ++census->count;
        }
        census->uses[*place - 1].pixels++;
    }
}

wee_color art_nearest(const art_palette *palette, uint32_t rgb, wee_color barred) {
    wee_color nearest = 0;
    int least = INT_MAX;
    for (wee_color color = 0; color < palette->count; color++) {
        uint32_t other = palette->colors[color];
        int distance = art_key(rgb) == art_key(other) ? 0 : wee_color_distance(rgb, other);
        if (distance < least && color != barred) {
            nearest = color;
            least = distance;
        }
    }
    return nearest;
}

/* A colour that the palette has keeps its place, whatever that costs the others. */
static int64_t cost_of(uint32_t rgb, uint32_t place) {
    return art_key(rgb) == art_key(place) ? -(int64_t)INT_MAX * WEE_COLORS
                                          : wee_color_distance(rgb, place);
}

/* For each set of places, finds the cheapest way to put that many of the colours in them. */
void art_assign_places(art_job *job, const art_palette *palette, const art_use *uses, int count,
                       wee_color *places) {
    unsigned taken = 0;
    for (int i = 0; i < count; i++) {
        places[i] = art_nearest(palette, uses[i].rgb, WEE_COLORS);
        taken |= 1U << places[i];
    }
    if (__builtin_popcount(taken) == count) {
        return;
    }
    struct way {
        int64_t cost;
        wee_color last;
    } *ways = art_alloc(job, 1U << palette->count, sizeof *ways);
    unsigned best = 0;
    for (unsigned set = 1; set < 1U << palette->count; set++) {
        int placed = __builtin_popcount(set);
        ways[set].cost = INT64_MAX;
        for (unsigned rest = placed <= count ? set : 0; rest; rest &= rest - 1) {
            wee_color color = __builtin_ctz(rest);
            int64_t cost = ways[set ^ 1U << color].cost +
                           cost_of(uses[placed - 1].rgb, palette->colors[color]);
            ways[set] = cost < ways[set].cost ? (struct way){cost, color} : ways[set];
        }
        best = placed == count && (!best || ways[set].cost < ways[best].cost) ? set : best;
    }
    for (int i = count - 1; i >= 0; best ^= 1U << places[i--]) {
        places[i] = ways[best].last;
    }
}

/* A small detail counts for more than its area, or eyes and coins would lose their colours. */
static int64_t weight_of(art_use use) {
    return wee_sqrt(use.pixels) >> 8;
}

static uint32_t worst_served(const art_census *census, const art_palette *chosen) {
    uint32_t worst = 0;
    int64_t most = -1;
    for (const art_use *use = census->uses; use < census->uses + census->count; use++) {
        uint32_t nearest = chosen->colors[art_nearest(chosen, use->rgb, WEE_COLORS)];
        int64_t loss =
            weight_of(*use) * (chosen->count ? wee_color_distance(use->rgb, nearest) : 1);
        worst = loss > most ? use->rgb : worst;
        most = loss > most ? loss : most;
    }
    return worst;
}

/* Moves each colour to the middle of those that it stands for. */
static void refine(const art_census *census, art_palette *chosen) {
    int64_t sums[WEE_COLORS][4] = {0};
    for (const art_use *use = census->uses; use < census->uses + census->count; use++) {
        int64_t *sum = sums[art_nearest(chosen, use->rgb, WEE_COLORS)];
        for (int channel = 0; channel < 3; channel++) {
            sum[channel] += weight_of(*use) * (use->rgb >> 8 * channel & 0xFF);
        }
        sum[3] += weight_of(*use);
    }
    for (wee_color color = 0; color < chosen->count; color++) {
        const int64_t *sum = sums[color];
        if (sum[3] > 0) {
            chosen->colors[color] =
                (uint32_t)(sum[2] / sum[3] << 16 | sum[1] / sum[3] << 8 | sum[0] / sum[3]);
        }
    }
}

art_palette art_palette_for(art_job *job, const art_census *census) {
    bool all_fit = census->count <= WEE_COLORS;
    int count = all_fit ? census->count : WEE_COLORS - (census->clear_pixels > 0);
    art_palette chosen = {0};
    for (; chosen.count < count; chosen.count++) {
        chosen.colors[chosen.count] =
            all_fit ? census->uses[chosen.count].rgb : worst_served(census, &chosen);
    }
    for (int round = 0; round < REFINEMENTS && !all_fit; round++) {
        refine(census, &chosen);
    }
    art_use uses[WEE_COLORS] = {0};
    for (int i = 0; i < count; i++) {
        uses[i] = (art_use){chosen.colors[i], 1};
    }
    art_palette palette = art_default_palette();
    wee_color places[WEE_COLORS];
    art_assign_places(job, &palette, uses, count, places);
    unsigned spare = (1U << WEE_COLORS) - 1;
    for (int i = 0; i < count; i++) {
        palette.colors[places[i]] = uses[i].rgb;
        spare &= ~(1U << places[i]);
    }
    /* The place that is kept for transparency repeats a colour, so that no pixel prefers it. */
    if (!all_fit && spare) {
        wee_color place = __builtin_ctz(spare);
        palette.colors[place] = palette.colors[art_nearest(&palette, palette.colors[place], place)];
    }
    return palette;
}

/* ---- Files ---- */

static const char *add_color(art_palette *palette, uint32_t rgb) {
    if (palette->count == WEE_COLORS) {
        return "a palette has at most 16 colours";
    }
    palette->colors[palette->count++] = rgb;
    return NULL;
}

static const char *read_gimp_line(void *palette, span line, int number) {
    (void)number;
    if (isalpha((unsigned char)*line.start)) {
        return NULL; /* "GIMP Palette", "Name: ..." and the like */
    }
    uint64_t rgb = 0;
    for (int i = 0; i < 3; i++) {
        uint64_t channel = 0;
        if (!span_take_number(&line, UINT8_MAX, &channel)) {
            return "expected red, green and blue, each from 0 to 255";
        }
        rgb = rgb << 8 | channel;
    }
    return add_color(palette, (uint32_t)rgb);
}

static const char *read_hex_line(void *palette, span line, int number) {
    (void)number;
    if (span_size(line) > 2 && span_is((span){line.start, line.start + 2}, "0x")) {
        line.start += 2;
    }
    buffer bytes = {0};
    bool is_color = !span_read_hex(line, &bytes) && bytes.size == 3;
    const uint8_t *rgb = (const uint8_t *)bytes.bytes;
    const char *problem = is_color
                              ? add_color(palette, (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]))
                              : "expected six hexadecimal digits, such as FF00FF";
    buffer_free(&bytes);
    return problem;
}

static bool read_text(art_job *job, const char *path, art_palette *palette) {
    size_t size = 0;
    const char *text = job->reader->read(job, path, &size);
    if (!text) {
        return false;
    }
    char *plain = art_copy(job, text, size);
    bool is_gimp = art_has_extension(path, ".gpl");
    /* Elsewhere # starts a comment, but #FF00FF is a colour. */
    for (char *mark = plain; !is_gimp && (mark = strchr(mark, '#')); mark++) {
        *mark = strspn(mark + 1, "0123456789abcdefABCDEF") >= 6 ? ' ' : '#';
    }
    const char *problem =
        lines_read(plain, size, is_gimp ? read_gimp_line : read_hex_line, palette);
    return !problem || art_fail(job, "%s: %s", path, problem);
}

static bool read_picture(art_job *job, const char *path, art_palette *palette) {
    const art_picture *picture = art_load_picture(job, path, ART_NO_KEY);
    if (!picture) {
        return false;
    }
    art_census census = {0};
    art_count_colors(job, &census, picture->pixels, (size_t)picture->width * picture->height);
    if (census.count > WEE_COLORS) {
        *palette = art_palette_for(job, &census);
        return true;
    }
    for (int i = 0; i < census.count; i++) {
        add_color(palette, census.uses[i].rgb);
    }
    return true;
}

bool art_read_palette(art_job *job, const char *path, art_palette *palette) {
    *palette = art_default_palette();
    palette->count = 0;
    bool is_picture = art_has_extension(path, ".png");
    if (!is_picture && !art_has_extension(path, ".gpl") && !art_has_extension(path, ".hex")) {
        return art_fail(job, "a palette is a .png, .gpl or .hex file, and %s is none", path);
    }
    return (is_picture ? read_picture : read_text)(job, path, palette) &&
           (palette->count > 0 || art_fail(job, "%s has no colours", path));
}
