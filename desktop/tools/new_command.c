/* `weecade new NAME`: a folder with the files of starter/, renamed. */
#include <SDL.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "host/game_name.h"
#include "starter_files.h"

/* Finds the folder of weecade-game, which is beside this program or linked from there. */
static bool find_bin(char bin[PATH_MAX]) {
    char path[PATH_MAX];
    char *base = SDL_GetBasePath();
    (void)snprintf(path, sizeof path, "%sweecade-game", base ? base : "");
    SDL_free(base);
    if (!realpath(path, bin)) {
        wee_fail("cannot find %s, which builds new games: %s", path, strerror(errno));
        return false;
    }
    *strrchr(bin, '/') = '\0';
    return true;
}

static void write_for_make(FILE *file, const char *text) {
    for (; *text; text++) {
        (void)fputs(*text == '$' ? "$" : *text == '#' ? "\\" : "", file);
        (void)fputc(*text, file);
    }
}

static bool skip(const char **text, const char *word) {
    bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

static void fill_in(FILE *file, const char *text, const char *name, const char *bin) {
    while (*text) {
        if (skip(&text, "starter")) {
            (void)fputs(name, file);
        } else if (skip(&text, "@BIN@")) {
            write_for_make(file, bin);
        } else {
            (void)fputc(*text++, file);
        }
    }
}

static bool write_files(const char *name, const char *bin) {
    enum { FILES = 3 };
    static const char *const texts[FILES] = {starter_c_text, makefile_text, gitignore_text};
    char paths[FILES][2 * WEE_NAME_MAX + 16];
    (void)snprintf(paths[0], sizeof *paths, "%s/%s.c", name, name);
    (void)snprintf(paths[1], sizeof *paths, "%s/Makefile", name);
    (void)snprintf(paths[2], sizeof *paths, "%s/.gitignore", name);

    wee_output outputs[FILES] = {0};
    int count = 0;
    for (; count < FILES && wee_output_open(&outputs[count], paths[count]); count++) {
        fill_in(outputs[count].file, texts[count], name, bin);
    }
    bool written = count == FILES && wee_output_commit(outputs, FILES);
    wee_output_discard(outputs, FILES);
    return written;
}

static int new_game(int argc, char **argv) {
    if (argc != 2) {
        return wee_misuse("new takes one name, as in '%s new snake'", wee_program_name());
    }
    const char *name = argv[1];
    const char *problem = host_check_game_name(name);
    if (problem) {
        return wee_misuse("%s", problem);
    }
    char bin[PATH_MAX];
    if (!find_bin(bin)) {
        return WEE_EXIT_FAILURE;
    }
    if (strchr(bin, '\n')) {
        return wee_fail("a Makefile cannot name weecade's folder, as its path has a line break");
    }
    if (mkdir(name, 0777) != 0) {
        return errno == EEXIST ? wee_fail("'%s' already exists here; choose another name", name)
                               : wee_fail("cannot make the folder %s: %s", name, strerror(errno));
    }
    /* An example goes wherever its checkout does. */
    bool is_example = access("../starter", F_OK) == 0 && wee_same_file(bin, "../build");
    if (!write_files(name, is_example ? "../../build" : bin)) {
        (void)rmdir(name);
        return WEE_EXIT_FAILURE;
    }
    printf("Made %s/%s.c. To play it: cd %s && make play\n", name, name, name);
    return WEE_EXIT_OK;
}

const wee_command wee_new_command = {
    .name = "new",
    .arguments = "NAME",
    .summary = "Start a game of your own",
    .help = "Makes the folder NAME, with a small game in NAME.c and a Makefile that builds it for\n"
            "this computer, a browser or a board. NAME is up to 12 of a-z, 0-9 and _, and starts\n"
            "with a letter.\n",
    .run = new_game,
};
