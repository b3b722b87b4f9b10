#include "desktop/base/options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "desktop/base/messages.h"
#include "desktop/base/program.h"

int wee_next_option(int argc, char **argv, const struct option *options) {
    int before = optind;
    opterr = 0;
    int option = getopt_long(argc, argv, ":", options, NULL);
    if (option != ':' && option != '?') {
        return option;
    }
    /* optind stays put inside a word with one dash, such as -png. */
    const char *given = argv[optind - 1];
    bool is_long = optind > before && strncmp(given, "--", 2) == 0;
    if (option == ':') {
        wee_misuse("%s needs a value; see '%s %s --help'", given, wee_program_name(),
                   wee_command_name());
    } else if (!is_long) {
        wee_misuse("unknown option '-%c'; options start with two dashes", optopt);
    } else if (optopt != 0) {
        wee_misuse("%.*s takes no value", (int)strcspn(given, "="), given);
    } else {
        wee_misuse("unknown option '%s'; see '%s %s --help'", given, wee_program_name(),
                   wee_command_name());
    }
    return WEE_OPTION_WRONG;
}

bool wee_option_number(const char *option, const char *text, long long low, long long high,
                       long long *number) {
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    if (errno != 0 || end == text || *end != '\0' || *number < low || *number > high) {
        wee_misuse("%s takes a whole number from %lld to %lld, not '%s'", option, low, high, text);
        return false;
    }
    return true;
}

bool wee_option_path(const char *option, const char *text) {
    if (text[0] == '\0' || strncmp(text, "--", 2) == 0) {
        wee_misuse("--%s needs a file name, not '%s'", option, text);
        return false;
    }
    return true;
}

int wee_option_choice(const char *kind, const char *name, const char *(*name_at)(int index)) {
    char choices[512] = "";
    for (int i = 0; name_at(i); i++) {
        if (strcasecmp(name, name_at(i)) == 0) {
            return i;
        }
        const char *joint = name_at(i + 1) ? ", " : " or ";
        size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", i > 0 ? joint : "", name_at(i));
    }
    wee_misuse("unknown %s '%s'; choose %s", kind, name, choices);
    return -1;
}
