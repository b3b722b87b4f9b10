#include "desktop/run/options.h"

#include <stdio.h>
#include <string.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "desktop/files/glass.h"
#include "desktop/files/png_file.h"
#include "host/faults.h"
#include "host/workbench.h"
#include "shell/hardware/wirings.h"

const char wee_run_help[] =
    "Plays GAME, or boots as the firmware does. `list` names the games, boards and panels.\n"
    "\n"
    "The board\n"
    "  --board NAME        the wiring; by default the game's own, or one that suits the panel\n"
    "  --panel NAME        attach this panel and set the firmware to it\n"
    "  --rotation DEGREES  mount the panel at 0, 90, 180 or 270\n"
    "  --chip NAME         esp32, esp32s3 or esp32c3\n"
    "  --set NAME=VALUE    any console setting, for this run; may be repeated\n"
    "  --fresh             do not tell the firmware which board and panel it has, so\n"
    "                      that it looks for them as a new board does\n"
    "  --save FILE         settings and scores; by default in your data folder, or\n"
    "                      nowhere when headless\n"
    "  --console           standard input and output are the board's serial port\n"
    "\n"
    "Playing\n"
    "  --headless          no window or sound, and as fast as the machine goes\n"
    "  --autoplay          the autopilot plays one game; its scores are not saved\n"
    "  --input FILE        play these presses, or replay a recording\n"
    "  --ticks N           stop after N ticks; there are 120 a second\n"
    "  --seed N            fix the random numbers\n"
    "  --cart FILE         play this cart; a GAME such as FILE.wee means the same\n"
    "  --levels FILE       play this level set\n"
    "  --level N           start at the Nth level\n"
    "  --watch LINK        for make watch: when LINK leads to a new build of the game,\n"
    "                      play the presses so far on that, and go on\n"
    "\n"
    "Results (- is standard output)\n"
    "  --png FILE          the screen at the end\n"
    "  --gif FILE          the run as an animation, at up to 50 frames a second\n"
    "  --scale N           enlarge both, 1 to 16 times\n"
    "  --wav FILE          the sound\n"
    "  --record FILE       presses, typed commands, and all else that a replay needs\n"
    "  --trace FILE        everything on the wires\n"
    "  --stats             one JSON object, as the last line of standard output\n"
    "\n"
    "Trouble\n"
    "  --fault NAME[:FROM[-TO]]  from power-on, or from one tick to another: wire-pulled,\n"
    "                      panel-unpowered, sda-shorted, sda-held, store-full, store-failing,\n"
    "                      late-panel, strict-cs, start-nibble, no-ack, long-wires, or a\n"
    "                      stuck button, such as stuck-a or stuck-boot; may be repeated\n"
    "  --clock-start US    what the chip's 32-bit microsecond clock reads at power-on\n"
    "  --bus-limit HZ      the bus runs no faster than this\n";

enum {
    OPTION_FILE = 256, /* plus a wee_run_file */
    OPTION_BOARD = OPTION_FILE + WEE_RUN_FILES,
    OPTION_PANEL,
    OPTION_ROTATION,
    OPTION_CHIP,
    OPTION_SET,
    OPTION_FRESH,
    OPTION_CONSOLE,
    OPTION_HEADLESS,
    OPTION_AUTOPLAY,
    OPTION_TICKS,
    OPTION_SEED,
    OPTION_LEVEL,
    OPTION_SCALE,
    OPTION_STATS,
    OPTION_FAULT,
    OPTION_CLOCK_START,
    OPTION_BUS_LIMIT,
};

enum { BUS_HZ_MIN = 10000, BUS_HZ_MAX = 80000000, LEVEL_MAX = 9999 };

/* The files come first, so that a wee_run_file finds its option's name. */
static const struct option table[] = {
    {"png", required_argument, NULL, OPTION_FILE + WEE_FILE_PNG},
    {"gif", required_argument, NULL, OPTION_FILE + WEE_FILE_GIF},
    {"wav", required_argument, NULL, OPTION_FILE + WEE_FILE_WAV},
    {"trace", required_argument, NULL, OPTION_FILE + WEE_FILE_TRACE},
    {"record", required_argument, NULL, OPTION_FILE + WEE_FILE_RECORD},
    {"save", required_argument, NULL, OPTION_FILE + WEE_FILE_SAVE},
    {"input", required_argument, NULL, OPTION_FILE + WEE_FILE_INPUT},
    {"levels", required_argument, NULL, OPTION_FILE + WEE_FILE_LEVELS},
    {"watch", required_argument, NULL, OPTION_FILE + WEE_FILE_WATCH},
    {"cart", required_argument, NULL, OPTION_FILE + WEE_FILE_GAME},
    {"board", required_argument, NULL, OPTION_BOARD},
    {"panel", required_argument, NULL, OPTION_PANEL},
    {"rotation", required_argument, NULL, OPTION_ROTATION},
    {"chip", required_argument, NULL, OPTION_CHIP},
    {"set", required_argument, NULL, OPTION_SET},
    {"fresh", no_argument, NULL, OPTION_FRESH},
    {"console", no_argument, NULL, OPTION_CONSOLE},
    {"headless", no_argument, NULL, OPTION_HEADLESS},
    {"autoplay", no_argument, NULL, OPTION_AUTOPLAY},
    {"ticks", required_argument, NULL, OPTION_TICKS},
    {"seed", required_argument, NULL, OPTION_SEED},
    {"level", required_argument, NULL, OPTION_LEVEL},
    {"scale", required_argument, NULL, OPTION_SCALE},
    {"stats", no_argument, NULL, OPTION_STATS},
    {"fault", required_argument, NULL, OPTION_FAULT},
    {"clock-start", required_argument, NULL, OPTION_CLOCK_START},
    {"bus-limit", required_argument, NULL, OPTION_BUS_LIMIT},
    {0},
};

static const char *game_name_at(int index) {
    return wee_program_games()[index] ? wee_program_games()[index]->name : NULL;
}

static const char *board_name_at(int index) {
    return wee_wiring_at(index) ? wee_wiring_at(index)->name : NULL;
}

static bool take_name(const char **name, const char *kind, const char *text,
                      const char *(*name_at)(int index)) {
    int index = wee_option_choice(kind, text, name_at);
    *name = index < 0 ? NULL : name_at(index);
    return index >= 0;
}

static bool take_unsigned(uint32_t *value, const char *option, uint32_t low, uint32_t high) {
    long long number;
    bool taken = wee_option_number(option, optarg, low, high, &number);
    *value = (uint32_t)number;
    return taken;
}

static bool take_count(int *value, const char *option, int high) {
    long long number;
    bool taken = wee_option_number(option, optarg, 1, high, &number);
    *value = (int)number;
    return taken;
}

static bool take_setting(wee_run_options *options, const char *text) {
    char name[64], value[64], extra;
    if (sscanf(text, " %63[^= ] = %63s %c", name, value, &extra) != 2) {
        wee_misuse("--set takes NAME=VALUE, such as pace=fast, not '%s'", text);
        return false;
    }
    size_t used = strlen(options->settings), room = sizeof options->settings - used;
    if ((size_t)snprintf(options->settings + used, room, "%s%s %s", used ? " " : "", name, value) >=
        room) {
        wee_misuse("--set takes at most %zu characters in all", sizeof options->settings - 1);
        return false;
    }
    options->setup.settings = options->settings;
    return true;
}

static bool take_fault(wee_run_options *options, const char *text) {
    size_t used = strlen(options->faults);
    snprintf(options->faults + used, sizeof options->faults - used, "%s%s", used ? " " : "", text);
    options->setup.faults = options->faults;
    const char *problem =
        *text ? faults_read(&(fault_plan){.count = 0}, options->faults) : "name the fault";
    if (problem) {
        wee_misuse("--fault: %s", problem);
    }
    return !problem;
}

static bool take_path(wee_run_options *options, int file) {
    if (!wee_option_path(table[file].name, optarg)) {
        return false;
    }
    if (file >= WEE_RUN_OUTPUTS && strcmp(optarg, "-") == 0) {
        wee_misuse("--%s cannot be '-'; name a file%s", table[file].name,
                   file == WEE_FILE_SAVE ? "" : ", or /dev/stdin");
        return false;
    }
    options->paths[file] = optarg;
    return true;
}

static bool take_option(wee_run_options *options, int option) {
    run_setup *setup = &options->setup;
    switch (option) {
    case WEE_OPTION_WRONG:
        return false;
    case OPTION_BOARD:
        return take_name(&setup->board, "board", optarg, board_name_at);
    case OPTION_PANEL:
        return take_name(&setup->panel, "panel", optarg, wee_module_name_at);
    case OPTION_CHIP:
        return take_name(&setup->chip, "chip", optarg, sim_chip_name);
    case OPTION_ROTATION:
        setup->has_rotation = true;
        return wee_option_rotation(optarg, &setup->rotation);
    case OPTION_SET:
        return take_setting(options, optarg);
    case OPTION_FAULT:
        return take_fault(options, optarg);
    case OPTION_TICKS:
        setup->has_length = true;
        return take_unsigned(&setup->length, "--ticks", 0, UINT32_MAX);
    case OPTION_SEED:
        setup->has_seed = true;
        return take_unsigned(&setup->seed, "--seed", 0, UINT32_MAX);
    case OPTION_CLOCK_START:
        return take_unsigned(&options->clock_start_us, "--clock-start", 0, UINT32_MAX);
    case OPTION_BUS_LIMIT:
        return take_unsigned(&options->bus_limit_hz, "--bus-limit", BUS_HZ_MIN, BUS_HZ_MAX);
    case OPTION_LEVEL:
        return take_count(&setup->first_level, "--level", LEVEL_MAX);
    case OPTION_SCALE:
        return take_count(&options->scale, "--scale", WEE_SCALE_MAX);
    case OPTION_FRESH:
        setup->fresh = true;
        return true;
    case OPTION_CONSOLE:
        options->console = true;
        return true;
    case OPTION_HEADLESS:
        options->headless = true;
        return true;
    case OPTION_AUTOPLAY:
        options->autoplay = true;
        return true;
    case OPTION_STATS:
        options->stats = true;
        return true;
    default:
        return take_path(options, option - OPTION_FILE);
    }
}

/* The option that has this file as a standard stream, or NULL. Stats can follow lines of text. */
static const char *rival_for_stream(const wee_run_options *options, int file) {
    bool is_text = file == WEE_FILE_TRACE || file == WEE_FILE_RECORD;
    bool is_stdout = wee_same_file(options->paths[file], "-");
    if (options->console && (is_stdout || wee_same_file(options->paths[file], "/dev/stdin"))) {
        return "console";
    }
    return options->stats && is_stdout && !is_text ? "stats" : NULL;
}

bool wee_run_paths_differ(const wee_run_options *options) {
    const char *const *paths = options->paths;
    for (int file = 0; file <= WEE_FILE_SAVE; file++) {
        const char *rival = paths[file] ? rival_for_stream(options, file) : NULL;
        for (int other = file + 1; paths[file] && other < WEE_RUN_FILES; other++) {
            if (paths[other] && wee_same_file(paths[file], paths[other])) {
                rival = table[other].name;
            }
        }
        if (rival) {
            wee_misuse("--%s and --%s both use %s; give each a file of its own", table[file].name,
                       rival, paths[file]);
            return false;
        }
    }
    return true;
}

/* No game's name has a dot or a slash. */
static bool take_game(wee_run_options *options, const char *text) {
    if (strpbrk(text, "./")) {
        options->paths[WEE_FILE_GAME] = text;
        return true;
    }
    return take_name(&options->setup.game, "game", text, game_name_at);
}

bool wee_run_options_read(wee_run_options *options, int argc, char **argv) {
    *options = (wee_run_options){.scale = 1};
    for (int option; (option = wee_next_option(argc, argv, table)) != WEE_OPTIONS_END;) {
        if (!take_option(options, option)) {
            return false;
        }
    }
    if (optind < argc && !options->paths[WEE_FILE_GAME] && !take_game(options, argv[optind++])) {
        return false;
    }
    if (optind < argc) {
        wee_misuse("run takes one game, but was also given '%s'", argv[optind]);
        return false;
    }
    if (options->autoplay && options->paths[WEE_FILE_INPUT]) {
        wee_misuse("--autoplay and --input both work the buttons; choose one");
        return false;
    }
    const char *problem = workbench_follow_settings(&options->setup);
    if (problem) {
        wee_misuse("--set: %s", problem);
    }
    return !problem && wee_run_paths_differ(options);
}
