/* The commands, and what they all share. A new command defines a `wee_command` in a file of its
 * own, and is named here and in the table in commands.c. */
#ifndef DESKTOP_COMMANDS_H
#define DESKTOP_COMMANDS_H

#include <getopt.h>
#include <stdio.h>

#include "host/buffer.h"
#include "runtime/serial.h"
#include "weecade.h"

enum { WEE_EXIT_OK, WEE_EXIT_FAILURE, WEE_EXIT_USAGE };

typedef struct wee_command {
    const char *name;
    const char *arguments; /* as after "weecade NAME " */
    const char *summary;   /* a few words, for the list of commands */
    const char *help;      /* whole lines, for "weecade NAME --help" */
    /* Returns the exit status. argv[0] is the command's name. */
    int (*run)(int argc, char **argv);
} wee_command;

extern const wee_command wee_run_game_command;
extern const wee_command wee_list_command;
extern const wee_command wee_levels_command;
extern const wee_command wee_decode_command;
extern const wee_command wee_sprite_command;
extern const wee_command wee_new_command;

enum { WEE_LEVELS_SIZE_MAX = 16 << 20 };

/* `levels send`, with "send" as argv[0]. */
int wee_levels_send(int argc, char **argv);

/* The name of the command that is running. */
const char *wee_command_name(void);

/* "weecade", or the name of a maker's own game. */
const char *wee_program_name(void);

/* The program's games, ending with NULL. */
const wee_game *const *wee_program_games(void);

/* The maker's game that this program was built for, or NULL in weecade itself. */
const wee_game *wee_program_own_game(void);

/* The game of this name if it plays level sets, or for NULL the first that does; otherwise NULL. */
const wee_game *wee_program_level_game(const char *name);

/* ---- Messages: one line on standard error, after the program's name (messages.c) ---- */

/* Returns WEE_EXIT_FAILURE. */
WEE_PRINTF int wee_fail(const char *format, ...);

/* For a wrong call. Returns WEE_EXIT_USAGE. */
WEE_PRINTF int wee_misuse(const char *format, ...);

WEE_PRINTF void wee_warn(const char *format, ...);

/* Drops messages, while trying again something whose failure has been reported. */
void wee_mute_messages(bool muted);

/* Milliseconds from any starting point. */
int64_t wee_clock_ms(void);

/* Rewrites a line of progress, if standard error is a terminal. */
WEE_PRINTF void wee_show_progress(const char *format, ...);
void wee_end_progress(void);

/* ---- Options (options.c) ---- */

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

/* ---- Files: a call that returns false or NULL has reported why (files.c) ---- */

/* A whole file or pipe of at most `limit` bytes, with a NUL after it. The caller frees it. */
char *wee_read_file(const char *path, size_t limit, size_t *size);

/* What follows the last slash. */
const char *wee_file_name(const char *path);

/* Whether two paths lead to one file, which need not exist yet. */
bool wee_same_file(const char *path, const char *other);

/* A file that replaces `path` only once it is whole. A device, a pipe, or "-" for standard output
 * is written directly. */
typedef struct wee_output {
    FILE *file; /* write here; errors are noticed at the commit */
    const char *path;
    char *target, *temporary;
} wee_output;

bool wee_output_open(wee_output *output, const char *path);

/* Adds the buffer's bytes to the file, and empties the buffer. */
bool wee_output_write(wee_output *output, buffer *bytes);

/* Reports that the output cannot be written, for the reason in errno. Returns false. */
bool wee_output_failed(const wee_output *output);

/* Closes the outputs, and puts them in place if all are whole. Zeroed ones are skipped. */
bool wee_output_commit(wee_output *outputs, int count);

/* Closes the outputs and leaves their paths as they were. Harmless after a commit. */
void wee_output_discard(wee_output *outputs, int count);

/* ---- Pictures (png_file.c) ---- */

enum { WEE_SCALE_MAX = 16 };

typedef struct wee_picture {
    int width, height;
    const uint32_t *pixels; /* 0xRRGGBB, in rows from the top */
} wee_picture;

/* Writes the picture with each pixel `scale` times as wide and high. Still needs the commit. */
bool wee_write_png(wee_output *output, wee_picture picture, int scale);

#endif
