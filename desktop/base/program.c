#include "desktop/base/program.h"

#include <SDL.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "runtime/cards.h"

static const char *file_name;
static const wee_game *const *program_games;
static const wee_command *running;

void wee_program_open(const char *called_as, const wee_game *const *games) {
    const char *slash = strrchr(called_as, '/');
    file_name = slash ? slash + 1 : called_as;
    program_games = games;
}

uint32_t wee_program_checksum(void) {
    char path[PATH_MAX];
    char *folder = SDL_GetBasePath();
    snprintf(path, sizeof path, "%s%s", folder ? folder : "", file_name);
    size_t size;
    void *bytes = SDL_LoadFile(path, &size);
    uint32_t checksum = bytes ? (uint32_t)crc32_z(0, bytes, size) : 0;
    SDL_free(bytes);
    SDL_free(folder);
    return checksum;
}

int wee_program_run(const wee_command *command, int argc, char **argv) {
    running = command;
    return command->run(argc, argv);
}

const char *wee_command_name(void) {
    return running->name;
}

const wee_game *const *wee_program_games(void) {
    return program_games;
}

const wee_game *wee_program_own_game(void) {
    const wee_game *first = program_games[0];
    return first && !wee_game_is_builtin(first) ? first : NULL;
}

const wee_game *wee_program_level_game(const char *name) {
    for (const wee_game *const *game = program_games; *game; game++) {
        if ((*game)->check_levels && (!name || strcmp(name, (*game)->name) == 0)) {
            return *game;
        }
    }
    return NULL;
}

const char *wee_program_name(void) {
    const wee_game *own = wee_program_own_game();
    return own ? own->name : "weecade";
}
