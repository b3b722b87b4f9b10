/* `weecade sprite`: turns a PNG into C. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "desktop/art/reader.h"
#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "host/art/coloring.h"
#include "host/art/convert.h"

enum { GAP_MAX = 255 };

typedef struct sprite_request {
    art_sprite_request art;
    const char *output;
    bool has_colors;
} sprite_request;

static bool read_count(const char *option, const char *text, int least, int most, int *count) {
    long long number = 0;
    bool valid = wee_option_number(option, text, least, most, &number);
    *count = (int)number;
    return valid;
}

/* WIDTHxHEIGHT, or one number for a square. */
static bool read_frame_size(const char *text, art_layout *layout) {
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : width;
    if (*end != '\0' || width < 1 || width > ART_SIDE_MAX || height < 1 || height > ART_SIDE_MAX) {
        wee_misuse("--frame takes a size such as 16x24, up to %dx%d, not '%s'", ART_SIDE_MAX,
                   ART_SIDE_MAX, text);
        return false;
    }
    layout->width = (int)width;
    layout->height = (int)height;
    return true;
}

/* WIDTHxHEIGHT+X+Y */
static bool read_area(const char *text, wee_box *area) {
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
static bool read_color(const char *text, art_palette *palette) {
    const char *equals = strchr(text, '=');
    if (!equals) {
        wee_misuse("--color takes a name and a colour, such as pink=FFC0CB, not '%s'", text);
        return false;
    }
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)(equals - text), text);
    wee_color color = wee_option_choice("colour", name, art_color_name);
    return color >= 0 && read_rgb("--color", equals + 1, &palette->colors[color]);
}

static bool read_option(int option, sprite_request *request) {
    art_sprite_request *art = &request->art;
    switch (option) {
    case 'o':
        request->output = optarg;
        return wee_guard_art_output(optarg);
    case 'n':
        art->name = optarg;
        return true;
    case 'a':
        return read_area(optarg, &art->layout.area);
    case 'f':
        return read_frame_size(optarg, &art->layout);
    case 'N':
        return read_count("--count", optarg, 1, ART_FRAMES_MAX, &art->layout.count);
    case 'm':
        return read_count("--margin", optarg, 0, GAP_MAX, &art->layout.margin);
    case 's':
        return read_count("--spacing", optarg, 0, GAP_MAX, &art->layout.spacing);
    case 'k':
        return read_rgb("--transparent", optarg, &art->key);
    case 'p':
        art->palette_path = optarg;
        return wee_option_path("palette", optarg);
    case 'c':
        request->has_colors = true;
        return read_color(optarg, &art->palette);
    case 't':
        return read_count("--threshold", optarg, 1, UINT8_MAX, &art->threshold);
    default:
        return false;
    }
}

static bool read_request(int argc, char **argv, sprite_request *request) {
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},      {"name", required_argument, NULL, 'n'},
        {"frame", required_argument, NULL, 'f'},       {"count", required_argument, NULL, 'N'},
        {"transparent", required_argument, NULL, 'k'}, {"color", required_argument, NULL, 'c'},
        {"threshold", required_argument, NULL, 't'},   {"area", required_argument, NULL, 'a'},
        {"margin", required_argument, NULL, 'm'},      {"spacing", required_argument, NULL, 's'},
        {"palette", required_argument, NULL, 'p'},     {0},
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
    if (request->has_colors && request->art.palette_path) {
        wee_misuse("--color changes the default palette, so it cannot go with --palette");
        return false;
    }
    request->art.path = argv[optind];
    return true;
}

static int make_sprite(int argc, char **argv) {
    sprite_request request = {{.palette = art_default_palette(), .key = ART_NO_KEY}, .output = "-"};
    if (!read_request(argc, argv, &request)) {
        return WEE_EXIT_USAGE;
    }
    art_job job = {.reader = &wee_art_reader};
    buffer header = {0};
    return wee_finish_art(&job, art_convert_sprite(&job, &request.art, &header), &header,
                          request.output);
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
            "  --spacing N           pixels between the frames\n"
            "  --margin N            pixels round the frames\n"
            "  --count N             take only the first N frames\n"
            "  --transparent RRGGBB  leave out this colour, as well as clear pixels\n"
            "  --palette FILE        match to a .png, .gpl or .hex file, and define NAME_palette\n"
            "  --color NAME=RRGGBB   match a colour that the game redefines; may be repeated\n"
            "  --threshold N         on one-colour panels, light pixels this bright (1 to 255)\n",
    .run = make_sprite,
};
