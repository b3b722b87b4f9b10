/* `weecade levels`: checks level sets, and draws them as contact sheets. */
#include <stdio.h>
#include <stdlib.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "desktop/files/png_file.h"
#include "desktop/tools/send_command.h"
#include "gfx/canvas.h"

enum {
    PREVIEW_LEVELS_MAX = 5000, /* at a scale of 1 */
    /* A level is drawn as on this screen, and its tile is the top of that. */
    SCREEN_WIDTH = 128,
    SCREEN_HEIGHT = 160,
    TILE_HEIGHT = 121,
    LABEL_HEIGHT = 11,
    TILE_GAP = 4,
};

typedef struct set {
    const char *path;
    char *text;
    size_t size;
    const wee_game *game;
    int count; /* of levels; 0 if it cannot be played */
    bool faults_were_told;
} set;

static void tell(void *context, bool is_fault, int line, int column, const char *text) {
    set *about = context;
    about->faults_were_told |= is_fault;
    if (is_fault) {
        wee_fail("%s: line %d, column %d: %s", about->path, line, column, text);
    } else {
        wee_warn("%s: line %d, column %d: %s", about->path, line, column, text);
    }
}

/* Reports every fault. The caller frees the text. */
static set read_set(const char *path, const char *game_name) {
    set read = {.path = path};
    read.text = wee_read_file(path, WEE_LEVELS_SIZE_MAX, &read.size);
    if (!read.text) {
        return read;
    }
    read.game = wee_game_for_set(game_name, read.text, read.size);
    wee_level_report report = {.tell = tell, .context = &read};
    if (read.game->check_levels(read.text, read.size, &report)) {
        read.count = report.count;
    } else if (!read.faults_were_told) {
        wee_fail("%s: %s", path, report.problem);
    }
    return read;
}

static bool has_level_game(const char *name) {
    if (!wee_program_level_game(name)) {
        wee_misuse("%s has no game%s%s that plays level sets", wee_program_name(), name ? " " : "",
                   name ? name : "");
    }
    return wee_program_level_game(name);
}

static int check(int argc, char **argv) {
    static const struct option table[] = {{"game", required_argument, NULL, 'g'}, {0}};
    const char *game = NULL;
    for (int option; (option = wee_next_option(argc, argv, table)) != WEE_OPTIONS_END;) {
        if (option == WEE_OPTION_WRONG) {
            return WEE_EXIT_USAGE;
        }
        game = optarg;
    }
    if (!has_level_game(game)) {
        return WEE_EXIT_USAGE;
    }
    if (optind == argc) {
        return wee_misuse("levels check needs a level set, as in: levels check FILE...");
    }
    long levels = 0;
    int sets = 0;
    for (int i = optind; i < argc; i++) {
        set checked = read_set(argv[i], game);
        levels += checked.count;
        sets += checked.count > 0;
        free(checked.text);
    }
    /* Scripts match this line, so its words do not change with the numbers. */
    printf("%ld levels in %d sets\n", levels, sets);
    return sets == argc - optind ? WEE_EXIT_OK : WEE_EXIT_FAILURE;
}

static void draw_label(const char *title, int number) {
    char label[WEE_TITLE_SIZE + 12];
    snprintf(label, sizeof label, "%d %.*s", number, WEE_TITLE_SIZE - 1, title);
    wee_fill_rect(0, 0, SCREEN_WIDTH, LABEL_HEIGHT, WEE_NAVY);
    wee_text(2, 3, label, WEE_WHITE, WEE_SMALL);
}

static void copy_tile(uint32_t *corner, int sheet_width) {
    const uint32_t *frame = wee_canvas_frame(WEE_FRAME_DRAWN);
    for (int y = 0; y < TILE_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            corner[y * sheet_width + x] = wee_default_palette[wee_canvas_read(frame, x, y)];
        }
    }
}

static bool write_sheet(wee_output *png, const set *drawn, int scale) {
    int count = drawn->count;
    int columns = 1;
    while (columns * columns < count) {
        columns++;
    }
    int width = columns * (SCREEN_WIDTH + TILE_GAP) + TILE_GAP;
    int height = (count + columns - 1) / columns * (TILE_HEIGHT + TILE_GAP) + TILE_GAP;
    uint32_t *pixels = malloc(sizeof *pixels * width * height);
    if (!pixels) {
        wee_fail("not enough memory for a sheet of %d levels", count);
        return false;
    }
    for (int i = 0; i < width * height; i++) {
        pixels[i] = wee_default_palette[WEE_SLATE];
    }
    wee_canvas_open(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    size_t place = 0;
    char title[WEE_TITLE_SIZE] = "";
    for (int i = 0; i < count && drawn->game->draw_level(drawn->text, drawn->size, &place, title);
         i++) {
        int x = TILE_GAP + i % columns * (SCREEN_WIDTH + TILE_GAP);
        int y = TILE_GAP + i / columns * (TILE_HEIGHT + TILE_GAP);
        draw_label(title, i + 1);
        copy_tile(pixels + y * width + x, width);
    }
    bool written = wee_write_png(png, (wee_picture){width, height, pixels}, scale);
    free(pixels);
    return written;
}

static int preview_set(const char *path, const char *game, const char *png_path, int scale) {
    set drawn = read_set(path, game);
    int count = drawn.count;
    if (count > 0 && !drawn.game->draw_level) {
        wee_fail("%s cannot draw previews, as it has no .draw_level", drawn.game->name);
        count = 0;
    }
    int room = PREVIEW_LEVELS_MAX / (scale * scale);
    if (count > room) {
        wee_fail("%s has %d levels, and a sheet at --scale %d holds %d", path, count, scale, room);
        count = 0;
    }
    wee_output png = {0};
    bool done = count > 0 && wee_output_open(&png, png_path) && write_sheet(&png, &drawn, scale) &&
                wee_output_commit(&png, 1);
    wee_output_discard(&png, 1);
    free(drawn.text);
    if (done && !wee_same_file(png_path, "-")) {
        printf("Drew %d level%s in %s\n", count, count == 1 ? "" : "s", png_path);
    }
    return done ? WEE_EXIT_OK : WEE_EXIT_FAILURE;
}

static int preview(int argc, char **argv) {
    static const struct option table[] = {
        {"png", required_argument, NULL, 'o'},
        {"scale", required_argument, NULL, 's'},
        {"game", required_argument, NULL, 'g'},
        {0},
    };
    const char *png = NULL, *game = NULL;
    long long scale = 1;
    for (int option; (option = wee_next_option(argc, argv, table)) != WEE_OPTIONS_END;) {
        if (option == 'o' && wee_option_path("png", optarg)) {
            png = optarg;
        } else if (option == 'g') {
            game = optarg;
        } else if (option != 's' ||
                   !wee_option_number("--scale", optarg, 1, WEE_SCALE_MAX, &scale)) {
            return WEE_EXIT_USAGE;
        }
    }
    if (optind != argc - 1 || !png) {
        return wee_misuse("levels preview needs one set and a picture to write, as in: levels "
                          "preview FILE --png sheet.png");
    }
    if (wee_same_file(png, argv[optind])) {
        return wee_misuse("--png would replace the set %s; give it a file of its own", png);
    }
    return has_level_game(game) ? preview_set(argv[optind], game, png, (int)scale) : WEE_EXIT_USAGE;
}

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
} actions[] = {{"check", check}, {"preview", preview}, {"send", wee_send}, {0}};

static const char *action_name_at(int index) {
    return actions[index].name;
}

static int levels(int argc, char **argv) {
    if (argc < 2) {
        return wee_misuse("levels needs an action: check, preview or send");
    }
    int index = wee_option_choice("action", argv[1], action_name_at);
    return index < 0 ? WEE_EXIT_USAGE : actions[index].run(argc - 1, argv + 1);
}

const wee_command wee_levels_command = {
    .name = "levels",
    .arguments = "check|preview|send FILE [OPTIONS]",
    .summary = "Check, draw or send level sets",
    .help = "Works on level sets. Arcade's are in the LBreakout2 format.\n"
            "\n"
            "  check FILE...                        name every fault, and count the valid sets\n"
            "  preview FILE --png FILE [--scale N]  draw all the levels on one sheet\n"
            "  send FILE --port DEVICE              put the set in a board's launcher\n"
            "\n"
            "  --game NAME  the game that the set is for; by default the first that can play it\n",
    .run = levels,
};
