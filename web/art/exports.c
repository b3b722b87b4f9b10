#include "web/art/exports.h"

#include "host/art/convert.h"
#include "host/art/folder.h"

static bool exists(art_job *job, const char *path) {
    (void)job;
    return page_size(path) >= 0;
}

static const char *read_file(art_job *job, const char *path, size_t *size) {
    int length = page_size(path);
    if (length < 0) {
        art_fail(job, "cannot read %s: there is no such file", path);
        return NULL;
    }
    if (length > ART_FILE_MAX) {
        art_fail(job, "%s is too large; the limit is %d bytes", path, ART_FILE_MAX);
        return NULL;
    }
    char *bytes = art_alloc(job, length + 1, 1);
    page_read(path, bytes);
    *size = length;
    return bytes;
}

static bool decode(art_job *job, const char *path, const char *bytes, size_t size, uint8_t *rgba) {
    return page_png(bytes, size, rgba) ||
           art_fail(job, "%s is damaged: save it again from your editor", path);
}

static bool read_picture(art_job *job, const char *path, art_picture *picture) {
    return art_read_png(job, path, picture, decode);
}

static art_node *read_document(art_job *job, const char *path) {
    return art_read_document(job, path, page_xml, page_json);
}

static const art_reader reader = {exists, read_file, read_picture, read_document, page_unpack};
static art_job work = {.reader = &reader};
static art_coloring studied;

char *web_art_room(size_t size) {
    static buffer room;
    room.size = 0;
    return buffer_extend(&room, size);
}

bool web_art_add(art_tree *tree, int depth, const char *name, const char *text) {
    return art_tree_add(tree, depth, name, text);
}

bool web_art_add_number(art_tree *tree, int depth, double number, const char *name) {
    return art_tree_add_number(tree, depth, name, number);
}

bool web_art_damaged(art_tree *tree, size_t line, const char *reason) {
    return art_tree_fail(tree, line, reason);
}

void web_art_offer(const char *path) {
    art_add_file(&work, "art", path);
}

static void give(const char *name, buffer *result) {
    page_take(name, result->bytes, result->size);
    buffer_free(result);
}

void web_art_convert(const char *prefix) {
    buffer code = {0};
    buffer header = {0};
    if (work.problem.size == 0 &&
        art_convert_folder(&work, art_print(&work, "%s", prefix), &code, &header)) {
        give("art.c", &code);
        give("art.h", &header);
        give("notes", &work.notes);
    }
    give("problem", &work.problem);
}

void web_art_study(const char *path) {
    path = art_print(&work, "%s", path);
    if (read_picture(&work, path, &(art_picture){0})) {
        const art_study study = art_study_picture(&work, path);
        const art_layout *cut = &study.layout;
        const int32_t sizes[] = {cut->width, cut->height, cut->spacing, cut->margin,
                                 study.is_tiles};
        page_take("layout", sizes, sizeof sizes);
        studied = study.coloring;
        buffer colors = {0};
        for (wee_color color = 0; color < studied.palette.count; color++) {
            buffer_print(&colors, "%06X %s\n", studied.palette.colors[color],
                         art_color_label(&work, &studied, color));
        }
        give("colors", &colors);
    } else {
        give("problem", &work.problem);
    }
    art_job_free(&work);
}

void web_art_mono(const char *path) {
    const art_picture *picture = art_load_picture(&work, path, ART_NO_KEY);
    if (picture) {
        art_coloring coloring = studied;
        art_fit_coloring(&work, &coloring,
                         &(art_frames){picture->width, picture->height, 1, picture->pixels});
        size_t count = (size_t)picture->width * picture->height;
        uint32_t *looks = art_alloc(&work, count, sizeof *looks);
        for (size_t i = 0; i < count; i++) {
            looks[i] = art_mono_of(&coloring, picture->pixels[i]) == ART_MONO_LIT ? UINT32_MAX : 0;
        }
        page_take("mono", looks, count * sizeof *looks);
    }
    art_job_free(&work);
}
