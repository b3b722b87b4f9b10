#include "host/art/formats.h"

#include <stdio.h>
#include <string.h>

#include "runtime/checksum.h"

enum { RGBA = 4, SIGNATURE = 8 };

static uint32_t big_endian(const char *bytes) {
    const uint8_t *at = (const uint8_t *)bytes;
    return (uint32_t)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3];
}

/* The size is checked before a decoder can spend memory on it. */
static bool read_png_size(art_job *job, const char *path, const char *bytes, size_t size,
                          art_picture *picture) {
    static const char start[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    enum { WIDTH_AT = sizeof start - 1, HEIGHT_AT = WIDTH_AT + 4 };
    if (size < SIGNATURE || memcmp(bytes, start, SIGNATURE) != 0) {
        return art_fail(job, "%s is not a PNG; export it as one from your editor", path);
    }
    bool has_size = size >= HEIGHT_AT + 4 && memcmp(bytes, start, WIDTH_AT) == 0;
    uint32_t width = has_size ? big_endian(bytes + WIDTH_AT) : 0;
    uint32_t height = has_size ? big_endian(bytes + HEIGHT_AT) : 0;
    if (width == 0 || height == 0) {
        return art_fail(job, "%s is damaged: it has no size", path);
    }
    if ((uint64_t)width * height > ART_PICTURE_PIXELS_MAX) {
        return art_fail(job, "%s is %ux%u; the most is %d pixels, such as 2048x2048", path, width,
                        height, ART_PICTURE_PIXELS_MAX);
    }
    *picture = (art_picture){(int)width, (int)height, NULL};
    return true;
}

/* Some decoders pass over the checksums, and would give wrong pixels. */
static bool is_whole_png(art_job *job, const char *path, const char *bytes, size_t size) {
    enum { WORD = 4, CHUNK_MIN = 3 * WORD }; /* a length, a name, and a checksum after any data */
    for (const char *chunk = bytes + SIGNATURE;;) {
        size_t left = size - (size_t)(chunk - bytes);
        if (left < CHUNK_MIN || big_endian(chunk) > left - CHUNK_MIN) {
            return art_fail(job, "%s is damaged: it ends too soon", path);
        }
        const char *name = chunk + WORD;
        size_t summed = WORD + big_endian(chunk);
        if (memcmp(name, "IEND", WORD) == 0) {
            return true;
        }
        bool is_needed = *name < 'a';
        if (is_needed && wee_crc32(0, name, summed) != big_endian(name + summed)) {
            return art_fail(job, "%s is damaged: a checksum is wrong", path);
        }
        chunk = name + summed + WORD;
    }
}

bool art_read_png(art_job *job, const char *path, art_picture *picture, art_png_decoder *decode) {
    size_t size = 0;
    const char *bytes = job->reader->read(job, path, &size);
    if (!bytes || !read_png_size(job, path, bytes, size, picture) ||
        !is_whole_png(job, path, bytes, size)) {
        return false;
    }
    int count = picture->width * picture->height;
    uint8_t *rgba = art_alloc(job, count, RGBA);
    if (!decode(job, path, bytes, size, rgba)) {
        return false;
    }
    picture->pixels = art_alloc(job, count, sizeof *picture->pixels);
    for (int i = 0; i < count; i++, rgba += RGBA) {
        picture->pixels[i] = (art_pixel){rgba[0], rgba[1], rgba[2], rgba[3], ART_BY_COLOR};
    }
    return true;
}

art_node *art_read_document(art_job *job, const char *path, art_parser *parse_xml,
                            art_parser *parse_json) {
    size_t size = 0;
    const char *text = job->reader->read(job, path, &size);
    if (!text) {
        return NULL;
    }
    art_tree tree = {.job = job, .path = path};
    const char *start = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    for (const char *end = start + strspn(start, " \t\r\n"); start < end; start++) {
        tree.skipped_lines += *start == '\n';
    }
    bool is_utf16 = (uint8_t)*start >= 0xFE;
    bool is_xml = *start == '<' || is_utf16;
    if (!is_xml && *start != '{' && *start != '[') {
        art_fail(job, "%s is not a file of Tiled's, in XML or JSON", path);
        return NULL;
    }
    art_parser *parse = is_xml ? parse_xml : parse_json;
    return parse(&tree, start, size - (size_t)(start - text)) ? tree.last[0] : NULL;
}

bool art_tree_add(art_tree *tree, int depth, const char *name, const char *text) {
    if (depth > ART_DEPTH_MAX) {
        return art_tree_fail(tree, 0, "it is nested too deeply");
    }
    art_node *node = art_alloc(tree->job, 1, sizeof *node);
    node->name = art_copy(tree->job, name, strlen(name));
    node->text = art_copy(tree->job, text, strlen(text));
    if (tree->last[depth]) {
        tree->last[depth]->next = node;
    } else if (depth > 0) {
        tree->last[depth - 1]->children = node;
    }
    tree->last[depth] = node;
    tree->last[depth + 1] = NULL;
    return art_has_room(tree->job, tree->path);
}

/* With more digits than a double is sure of, 1.1 would be 1.1000000000000001. */
bool art_tree_add_number(art_tree *tree, int depth, const char *name, double number) {
    char text[32];
    (void)snprintf(text, sizeof text, "%.15g", number);
    return art_tree_add(tree, depth, name, text);
}

bool art_tree_fail(art_tree *tree, size_t line, const char *reason) {
    const char *place =
        line ? art_print(tree->job, " at line %zu", line + tree->skipped_lines) : "";
    return art_fail(tree->job, "%s is damaged%s: %s", tree->path, place, reason);
}
