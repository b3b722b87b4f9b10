/* Writes a sprite as a header that C and C++ can include. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "desktop/art/sprite_command.h"

enum { STEM_MAX = 48, PAIRS_A_LINE = 8 };

/* Keeps the letters and digits, and puts one underscore for whatever lies between them. */
static void make_stem(const char *name, size_t length, char stem[STEM_MAX + 2]) {
    size_t used = 0;
    bool gap = false;
    for (size_t i = 0; i < length && used < STEM_MAX; i++) {
        unsigned char letter = name[i];
        if (!isascii(letter) || !isalnum(letter)) {
            gap = used > 0;
            continue;
        }
        if (gap) {
            stem[used++] = '_';
        }
        stem[used++] = (char)letter;
        gap = false;
    }
    stem[used] = '\0';
}

/* What a stem needs before it so as to start with a letter, and be none of weecade's names. */
static const char *prefix_for(const char *stem) {
    if (stem[0] == '\0') {
        return "picture";
    }
    bool ours = strcmp(stem, "wee") == 0 || strncmp(stem, "wee_", strlen("wee_")) == 0;
    return ours || isdigit((unsigned char)stem[0]) ? "picture_" : "";
}

static void write_pixels(FILE *file, const wee_sheet *sheet, const wee_coloring *coloring,
                         int frame) {
    for (int y = 0; y < sheet->frame_height; y++) {
        fputs("   ", file);
        for (int left = 0; left < sheet->frame_width; left += 8) {
            uint32_t word = 0;
            for (int x = left; x < left + 8; x++) {
                uint32_t pixel =
                    x < sheet->frame_width ? wee_sheet_pixel(sheet, frame, x, y) : WEE_SHEET_CLEAR;
                word = word << 4 | (uint32_t)wee_coloring_color(coloring, pixel) % WEE_COLORS;
            }
            fprintf(file, " 0x%08X,", word);
        }
        fputc('\n', file);
    }
}

static void write_mono(FILE *file, const wee_sheet *sheet, const wee_coloring *coloring,
                       int frame) {
    for (int top = 0; top < sheet->frame_height; top += 8) {
        for (int x = 0; x < sheet->frame_width; x++) {
            unsigned lit = 0;
            unsigned drawn = 0;
            for (int row = 0; row < wee_min(sheet->frame_height - top, 8); row++) {
                uint32_t pixel = wee_sheet_pixel(sheet, frame, x, top + row);
                lit |= (unsigned)wee_coloring_lit(coloring, pixel) << row;
                drawn |= (unsigned)(pixel != WEE_SHEET_CLEAR) << row;
            }
            bool last = (x + 1) % PAIRS_A_LINE == 0 || x + 1 == sheet->frame_width;
            fprintf(file, "%s 0x%02X, 0x%02X,%s", x % PAIRS_A_LINE ? "" : "   ", lit, drawn,
                    last ? "\n" : "");
        }
    }
}

typedef void frame_writer(FILE *file, const wee_sheet *sheet, const wee_coloring *coloring,
                          int frame);

static void write_frames(FILE *file, const wee_sheet *sheet, const wee_coloring *coloring,
                         frame_writer *write_frame) {
    for (int frame = 0; frame < sheet->frames; frame++) {
        if (sheet->frames > 1) {
            fprintf(file, "    /* frame %d */\n", frame);
        }
        write_frame(file, sheet, coloring, frame);
    }
    fputs("};\n\n", file);
}

static void write_transparent(FILE *file, wee_color color) {
    fputs("    .transparent = WEE_", file);
    for (const char *name = color < WEE_COLORS ? wee_color_name(color) : "colors"; *name; name++) {
        fputc(toupper(*name), file);
    }
    fputs(color < WEE_COLORS ? ",\n" : ", /* none */\n", file);
}

void wee_write_sprite_source(FILE *file, const char *name, size_t name_length,
                             const wee_sheet *sheet, const wee_coloring *coloring) {
    char stem[STEM_MAX + 2];
    make_stem(name, name_length, stem);
    char id[sizeof "picture_" + sizeof stem];
    snprintf(id, sizeof id, "%s%s", prefix_for(stem), stem);

    fprintf(
        file,
        "/* Made by `weecade sprite`. Draw it with wee_draw_sprite(x, y, &%s_sprite, 0, 0). */\n"
        "#pragma once\n\n#include \"weecade.h\"\n\n"
        "/* The rows are those of the picture. */\n/* clang-format off */\n\n",
        id);
    fprintf(file,
            "/* For colour panels. Each digit is one pixel's colour. */\n"
            "static const uint32_t %s_pixels[] = {\n",
            id);
    write_frames(file, sheet, coloring, write_pixels);
    fprintf(
        file,
        "/* For one-colour panels. Each column of eight pixels is two bytes: lit, then drawn. */\n"
        "static const uint8_t %s_mono[] = {\n",
        id);
    write_frames(file, sheet, coloring, write_mono);
    fprintf(file,
            "static const wee_sprite %s_sprite = {\n"
            "    .width = %d,\n    .height = %d,\n    .frames = %d,\n",
            id, sheet->frame_width, sheet->frame_height, sheet->frames);
    write_transparent(file, coloring->transparent);
    fprintf(file, "    .pixels = %s_pixels,\n    .mono = %s_mono,\n};\n", id, id);
}
