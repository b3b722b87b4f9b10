#include "host/art/sheet.h"

#include <string.h>

#include "gfx/canvas.h"

struct art_loaded {
    const char *path;
    uint32_t key;
    art_picture picture;
    struct art_loaded *next;
};

static bool add_mono(art_job *job, const char *path, art_picture *picture) {
    if (!art_has_extension(path, ".png")) {
        return true;
    }
    int stem = (int)(strlen(path) - strlen(".png"));
    const char *twin = art_print(job, "%.*s.mono%s", stem, path, path + stem);
    art_picture mono = {0};
    if (!job->reader->exists(job, twin)) {
        return true;
    }
    if (!job->reader->read_picture(job, twin, &mono)) {
        return false;
    }
    if (mono.width != picture->width || mono.height != picture->height) {
        return art_fail(job, "%s is %dx%d, but must be %dx%d, as %s is", twin, mono.width,
                        mono.height, picture->width, picture->height, path);
    }
    for (int i = 0; i < mono.width * mono.height; i++) {
        bool lit = wee_is_lit(art_rgb(mono.pixels[i]));
        picture->pixels[i].mono = !art_is_drawn(mono.pixels[i]) ? ART_MONO_CLEAR
                                  : lit                         ? ART_MONO_LIT
                                                                : ART_MONO_DARK;
    }
    return true;
}

/* What lies under a clear pixel is never seen, so it must not make two tiles differ. */
static bool clear_key(art_picture *picture, uint32_t key) {
    bool found = false;
    for (int i = 0; i < picture->width * picture->height; i++) {
        art_pixel *pixel = &picture->pixels[i];
        bool is_key = pixel->alpha > 0 && art_rgb(*pixel) == key;
        found |= is_key;
        if (is_key || pixel->alpha == 0) {
            *pixel = (art_pixel){0};
        }
    }
    return found;
}

const art_picture *art_load_picture(art_job *job, const char *path, uint32_t key) {
    for (const struct art_loaded *loaded = job->pictures; loaded; loaded = loaded->next) {
        if (loaded->key == key && strcmp(loaded->path, path) == 0) {
            return &loaded->picture;
        }
    }
    struct art_loaded *loaded = art_alloc(job, 1, sizeof *loaded);
    *loaded = (struct art_loaded){path, key, .next = job->pictures};
    if (!art_has_room(job, path) || !job->reader->read_picture(job, path, &loaded->picture)) {
        return NULL;
    }
    if (!clear_key(&loaded->picture, key) && key != ART_NO_KEY) {
        art_note(job, "no pixel is #%06X in %s, so none was made transparent", key, path);
    }
    job->pictures = loaded;
    return add_mono(job, path, &loaded->picture) ? &loaded->picture : NULL;
}

const art_picture *art_loaded_picture(const art_job *job, const char *path) {
    const struct art_loaded *loaded = job->pictures;
    while (loaded && strcmp(loaded->path, path) != 0) {
        loaded = loaded->next;
    }
    return loaded ? &loaded->picture : NULL;
}

int art_frames_along(int length, int frame, int margin, int spacing) {
    return wee_max(length - margin + spacing, 0) / (frame + spacing);
}

/* How far the last frame, and the margin or gap after it, reach along a side. */
static int reach(int length, int frame, int margin, int spacing) {
    return 2 * margin + art_frames_along(length, frame, margin, spacing) * (frame + spacing);
}

/* Real sheets often have a blank strip left over. Anything else there means that a size is wrong.
 */
static bool ends_well(const art_picture *picture, const art_layout *at) {
    const wee_box *area = &at->area;
    int right = reach(area->width, at->width, at->margin, at->spacing);
    int bottom = reach(area->height, at->height, at->margin, at->spacing);
    const art_pixel *corner = &picture->pixels[area->y * picture->width + area->x];
    const art_pixel *last = &corner[(area->height - 1) * picture->width + area->width - 1];
    for (int y = 0; y < area->height; y++) {
        for (int x = y < bottom ? right : 0; x < area->width; x++) {
            if (memcmp(&corner[y * picture->width + x], last, sizeof *last) != 0) {
                return false;
            }
        }
    }
    return true;
}

static bool check_layout(art_job *job, const char *subject, const art_picture *picture,
                         const art_layout *at, int cells, const char *advice) {
    const wee_box *area = &at->area;
    if (at->width > ART_SIDE_MAX || at->height > ART_SIDE_MAX) {
        return art_fail(job,
                        "%s is %dx%d, and a sprite is at most %dx%d; shrink it, or for a sheet "
                        "%s",
                        subject, at->width, at->height, ART_SIDE_MAX, ART_SIDE_MAX, advice);
    }
    if (cells == 0 || !ends_well(picture, at)) {
        return art_fail(job,
                        "%s is %dx%d, which does not divide into frames of %dx%d with a margin of "
                        "%d and a spacing of %d",
                        subject, area->width, area->height, at->width, at->height, at->margin,
                        at->spacing);
    }
    if (at->count > cells) {
        return art_fail(job, "--count is %d, but %s holds only %d of %dx%d", at->count, subject,
                        cells, at->width, at->height);
    }
    return at->count <= ART_FRAMES_MAX ||
           art_fail(job, "%s holds %d frames, and a sprite at most %d; split it", subject,
                    at->count, ART_FRAMES_MAX);
}

bool art_cut(art_job *job, const char *path, const art_picture *picture, art_layout layout,
             const char *advice, art_frames *frames) {
    const char *subject = layout.area.width ? "the area" : path;
    wee_box area =
        layout.area.width ? layout.area : (wee_box){0, 0, picture->width, picture->height};
    if (area.x + area.width > picture->width || area.y + area.height > picture->height) {
        return art_fail(job, "--area reaches to %dx%d, but %s is only %dx%d", area.x + area.width,
                        area.y + area.height, path, picture->width, picture->height);
    }
    layout.area = area;
    layout.width = layout.width ? layout.width : wee_max(area.width - 2 * layout.margin, 1);
    layout.height = layout.height ? layout.height : wee_max(area.height - 2 * layout.margin, 1);
    int across = art_frames_along(area.width, layout.width, layout.margin, layout.spacing);
    int cells =
        across * art_frames_along(area.height, layout.height, layout.margin, layout.spacing);
    layout.count = layout.count ? layout.count : cells;
    if (!check_layout(job, subject, picture, &layout, cells, advice) || across == 0) {
        return false;
    }
    size_t row_size = layout.width * sizeof(art_pixel);
    *frames = (art_frames){layout.width, layout.height, layout.count,
                           art_alloc(job, (size_t)layout.count * layout.height, row_size)};
    for (int frame = 0; frame < layout.count; frame++) {
        int left = area.x + layout.margin + frame % across * (layout.width + layout.spacing);
        int top = area.y + layout.margin + frame / across * (layout.height + layout.spacing);
        for (int y = 0; y < layout.height; y++) {
            memcpy(art_frame(frames, frame) + y * layout.width,
                   picture->pixels + (top + y) * picture->width + left, row_size);
        }
    }
    return true;
}
