#include "desktop/files/save_file.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "host/saves/save.h"
#include "host/session.h"

enum { LOCK_TRIES = 200, LOCK_PAUSE_MS = 10, NAMESAKES_MAX = 1000 };

/* Makers' games may share a name, so beside each one's save is a link to the folder that its
 * program is in. A save whose folder has gone passes to the next game of its name, as the game has
 * moved. */
static bool claim(const char *save, const char *home, bool takes_orphan) {
    char link[PATH_MAX + 8], owner[PATH_MAX];
    snprintf(link, sizeof link, "%s.owner", save);
    bool has_owner = realpath(link, owner);
    if (has_owner || !takes_orphan) {
        return has_owner && strcmp(owner, home) == 0;
    }
    unlink(link);
    return symlink(home, link) == 0 || errno != EEXIST;
}

/* Cleaning a game's folder removes build/, so the folder above that one stands for the game. */
static void find_home(char home[PATH_MAX]) {
    char *base = SDL_GetBasePath();
    if (!base || !realpath(base, home)) {
        snprintf(home, PATH_MAX, "/");
    }
    SDL_free(base);
    char *last = strrchr(home, '/');
    if (last > home && strcmp(last, "/build") == 0) {
        *last = '\0';
    }
}

static void find_games_save(char path[PATH_MAX], const char *folder) {
    char home[PATH_MAX];
    find_home(home);
    for (int pass = 0; pass < 2; pass++) {
        for (int number = 1; number <= NAMESAKES_MAX; number++) {
            char suffix[16] = "";
            if (number > 1) {
                snprintf(suffix, sizeof suffix, "-%d", number);
            }
            snprintf(path, PATH_MAX, "%sgame-%s%s.save", folder, wee_program_name(), suffix);
            if (claim(path, home, pass == 1)) {
                return;
            }
        }
    }
}

const char *wee_save_default_path(void) {
    static char path[PATH_MAX];
    char *folder = SDL_GetPrefPath("", "weecade");
    if (!folder) {
        wee_warn("scores will not be kept without --save FILE: %s", SDL_GetError());
        return NULL;
    }
    if (wee_program_own_game()) {
        find_games_save(path, folder);
    } else {
        snprintf(path, sizeof path, "%s%s.save", folder, wee_program_name());
    }
    SDL_free(folder);
    return path;
}

static bool read_image(const char *path, buffer *image) {
    if (access(path, F_OK) == 0 || errno != ENOENT) {
        size_t size;
        char *bytes = wee_read_file(path, SAVE_SIZE_MAX, &size);
        if (!bytes) {
            return false;
        }
        *image = (buffer){.bytes = bytes, .size = size, .capacity = size + 1};
    }
    const char *problem = save_check(save_in(image));
    if (problem) {
        wee_fail("%s: %s; it is left as it is, so give --save another file", path, problem);
    }
    return !problem;
}

bool wee_save_load(wee_save_file *save, const char *path) {
    *save = (wee_save_file){.path = path, .writes = sim_flash_writes()};
    return !path || read_image(path, &save->image);
}

bool wee_save_is_writable(wee_save_file *save) {
    wee_output trial = {0};
    save->failing = save->path && !wee_output_open(&trial, save->path);
    wee_output_discard(&trial, 1);
    return !save->failing;
}

/* The lock is on the folder, as the file itself gets replaced. It is held until the descriptor is
 * closed. A holder that has been suspended is not waited for for ever. */
static int lock_folder(const char *path) {
    char resolved[PATH_MAX];
    if (!realpath(path, resolved)) {
        snprintf(resolved, sizeof resolved, "%s", path);
    }
    int folder = open(dirname(resolved), O_RDONLY);
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            break;
        }
        SDL_Delay(LOCK_PAUSE_MS);
    }
    return folder;
}

static bool merge_into_file(const wee_save_file *save, const buffer *latest) {
    int lock = lock_folder(save->path);
    buffer stored = {0}, merged = {.failed = latest->failed};
    bool done = read_image(save->path, &stored);
    if (done) {
        /* A file that was deleted meanwhile is written whole. */
        save_image before = save_in(&save->image);
        save_merge(&merged, stored.size > 0 ? save_in(&stored) : before, before, save_in(latest));
        done = wee_write_file(save->path, &merged);
    }
    buffer_free(&stored);
    buffer_free(&merged);
    close(lock);
    return done;
}

void wee_save_store(wee_save_file *save, bool is_last) {
    bool is_due = sim_flash_writes() != save->writes || (is_last && save->failing);
    /* A file arrives in a thousand writes, none of which counts before the last. */
    if (!save->path || !is_due ||
        (!is_last && strcmp(wee_system_status().state, "receiving") == 0)) {
        return;
    }
    save->writes = sim_flash_writes();
    buffer latest = {0};
    if (!session_write_save(&latest)) {
        buffer_free(&latest);
        return;
    }
    wee_mute_messages(save->failing);
    save->failing = !merge_into_file(save, &latest);
    wee_mute_messages(false);
    if (save->failing) {
        buffer_free(&latest);
    } else {
        buffer_free(&save->image);
        save->image = latest;
    }
}
