#include "host/art/source.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "gfx/text/letters.h"

enum { STEM_MAX = 48, PIECE_MAX = 16, PAIRS_A_LINE = 8 };

void art_begin_source(const art_source *source, const char *command) {
    static const char start[] = ART_MADE_BY "%s`. Change the art, not this file. */\n"
                                            "/* clang-format off */\n%s\n";
    buffer_print(art_declarations(source), start, command,
                 "#pragma once\n\n#include \"weecade.h\"\n");
    if (source->header) {
        buffer_print(source->code, start, command, "#include \"art.h\"\n");
        buffer_print(source->header, "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n");
    }
}

void art_end_source(const art_source *source) {
    if (source->header) {
        buffer_print(source->header, "\n#ifdef __cplusplus\n}\n#endif\n");
    }
}

buffer *art_declarations(const art_source *source) {
    return source->header ? source->header : source->code;
}

/* One character as part of a name, or "". Letters with no likeness in ASCII are spelled in bytes.
 */
static void take_piece(const char **text, char piece[PIECE_MAX]) {
    const char *start = *text;
    char plain = wee_take_letter(text).plain;
    piece[0] = (char)(isalnum((unsigned char)plain) ? plain : 0);
    piece[1] = '\0';
    for (int i = 0; plain == '?' && *start != '?' && i < 4 && start + i < *text; i++) {
        (void)snprintf(piece + 2 * i, 3, "%02x", (unsigned char)start[i]);
    }
}

/* Keeps the letters and digits, and puts one underscore for whatever lies between them. */
static const char *words_of(art_job *job, const char *text, bool splits_humps) {
    char stem[STEM_MAX + PIECE_MAX + 1] = "";
    size_t used = 0;
    for (bool gap = false; *text && used < STEM_MAX;) {
        char piece[PIECE_MAX];
        take_piece(&text, piece);
        gap |= splits_humps && used > 0 && islower(stem[used - 1]) && isupper(piece[0]);
        if (piece[0]) {
            used +=
                (size_t)snprintf(stem + used, sizeof stem - used, "%s%s", gap ? "_" : "", piece);
        }
        gap = !piece[0] && used > 0;
    }
    return art_print(job, "%s", stem);
}

const char *art_identifier(art_job *job, const char *text) {
    const char *stem = words_of(job, text, false);
    if (stem[0] == '\0') {
        return "picture";
    }
    bool ours = strcmp(stem, "wee") == 0 || strncmp(stem, "wee_", strlen("wee_")) == 0;
    return art_print(job, "%s%s", ours || isdigit(stem[0]) ? "picture_" : "", stem);
}

const char *art_constant(art_job *job, const char *prefix, const char *text) {
    char *name = art_print(job, "%s%s", prefix, words_of(job, text, true));
    for (char *letter = name; *letter; letter++) {
        *letter = (char)toupper(*letter);
    }
    return name;
}

void art_write_string(buffer *out, const char *text) {
    buffer_add(out, "\"", 1);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        bool is_plain = *byte >= ' ' && *byte <= '~' && !strchr("\"\\?", *byte);
        buffer_print(out, is_plain ? "%c" : "\\%03o", *byte);
    }
    buffer_add(out, "\"", 1);
}

void art_define(const art_source *source, const char *type, const char *name, const char *suffix) {
    if (source->header && source->prefix[0]) {
        buffer_print(source->header, "#define %s %s%s\n", name, source->prefix, name);
    }
    if (source->header) {
        buffer_print(source->header, "extern const %s %s%s;\n", type, name, suffix);
    }
    buffer_print(source->code, "%sconst %s %s%s = {\n", source->header ? "" : "static ", type, name,
                 suffix);
}

void art_write_palette(const art_source *source, const char *name, const art_palette *palette) {
    buffer_print(source->code, "/* To use it, set a game's .palette = %s. */\n", name);
    art_define(source, "uint32_t", name, "[WEE_COLORS]");
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        buffer_print(source->code, "%s 0x%06X,%s", color % 8 ? "" : "   ", palette->colors[color],
                     color % 8 == 7 ? "\n" : "");
    }
    buffer_print(source->code, "};\n\n");
}

typedef struct sprite {
    const art_frames *frames;
    const art_coloring *coloring;
    buffer *out;
} sprite;

static void write_pixels(const sprite *made, const art_pixel *row) {
    int width = made->frames->width;
    for (int y = 0; y < made->frames->height; y++, row += width) {
        buffer_add(made->out, "   ", 3);
        for (int left = 0; left < width; left += 8) {
            uint32_t word = 0;
            for (int x = left; x < left + 8; x++) {
                wee_color color = art_color_of(made->coloring, x < width ? row[x] : (art_pixel){0});
                word = word << 4 | (uint32_t)color % WEE_COLORS;
            }
            buffer_print(made->out, " 0x%08X,", word);
        }
        buffer_add(made->out, "\n", 1);
    }
}

static void write_mono(const sprite *made, const art_pixel *pixels) {
    int width = made->frames->width;
    for (int top = 0; top < made->frames->height; top += 8) {
        for (int x = 0; x < width; x++) {
            unsigned lit = 0;
            unsigned drawn = 0;
            for (int row = 0; row < wee_min(made->frames->height - top, 8); row++) {
                int mono = art_mono_of(made->coloring, pixels[(top + row) * width + x]);
                lit |= (unsigned)(mono == ART_MONO_LIT) << row;
                drawn |= (unsigned)(mono != ART_MONO_CLEAR) << row;
            }
            bool last = (x + 1) % PAIRS_A_LINE == 0 || x + 1 == width;
            buffer_print(made->out, "%s 0x%02X, 0x%02X,%s", x % PAIRS_A_LINE ? "" : "   ", lit,
                         drawn, last ? "\n" : "");
        }
    }
}

static void write_frames(const sprite *made, void (*write)(const sprite *, const art_pixel *)) {
    for (int frame = 0; frame < made->frames->count; frame++) {
        if (made->frames->count > 1) {
            buffer_print(made->out, "    /* frame %d */\n", frame);
        }
        write(made, art_frame(made->frames, frame));
    }
    buffer_print(made->out, "};\n\n");
}

void art_write_sprite(const art_source *source, const char *name, const art_frames *frames,
                      art_coloring coloring) {
    art_fit_coloring(source->job, &coloring, frames);
    const sprite made = {frames, &coloring, source->code};
    buffer_print(made.out,
                 "/* For colour panels. Each digit is one pixel's colour. */\n"
                 "static const uint32_t %s_pixels[] = {\n",
                 name);
    write_frames(&made, write_pixels);
    buffer_print(
        made.out,
        "/* For one-colour panels. Each column of eight pixels is two bytes: lit, then drawn. */\n"
        "static const uint8_t %s_mono[] = {\n",
        name);
    write_frames(&made, write_mono);
    art_define(source, "wee_sprite", name, "");
    buffer_print(
        made.out,
        "    .width = %d,\n    .height = %d,\n    .frames = %d,\n    .transparent = %d,%s\n"
        "    .pixels = %s_pixels,\n    .mono = %s_mono,\n};\n\n",
        frames->width, frames->height, frames->count, coloring.transparent,
        coloring.transparent == WEE_COLORS ? " /* none */" : "", name, name);
}
