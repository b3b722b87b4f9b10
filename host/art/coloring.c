#include "host/art/coloring.h"

#include <stdlib.h>

#include "gfx/canvas.h"

enum { CHANGES_LISTED = 16, EVERY_PIXEL = -1 };

/* Two colours nearer than this are one colour, saved carelessly. */
enum { CARELESS_DISTANCE = 8 * 8 * 2304 };

const char *art_color_name(wee_color color) {
    static const char *const names[WEE_COLORS + 1] = {
        "black",  "navy",   "slate", "forest", "brown", "gray",   "peach", "white", "red",
        "orange", "yellow", "green", "cyan",   "blue",  "purple", "pink",  NULL};
    return names[color];
}

wee_color art_color_of(const art_coloring *coloring, art_pixel pixel) {
    if (!art_is_drawn(pixel)) {
        return coloring->transparent;
    }
    return coloring->places[coloring->census.place_of_key[art_key(art_rgb(pixel))] - 1];
}

int art_mono_of(const art_coloring *coloring, art_pixel pixel) {
    if (pixel.mono != ART_BY_COLOR || !art_is_drawn(pixel)) {
        return pixel.mono != ART_BY_COLOR ? pixel.mono : ART_MONO_CLEAR;
    }
    bool lit = coloring->threshold
                   ? wee_brightness(art_rgb(pixel)) >= coloring->threshold
                   : wee_is_lit(coloring->palette.colors[art_color_of(coloring, pixel)]);
    return lit ? ART_MONO_LIT : ART_MONO_DARK;
}

static void keep_apart(art_job *job, art_coloring *coloring) {
    const art_census *census = &coloring->census;
    art_use distinct[WEE_COLORS];
    int count = 0;
    int *same_as = art_alloc(job, census->count, sizeof *same_as);
    for (int i = 0; i < census->count; i++) {
        while (same_as[i] < count && wee_color_distance(distinct[same_as[i]].rgb,
                                                        census->uses[i].rgb) >= CARELESS_DISTANCE) {
            same_as[i]++;
        }
        if (same_as[i] == coloring->palette.count) {
            return;
        }
        if (same_as[i] == count) {
            distinct[count++] = census->uses[i];
        }
    }
    wee_color places[WEE_COLORS];
    art_assign_places(job, &coloring->palette, distinct, count, places);
    for (int i = 0; i < census->count; i++) {
        uint32_t nearest = coloring->palette.colors[coloring->places[i]];
        bool is_exact = art_key(nearest) == art_key(census->uses[i].rgb);
        coloring->places[i] = is_exact ? coloring->places[i] : places[same_as[i]];
    }
}

static const char *subject_of(art_job *job, const art_coloring *coloring) {
    return coloring->about ? art_print(job, "%s: ", coloring->about) : "";
}

const char *art_color_label(art_job *job, const art_coloring *coloring, wee_color color) {
    bool is_default = coloring->palette.colors[color] == wee_default_palette[color];
    return is_default ? art_color_name(color) : art_print(job, "colour %d", color);
}

/* Clear pixels take the colour that the sprite needs least. */
static void choose_transparent(art_job *job, art_coloring *coloring) {
    const art_census *census = &coloring->census;
    int pixels[WEE_COLORS] = {0};
    for (int i = 0; i < census->count; i++) {
        pixels[coloring->places[i]] += census->uses[i].pixels;
    }
    wee_color rarest = 0;
    for (wee_color color = 1; color < WEE_COLORS; color++) {
        rarest = pixels[color] < pixels[rarest] ? color : rarest;
    }
    if (pixels[rarest] > 0) {
        art_note(job,
                 "%sall %d colours are in use, so %s, the rarest, is given up for transparency",
                 subject_of(job, coloring), WEE_COLORS, art_color_label(job, coloring, rarest));
    }
    coloring->transparent = rarest;
    for (int i = 0; i < census->count; i++) {
        if (coloring->places[i] == rarest) {
            coloring->places[i] = art_nearest(&coloring->palette, census->uses[i].rgb, rarest);
        }
    }
}

/* On a one-colour panel's dark ground, art with nothing lit would be invisible. All of it is lit,
 * or its lighter half if it has no outline to be seen by. */
static void light_dark_art(art_job *job, art_coloring *coloring, const art_frames *frames) {
    int darkest = UINT8_MAX;
    int lightest = 0;
    for (const art_pixel *pixel = frames->pixels; pixel < art_frame(frames, frames->count);
         pixel++) {
        if (pixel->mono != ART_BY_COLOR || art_mono_of(coloring, *pixel) == ART_MONO_LIT) {
            return;
        }
        if (art_is_drawn(*pixel)) {
            darkest = wee_min(darkest, wee_brightness(art_rgb(*pixel)));
            lightest = wee_max(lightest, wee_brightness(art_rgb(*pixel)));
        }
    }
    bool has_outline = coloring->census.clear_pixels > 0;
    coloring->threshold = has_outline ? EVERY_PIXEL : (darkest + lightest) / 2 + 1;
    if (coloring->threshold <= lightest && darkest <= lightest) {
        art_note(
            job,
            "%sit is all dark, so it is lit on one-colour panels; for a light background, give "
            "it a .mono.png twin",
            subject_of(job, coloring));
    }
}

static int by_most_used(const void *a, const void *b) {
    const art_use *one = a;
    const art_use *other = b;
    return other->pixels != one->pixels ? other->pixels - one->pixels
                                        : (int)one->rgb - (int)other->rgb;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static void note_changes(art_job *job, const art_coloring *coloring) {
    const art_census *census = &coloring->census;
    art_use *changed = art_alloc(job, census->count, sizeof *changed);
    int count = 0;
    for (int i = 0; i < census->count; i++) {
        if (art_key(census->uses[i].rgb) !=
            art_key(coloring->palette.colors[coloring->places[i]])) {
            changed[count++] = census->uses[i];
        }
    }
    qsort(changed, count, sizeof *changed, by_most_used);
    int listed = wee_min(count, coloring->about ? 1 : CHANGES_LISTED);
    for (const art_use *use = changed; use < changed + listed; use++) {
        wee_color color = coloring->places[census->place_of_key[art_key(use->rgb)] - 1];
        art_note(job, "%schanged #%06X to %s #%06X in %d pixel%s", subject_of(job, coloring),
                 use->rgb, art_color_label(job, coloring, color), coloring->palette.colors[color],
                 use->pixels, plural(use->pixels));
    }
    if (count > listed) {
        art_note(job, "%schanged %d rarer colour%s too", subject_of(job, coloring), count - listed,
                 plural(count - listed));
    }
}

void art_fit_coloring(art_job *job, art_coloring *coloring, const art_frames *frames) {
    art_census *census = &coloring->census;
    art_count_colors(job, census, frames->pixels,
                     (size_t)frames->count * frames->width * frames->height);
    coloring->places = art_alloc(job, census->count, sizeof *coloring->places);
    for (int i = 0; i < census->count; i++) {
        coloring->places[i] = art_nearest(&coloring->palette, census->uses[i].rgb, WEE_COLORS);
    }
    if (coloring->keeps_apart) {
        keep_apart(job, coloring);
    }
    coloring->transparent = WEE_COLORS;
    if (census->clear_pixels > 0) {
        choose_transparent(job, coloring);
    }
    if (coloring->threshold == 0 && !coloring->on_lit_ground &&
        !wee_is_lit(coloring->palette.colors[0])) {
        light_dark_art(job, coloring, frames);
    }
    note_changes(job, coloring);
}
