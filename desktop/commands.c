/* The table of commands, and the way into each. */
#include "desktop/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "weecade_desktop.h"

static const wee_command *const commands[] = {
    &wee_run_game_command,
    &wee_list_command,
    &wee_levels_command,
    &wee_send_command,
    &wee_decode_command,
    &wee_sprite_command,
    &wee_map_command,
    &wee_art_command,
    &wee_pack_command,
    &wee_new_command,
    NULL,
};

static const char *command_name_at(int index) {
    return commands[index] ? commands[index]->name : NULL;
}

static void print_overview(void) {
    const char *program = wee_program_name();
    printf("Usage: %s COMMAND [ARGUMENTS]\n\n"
           "A pocket arcade for the ESP32, here on a virtual board.\n\n",
           program);
    for (int i = 0; commands[i]; i++) {
        printf("  %-8s %s\n", commands[i]->name, commands[i]->summary);
    }
    printf("\nTo play: %s run\nA command's options: %s COMMAND --help\nThe version: %s --version\n",
           program, program, program);
}

static bool is_help(const char *argument) {
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static int run_command(int argc, char **argv, bool wants_help) {
    int index = wee_option_choice("command", argv[0], command_name_at);
    if (index < 0) {
        return WEE_EXIT_USAGE;
    }
    const wee_command *command = commands[index];
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        wants_help |= is_help(argv[i]);
    }
    if (wants_help) {
        printf("Usage: %s %s%s%s\n\n%s", wee_program_name(), command->name,
               command->arguments[0] ? " " : "", command->arguments, command->help);
        return WEE_EXIT_OK;
    }
    return wee_program_run(command, argc, argv);
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) {
        return wee_misuse("no command given; try '%s run' or '%s --help'", wee_program_name(),
                          wee_program_name());
    }
    if (is_help(argv[1]) || strcmp(argv[1], "help") == 0) {
        if (argc > 2) {
            return run_command(argc - 2, argv + 2, true);
        }
        print_overview();
        return WEE_EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        if (wee_program_own_game()) {
            printf("%s, built with ", wee_program_name());
        }
        puts("weecade " WEE_VERSION);
        return WEE_EXIT_OK;
    }
    return run_command(argc - 1, argv + 1, false);
}

/* A file would otherwise get a closed stream's number, and with it our messages. Opened the wrong
 * way round, the stream still fails when it is used. */
static void occupy_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

int wee_desktop_main(int argc, char **argv, const wee_game *const *games) {
    occupy_closed_streams();
    wee_program_open(argv[0], games);
    int status = dispatch(argc, argv);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == WEE_EXIT_OK) {
        return wee_fail("cannot write standard output: %s", strerror(errno));
    }
    return status;
}
