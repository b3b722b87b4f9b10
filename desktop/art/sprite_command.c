/* `weecade sprite`: turns a PNG into C. */
#include "desktop/art/sprite_command.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "gfx/canvas.h"

enum { SIDE_MAX = UINT8_MAX, FRAMES_MAX = UINT8_MAX, NO_KEY = WEE_SHEET_CLEAR };

typedef struct sheet_area {
    int width, height, x, y;
} sheet_area;

typedef struct sprite_request {
    const char *path, *output, *name;
    sheet_area area;                       /* of no width if not given */
    int frame_width, frame_height, frames; /* 0 if not given */
    uint32_t key;                          /* a colour to treat as clear */
    wee_coloring coloring;
} sprite_request;

static bool read_count(const char *option, const char *text, int most, int *count) {
    long long number = 0;
    bool valid = wee_option_number(option, text, 1, most, &number);
    *count = (int)number;
    return valid;
}

/* WIDTHxHEIGHT, or one number for a square. */
static bool read_frame_size(const char *text, sprite_request *request) {
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : width;
    if (*end != '\0' || width < 1 || width > SIDE_MAX || height < 1 || height > SIDE_MAX) {
        wee_misuse("--frame takes a size such as 16x24, up to %dx%d, not '%s'", SIDE_MAX, SIDE_MAX,
                   text);
        return false;
    }
    request->frame_width = (int)width;
    request->frame_height = (int)height;
    return true;
}

/* WIDTHxHEIGHT+X+Y */
static bool read_area(const char *text, sheet_area *area) {
    static const char *const followed_by[] = {"xX", "+", "+", ""};
    int *fields[] = {&area->width, &area->height, &area->x, &area->y};
    const char *next = text;
    for (int i = 0; i < 4; i++) {
        char *end = NULL;
        long number = strtol(next, &end, 10);
        bool ends_well = *end ? strchr(followed_by[i], *end) != NULL : i == 3;
        if (end == next || !ends_well || number < (i < 2 ? 1 : 0) || number > INT_MAX / 2) {
            wee_misuse("--area takes a size and its top left corner, such as 64x16+0+32, not '%s'",
                       text);
            return false;
        }
        *fields[i] = (int)number;
        next = end + 1;
    }
    return true;
}

static bool read_rgb(const char *option, const char *text, uint32_t *rgb) {
    const char *digits = text + (strncasecmp(text, "0x", 2) == 0 ? 2 : text[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        wee_misuse("%s takes six hexadecimal digits, such as FF00FF, not '%s'", option, text);
        return false;
    }
    *rgb = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

/* NAME=RRGGBB */
static bool read_color(const char *text, wee_coloring *coloring) {
    const char *equals = strchr(text, '=');
    if (!equals) {
        wee_misuse("--color takes a name and a colour, such as pink=FFC0CB, not '%s'", text);
        return false;
    }
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)(equals - text), text);
    wee_color color = wee_option_choice("colour", name, wee_color_name);
    return color >= 0 && read_rgb("--color", equals + 1, &coloring->palette[color]);
}

static bool read_option(int option, sprite_request *request) {
    switch (option) {
    case 'o':
        request->output = optarg;
        return wee_option_path("output", optarg);
    case 'n':
        request->name = optarg;
        return true;
    case 'a':
        return read_area(optarg, &request->area);
    case 'f':
        return read_frame_size(optarg, request);
    case 'N':
        return read_count("--count", optarg, FRAMES_MAX, &request->frames);
    case 'k':
        return read_rgb("--transparent", optarg, &request->key);
    case 'c':
        return read_color(optarg, &request->coloring);
    case 't':
        return read_count("--threshold", optarg, UINT8_MAX, &request->coloring.threshold);
    default:
        return false;
    }
}

static bool read_request(int argc, char **argv, sprite_request *request) {
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"name", required_argument, NULL, 'n'},
        {"frame", required_argument, NULL, 'f'},
        {"count", required_argument, NULL, 'N'},
        {"transparent", required_argument, NULL, 'k'},
        {"color", required_argument, NULL, 'c'},
        {"threshold", required_argument, NULL, 't'},
        {"area", required_argument, NULL, 'a'},
        {0},
    };
    for (int option; (option = wee_next_option(argc, argv, options)) != WEE_OPTIONS_END;) {
        if (!read_option(option, request)) {
            return false;
        }
    }
    if (argc - optind != 1) {
        wee_misuse("sprite takes one PNG file, but was given %d", argc - optind);
        return false;
    }
    request->path = argv[optind];
    if (strcmp(request->output, "-") != 0 && wee_same_file(request->path, request->output)) {
        wee_misuse("--output %s would replace the picture; name another file", request->output);
        return false;
    }
    return true;
}

static bool crop(wee_sheet *sheet, const sprite_request *request) {
    sheet_area area = request->area;
    if (area.width == 0) {
        return true;
    }
    if (area.x + area.width > sheet->width || area.y + area.height > sheet->height) {
        wee_fail("--area reaches to %dx%d, but %s is only %dx%d", area.x + area.width,
                 area.y + area.height, request->path, sheet->width, sheet->height);
        return false;
    }
    for (int y = 0; y < area.height; y++) {
        memmove(&sheet->pixels[y * area.width],
                &sheet->pixels[(area.y + y) * sheet->width + area.x],
                area.width * sizeof *sheet->pixels);
    }
    sheet->width = area.width;
    sheet->height = area.height;
    return true;
}

static bool cut_into_frames(wee_sheet *sheet, const sprite_request *request) {
    const char *subject = request->area.width ? "the area" : request->path;
    int width = request->frame_width ? request->frame_width : sheet->width;
    int height = request->frame_height ? request->frame_height : sheet->height;
    int cells = (sheet->width / width) * (sheet->height / height);
    int frames = request->frames ? request->frames : cells;
    if (width > SIDE_MAX || height > SIDE_MAX) {
        wee_fail(
            "%s is %dx%d, and a sprite is at most %dx%d; shrink it, or for a sheet give --frame",
            subject, width, height, SIDE_MAX, SIDE_MAX);
    } else if (sheet->width % width != 0 || sheet->height % height != 0) {
        wee_fail("%s is %dx%d, which does not divide into frames of %dx%d", subject, sheet->width,
                 sheet->height, width, height);
    } else if (frames > cells) {
        wee_fail("--count is %d, but %s holds only %d of %dx%d", frames, subject, cells, width,
                 height);
    } else if (frames > FRAMES_MAX) {
        wee_fail("%s holds %d frames, and a sprite at most %d; split it, or give --count", subject,
                 frames, FRAMES_MAX);
    } else {
        sheet->frame_width = width;
        sheet->frame_height = height;
        sheet->frames = frames;
        return true;
    }
    return false;
}

static void clear_color(wee_sheet *sheet, uint32_t key) {
    bool found = key == NO_KEY;
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        if (sheet->pixels[i] == key) {
            sheet->pixels[i] = WEE_SHEET_CLEAR;
            found = true;
        }
    }
    if (!found) {
        wee_warn("no pixel is #%06X, so --transparent changed nothing", key);
    }
}

static bool convert(wee_sheet *sheet, sprite_request *request) {
    wee_output output = {0};
    if (!wee_sheet_read(sheet, request->path) || !crop(sheet, request) ||
        !cut_into_frames(sheet, request) || !wee_output_open(&output, request->output)) {
        return false;
    }
    clear_color(sheet, request->key);
    if (!wee_coloring_fit(&request->coloring, sheet)) {
        wee_output_discard(&output, 1);
        return false;
    }
    const char *name = request->name ? request->name : wee_file_name(request->path);
    const char *extension = request->name ? NULL : strrchr(name, '.');
    wee_write_sprite_source(output.file, name,
                            extension ? (size_t)(extension - name) : strlen(name), sheet,
                            &request->coloring);
    return wee_output_commit(&output, 1);
}

static int make_sprite(int argc, char **argv) {
    sprite_request request = {.output = "-", .key = NO_KEY};
    memcpy(request.coloring.palette, wee_default_palette, sizeof request.coloring.palette);
    if (!read_request(argc, argv, &request)) {
        return WEE_EXIT_USAGE;
    }
    wee_sheet sheet = {0};
    bool converted = convert(&sheet, &request);
    free(sheet.pixels);
    return converted ? WEE_EXIT_OK : WEE_EXIT_FAILURE;
}

const wee_command wee_sprite_command = {
    .name = "sprite",
    .arguments = "FILE.png [OPTIONS]",
    .summary = "Turn a PNG into a sprite in C",
    .help = "Writes a picture or a sheet as a C header, for colour and one-colour panels.\n"
            "Each colour becomes the palette's nearest, and changes are listed on standard error.\n"
            "\n"
            "  --output FILE         write here, not to standard output\n"
            "  --name NAME           call it NAME_sprite, not after the file\n"
            "  --area WxH+X+Y        take only this part, whose top left corner is at X, Y\n"
            "  --frame WxH           cut a sheet into frames of this size, row by row\n"
            "  --count N             take only the first N frames\n"
            "  --transparent RRGGBB  leave out this colour, as well as clear pixels\n"
            "  --color NAME=RRGGBB   match a colour that the game redefines; may be repeated\n"
            "  --threshold N         on one-colour panels, light pixels this bright (1 to 255)\n",
    .run = make_sprite,
};
