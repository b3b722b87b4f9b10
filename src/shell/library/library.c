#include "library.h"

#include <stdio.h>
#include <string.h>

#include "../../runtime/cards.h"
#include "../../runtime/checksum.h"
#include "../words.h"
#include "level_store.h"

static struct library {
    const wee_game *const *games;
    int game_count;
    wee_entry set; /* has no game if there is no set */
    wee_stored_set stored;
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

static const wee_game *level_player(void) {
    for (int i = 0; i < library.game_count; i++) {
        if (library.games[i]->check_levels) {
            return library.games[i];
        }
    }
    return NULL;
}

static const char *check_levels(const wee_game *game, const char *text, size_t size,
                                wee_level_report *report) {
    *report = (wee_level_report){0};
    if (!game || !game->check_levels) {
        return wee_problem("%s does not play level sets", game ? game->name : "this firmware");
    }
    return game->check_levels(text, size, report) ? NULL : wee_problem("%s", report->problem);
}

const char *wee_library_check_levels(const char *text, size_t size, int *count) {
    wee_level_report report;
    const char *problem = check_levels(level_player(), text, size, &report);
    *count = report.count;
    return problem;
}

static const char *offer_set(const wee_game *game, const char *title, const char *text,
                             size_t size) {
    wee_level_report report;
    const char *problem = check_levels(game, text, size, &report);
    if (!problem) {
        library.set = (wee_entry){game, WEE_LEVELS_ENTRY, title, text, size, .key = ""};
        uint32_t identity = wee_crc32(report.identity, game->name, strlen(game->name));
        (void)snprintf(library.set.key, sizeof library.set.key, "s.%08lx", (unsigned long)identity);
    }
    return problem;
}

void wee_library_reload_levels(void) {
    library.set.game = NULL;
    if (!wee_level_store_load(&library.stored)) {
        return;
    }
    const char *text = wee_level_store_text(&library.stored);
    const char *problem =
        text ? offer_set(level_player(), library.stored.name, text, library.stored.size)
             : "it is damaged";
    if (problem) {
        WEE_LOG("the stored level set is left out: %s", problem);
    }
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
    wee_library_reload_levels();
    int start = options->start ? wee_library_find(options->start) : 0;
    if (start < 0) {
        return wee_problem("'%s' is not a game", options->start);
    }
    if (!options->level_set) {
        return NULL;
    }
    return offer_set(options->start ? wee_library_entry(start).game : level_player(), "LEVEL SET",
                     options->level_set, options->level_set_size);
}

int wee_library_count(void) {
    return library.game_count + (library.set.game != NULL);
}

wee_entry wee_library_entry(int index) {
    if (index == library.game_count) {
        return library.set;
    }
    const wee_game *game = library.games[index];
    wee_entry entry = {.game = game, .name = game->name, .title = wee_game_title(game)};
    (void)snprintf(entry.key, sizeof entry.key, "g.%s", game->name);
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
