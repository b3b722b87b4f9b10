/* Reading options and their values. */
#ifndef DESKTOP_BASE_OPTIONS_H
#define DESKTOP_BASE_OPTIONS_H

#include <getopt.h>
#include <stdbool.h>

enum { WEE_OPTIONS_END = -1, WEE_OPTION_WRONG = '?' };

/* getopt_long, for long options only. WEE_OPTION_WRONG has been reported. After WEE_OPTIONS_END,
 * the other arguments start at argv[optind]. */
int wee_next_option(int argc, char **argv, const struct option *options);

/* Reads a whole number from `low` to `high`, or reports what `option` takes and returns false. */
bool wee_option_number(const char *option, const char *text, long long low, long long high,
                       long long *number);

/* Refuses an empty file name, and one that is really the next option. `option` has no dashes. */
bool wee_option_path(const char *option, const char *text);

/* Finds `name`, in any letter case, among those that `name_at` gives before its first NULL.
 * Returns the index, or reports the choices for this `kind` of thing and returns -1. */
int wee_option_choice(const char *kind, const char *name, const char *(*name_at)(int index));

#endif
