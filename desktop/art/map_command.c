/* `weecade map`: turns Tiled maps into C. */
#include "desktop/art/reader.h"
#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "host/art/convert.h"

static bool read_option(int option, art_map_request *request, const char **output) {
    switch (option) {
    case 'o':
        *output = optarg;
        return wee_guard_art_output(optarg);
    case 'p':
        request->palette_path = optarg;
        return wee_option_path("palette", optarg);
    case 'n':
        request->name = optarg;
        return true;
    case 'd':
        request->draws_objects = true;
        return true;
    default:
        return false;
    }
}

static int make_maps(int argc, char **argv) {
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"name", required_argument, NULL, 'n'},
        {"palette", required_argument, NULL, 'p'},
        {"draw-objects", no_argument, NULL, 'd'},
        {0},
    };
    art_map_request request = {0};
    const char *output = "-";
    for (int option; (option = wee_next_option(argc, argv, options)) != WEE_OPTIONS_END;) {
        if (!read_option(option, &request, &output)) {
            return WEE_EXIT_USAGE;
        }
    }
    request.paths = (const char *const *)argv + optind;
    request.count = argc - optind;
    if (request.count == 0) {
        return wee_misuse("map takes a Tiled map, as in '%s map level.tmx'", wee_program_name());
    }
    art_job job = {.reader = &wee_art_reader};
    buffer header = {0};
    return wee_finish_art(&job, art_convert_maps(&job, &request, &header), &header, output);
}

const wee_command wee_map_command = {
    .name = "map",
    .arguments = "FILE... [OPTIONS]",
    .summary = "Turn Tiled maps into C",
    .help =
        "Writes finite, orthogonal maps, in TMX or JSON, as a C header with their tiles, objects\n"
        "and palette. Maps that are converted together share their tiles and constants.\n"
        "\n"
        "  --output FILE    write here, not to standard output\n"
        "  --name NAME      call things NAME_map and so on, not after the first file\n"
        "  --palette FILE   match colours to a .png, .gpl or .hex file, not to the tiles' own\n"
        "  --draw-objects   draw every tile object into the map, as Tiled shows it\n",
    .run = make_maps,
};
