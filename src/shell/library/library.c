#include "library.h"

#include <stdio.h>
#include <string.h>

#include "../../runtime/cards.h"
#include "../../runtime/checksum.h"
#include "../words.h"
#include "keeper.h"
#include "store/files.h"
#include "store/ledger.h"
#include "store/migration.h"

#define SET_SUFFIX "-" WEE_LEVELS_ENTRY

/* Ends the key of a built-in game, so that a maker's of the same name has its own progress. The
 * first four were saved without it. */
#define BUILT_IN_MARK "W"
static const char *const unmarked_games[] = {"breakout", "arcade", "flappy", "soccer"};

typedef struct set {
    const wee_game *game;
    const char *title, *text;
    size_t size;
    uint32_t identity;
    char name[WEE_NAME_MAX + sizeof SET_SUFFIX];
} set;

static struct library {
    const wee_game *const *own_games;
    const struct wee_cart_shelf *carts;
    const uint8_t *given_cart; /* by the options */
    size_t given_size;
    const wee_game *games[WEE_ENTRIES_MAX - WEE_SETS_MAX];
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
    int rival = wee_library_find(game->name);
    if ((rival >= 0 && wee_game_is_builtin(game) == wee_game_is_builtin(library.games[rival])) ||
        strcmp(game->name, WEE_LEVELS_ENTRY) == 0) {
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

/* ---- Carts ---- */

const struct wee_cart_shelf *wee_library_carts(void) {
    return library.carts;
}

static const wee_cart *cart_at(int index) {
    return library.carts ? library.carts->at(index) : NULL;
}

static const wee_cart *cart_of(const wee_game *game) {
    for (int i = 0; cart_at(i); i++) {
        if (&cart_at(i)->game == game) {
            return cart_at(i);
        }
    }
    return NULL;
}

static void list_game(const wee_game *game, bool hides_others) {
    int place = wee_library_find(game->name);
    if (place < 0) {
        library.games[library.game_count++] = game;
    } else if (hides_others) {
        library.games[place] = game;
    }
}

/* Lists the program's games afresh, and then the carts. */
static const char *list_games(void) {
    library.game_count = library.set_count = 0;
    for (const wee_game *const *game = library.own_games; game && *game; game++) {
        const char *problem = check_game(*game, (int)(game - library.own_games));
        if (problem) {
            return problem;
        }
        if (library.game_count == WEE_GAMES_MAX) {
            return wee_problem("there can be up to %d games", WEE_GAMES_MAX);
        }
        list_game(*game, !wee_game_is_builtin(*game));
    }
    const char *problem =
        library.carts ? library.carts->load(library.given_cart, library.given_size) : NULL;
    for (int i = 0; cart_at(i); i++) {
        list_game(&cart_at(i)->game, true);
    }
    return problem;
}

/* The whole name is in the key, so no cart can reach another's progress by a chosen checksum. The
 * checksum of its author and `identity` follows in capitals, which no name has. */
static void write_cart_key(wee_entry *entry, const char *kind, uint32_t identity) {
    const char *author = entry->game->author ? entry->game->author : "";
    uint32_t rest = wee_crc32(identity, author, strlen(author));
    int length = snprintf(entry->key, sizeof entry->key, "%s%s", kind, entry->game->name);
    for (; length < WEE_KEY_MAX && rest > 0; rest /= 26) {
        entry->key[length++] = (char)('A' + rest % 26);
    }
    entry->key[length] = '\0';
}

/* A version that names its author for the first time has another key, so it takes a copy. */
static bool hand_on_progress(const wee_game *old, const wee_game *next) {
    wee_entry from = {.game = old};
    wee_entry to = {.game = next};
    write_cart_key(&from, WEE_CART_KEY, 0);
    write_cart_key(&to, WEE_CART_KEY, 0);
    if (strcmp(from.key, to.key) == 0) {
        return true;
    }
    wee_keeper_save();
    return wee_ledger_copy(from.key, to.key);
}

const char *wee_library_admit_cart(const wee_file *file, const char **name) {
    wee_cart cart;
    const char *problem = library.carts->admit(file, &cart);
    if (problem) {
        return problem;
    }
    *name = cart.game.name;
    int index = wee_library_find(*name);
    const wee_cart *old = index < 0 ? NULL : cart_of(library.games[index]);
    if (old && old->bytes == library.given_cart) {
        library.given_cart = NULL;
    } else if (old && !hand_on_progress(&old->game, &cart.game)) {
        return "the saves could not be copied, so the previous cart stays";
    }
    return NULL;
}

/* ---- Level sets ---- */

static bool plays_sets(const wee_game *game) {
    const wee_cart *cart = cart_of(game);
    return cart ? cart->plays_level_sets : game->check_levels != NULL;
}

static bool can_play(const wee_game *game, const set *offered, wee_level_report *report) {
    const wee_cart *cart = cart_of(game);
    return cart ? library.carts->check_levels(cart, offered->text, offered->size, report)
                : game->check_levels(offered->text, offered->size, report);
}

/* The first game from `start` on that plays sets, and has this name unless that is NULL. */
static int next_set_player(const char *name, int start) {
    for (int i = start; i < library.game_count; i++) {
        if (plays_sets(library.games[i]) && (!name || strcmp(name, library.games[i]->name) == 0)) {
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
        if (!can_play(game, found, &report)) {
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
    if (!problem && offered.game && wee_library_find_set(offered.game) < 0) {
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
    list_games();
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

/* A game that a cart hides still counts. */
static bool has_key(const char *key) {
    size_t kind = strlen(WEE_GAME_KEY);
    if (strncmp(key, WEE_GAME_KEY, kind) == 0) {
        char name[WEE_KEY_MAX];
        (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(key + kind, BUILT_IN_MARK),
                       key + kind);
        return wee_library_find(name) >= 0;
    }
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
    library = (struct library){.own_games = options->games};
    const char *problem = list_games();
    if (problem) {
        return problem;
    }
    if (library.game_count == 0) {
        return "there must be at least one game";
    }
    if (options->cart && !options->carts) {
        return "a .cart needs .carts";
    }
    open_store(); /* and only then can the carts be listed */
    library.carts = options->carts;
    library.given_cart = options->cart;
    library.given_size = options->cart_size;
    problem = list_games();
    if (problem) {
        return problem;
    }
    /* Offered first, it takes the place of its game's stored set. */
    set given = {.title = "LEVEL SET", .text = options->level_set, .size = options->level_set_size};
    bool names_game = options->start && wee_library_find(options->start) >= 0;
    problem = given.text ? offer_set(names_game ? options->start : NULL, given) : NULL;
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

static const char *set_name(const set *its) {
    return its == library.sets ? WEE_LEVELS_ENTRY : its->name;
}

static const char *name_at(int index) {
    return index < library.game_count ? library.games[index]->name
                                      : set_name(&library.sets[index - library.game_count]);
}

static wee_entry set_entry(const set *its) {
    wee_entry entry = {its->game, set_name(its), its->title, its->text, its->size, .key = ""};
    entry.cart = cart_of(its->game);
    if (entry.cart) {
        write_cart_key(&entry, WEE_CART_SET_KEY, its->identity);
    } else {
        (void)snprintf(entry.key, sizeof entry.key, WEE_SET_KEY "%08lx",
                       (unsigned long)its->identity);
    }
    return entry;
}

static bool is_marked(const wee_game *game) {
    for (size_t i = 0; i < sizeof unmarked_games / sizeof *unmarked_games; i++) {
        if (strcmp(game->name, unmarked_games[i]) == 0) {
            return false;
        }
    }
    return wee_game_is_builtin(game);
}

wee_entry wee_library_entry(int index) {
    if (index >= library.game_count) {
        return set_entry(&library.sets[index - library.game_count]);
    }
    const wee_game *game = library.games[index];
    wee_entry entry = {.game = game, .name = game->name, .title = wee_game_title(game)};
    entry.cart = cart_of(game);
    if (entry.cart) {
        write_cart_key(&entry, WEE_CART_KEY, 0);
    } else {
        (void)snprintf(entry.key, sizeof entry.key, WEE_GAME_KEY "%s%s", game->name,
                       is_marked(game) ? BUILT_IN_MARK : "");
    }
    return entry;
}

int wee_library_find(const char *name) {
    for (int i = 0; i < wee_library_count(); i++) {
        if (strcmp(name_at(i), name) == 0) {
            return i;
        }
    }
    return -1;
}
