#include "library.h"

#include <stdio.h>
#include <string.h>

#include "../../runtime/cards.h"
#include "../../runtime/checksum.h"
#include "../words.h"
#include "store/files.h"
#include "store/ledger.h"
#include "store/migration.h"

#define SET_SUFFIX "-" WEE_LEVELS_ENTRY

typedef struct set {
    const wee_game *game;
    const char *title, *text;
    size_t size;
    uint32_t identity;
    char name[WEE_NAME_MAX + sizeof SET_SUFFIX];
} set;

static struct library {
    const wee_game *const *games;
    int game_count, set_count;
    set sets[WEE_SETS_MAX];
} library;

static const char *check_game(const wee_game *game, int index) {
    size_t length = game->name ? strlen(game->name) : 0;
    if (length == 0 || length > WEE_NAME_MAX ||
        strspn(game->name, "abcdefghijklmnopqrstuvwxyz0123456789_") != length) {
        return wee_problem("game %d: .name must be 1 to %d of a-z, 0-9 and _", index + 1,
                           WEE_NAME_MAX);
    }
    if (wee_library_find(game->name) >= 0 || strcmp(game->name, WEE_LEVELS_ENTRY) == 0) {
        return wee_problem("game '%s': .name is taken", game->name);
    }
    if (!game->update || !game->draw) {
        return wee_problem("game '%s': .update and .draw are needed", game->name);
    }
    if (game->state_size > WEE_STATE_MAX) {
        return wee_problem("game '%s': .state_size is above %d", game->name, WEE_STATE_MAX);
    }
    return NULL;
}

/* ---- Level sets ---- */

/* The first game from `start` on that plays sets, and has this name unless that is NULL. */
static int next_set_player(const char *name, int start) {
    for (int i = start; i < library.game_count; i++) {
        if (library.games[i]->check_levels &&
            (!name || strcmp(name, library.games[i]->name) == 0)) {
            return i;
        }
    }
    return -1;
}

static const char *check_set(const char *name, set *found, int *count) {
    int first = next_set_player(name, 0);
    if (first < 0) {
        return wee_problem("%s does not play level sets", name ? name : "this firmware");
    }
    const char *problem = NULL;
    for (int i = first; i >= 0; i = next_set_player(name, i + 1)) {
        const wee_game *game = library.games[i];
        wee_level_report report = {0};
        if (!game->check_levels(found->text, found->size, &report)) {
            problem = problem ? problem : wee_problem("%s", report.problem);
            continue;
        }
        found->game = game;
        found->identity = wee_crc32(report.identity, game->name, strlen(game->name));
        *count = report.count;
        bool has_room = library.set_count < WEE_SETS_MAX || wee_library_find_set(game) >= 0;
        return has_room ? NULL : wee_problem("%d games have a level set already", WEE_SETS_MAX);
    }
    return problem;
}

const char *wee_library_check_set(const char *name, const char *text, size_t size,
                                  const wee_game **game, int *count) {
    set found = {.text = text, .size = size};
    const char *problem = check_set(name, &found, count);
    *game = found.game;
    return problem;
}

static const char *offer_set(const char *game, set offered) {
    int count;
    const char *problem = check_set(game, &offered, &count);
    if (!problem && wee_library_find_set(offered.game) < 0) {
        (void)snprintf(offered.name, sizeof offered.name, "%s" SET_SUFFIX, offered.game->name);
        library.sets[library.set_count++] = offered;
    }
    return problem;
}

static void offer_stored_sets(void) {
    for (int i = 0; i < library.game_count; i++) {
        wee_file file;
        if (!wee_file_find(WEE_FILE_LEVELS, library.games[i]->name, &file)) {
            continue;
        }
        set stored = {.title = file.name, .text = (const char *)file.bytes, .size = file.size};
        const char *problem =
            wee_file_is_whole(&file) ? offer_set(file.owner, stored) : "it is damaged";
        if (problem) {
            WEE_WARN("the stored level set is left out: %s", problem);
        }
    }
}

void wee_library_reload(void) {
    library.set_count = 0;
    offer_stored_sets();
}

int wee_library_find_set(const wee_game *game) {
    for (int i = 0; i < library.set_count; i++) {
        if (library.sets[i].game == game) {
            return library.game_count + i;
        }
    }
    return -1;
}

/* ---- Opening ---- */

static bool has_key(const char *key) {
    for (int i = 0; i < wee_library_count(); i++) {
        if (strcmp(wee_library_entry(i).key, key) == 0) {
            return true;
        }
    }
    return false;
}

static void open_store(void) {
    wee_files_open();
    if (wee_files_capacity(WEE_FILE_PROGRESS) == 0) {
        WEE_LOG("there is no wee_saves partition, so fewer saves fit, and saving can stall a game");
    }
    int first = next_set_player(NULL, 0);
    wee_migrate(first < 0 ? NULL : library.games[first]->name);
}

const char *wee_library_open(const wee_options *options) {
    library = (struct library){.games = options->games};
    for (; options->games && options->games[library.game_count]; library.game_count++) {
        const char *problem = check_game(options->games[library.game_count], library.game_count);
        if (problem) {
            return problem;
        }
    }
    if (library.game_count == 0 || library.game_count > WEE_GAMES_MAX) {
        return wee_problem("there must be 1 to %d games", WEE_GAMES_MAX);
    }
    open_store();
    /* Offered first, it takes the place of its game's stored set. */
    set given = {.title = "LEVEL SET", .text = options->level_set, .size = options->level_set_size};
    bool names_game = options->start && wee_library_find(options->start) >= 0;
    const char *problem = given.text ? offer_set(names_game ? options->start : NULL, given) : NULL;
    offer_stored_sets();
    wee_ledger_open(has_key);
    if (options->start && wee_library_find(options->start) < 0) {
        return wee_problem("'%s' is not a game", options->start);
    }
    return problem;
}

/* ---- Entries ---- */

int wee_library_count(void) {
    return library.game_count + library.set_count;
}

static wee_entry set_entry(const set *its) {
    const char *name = its == library.sets ? WEE_LEVELS_ENTRY : its->name;
    wee_entry entry = {its->game, name, its->title, its->text, its->size, .key = ""};
    (void)snprintf(entry.key, sizeof entry.key, WEE_SET_KEY "%08lx", (unsigned long)its->identity);
    return entry;
}

wee_entry wee_library_entry(int index) {
    if (index >= library.game_count) {
        return set_entry(&library.sets[index - library.game_count]);
    }
    const wee_game *game = library.games[index];
    wee_entry entry = {.game = game, .name = game->name, .title = wee_game_title(game)};
    (void)snprintf(entry.key, sizeof entry.key, WEE_GAME_KEY "%s", game->name);
    return entry;
}

int wee_library_find(const char *name) {
    for (int i = 0; i < wee_library_count(); i++) {
        if (strcmp(wee_library_entry(i).name, name) == 0) {
            return i;
        }
    }
    return -1;
}
