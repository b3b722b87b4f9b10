#include "host/game_name.h"

#include <stdio.h>
#include <string.h>

#include "host/problem.h"
#include "weecade.h"

static const char our_words[] = " levels builtin weecade wee ";
static const char build_words[] = " site web watch options firmware platformio ";

static bool is_among(const char *name, const char *words) {
    char word[WEE_NAME_MAX + 3];
    (void)snprintf(word, sizeof word, " %s ", name);
    return strstr(words, word) != NULL;
}

/* Why a well-formed name is not free, or NULL. */
static const char *clash(const char *name) {
    if (is_among(name, our_words) || strncmp(name, "wee_", 4) == 0) {
        return "one of weecade's own names";
    }
    return is_among(name, build_words) ? "a name in the build folder" : NULL;
}

const char *host_check_game_name(const char *name) {
    size_t length = strlen(name);
    if (name[0] < 'a' || name[0] > 'z' || length > WEE_NAME_MAX ||
        strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != length) {
        return host_problem("'%.40s' cannot name a game: use up to %d of a-z, 0-9 and _, starting "
                            "with a letter",
                            name, WEE_NAME_MAX);
    }
    const char *reason = clash(name);
    return reason ? host_problem("'%s' is %s; choose another", name, reason) : NULL;
}
