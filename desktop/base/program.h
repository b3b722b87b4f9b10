/* The program that is running: its games, its name and its command. */
#ifndef DESKTOP_BASE_PROGRAM_H
#define DESKTOP_BASE_PROGRAM_H

#include "weecade.h"

typedef struct wee_command {
    const char *name;
    const char *arguments; /* as after "weecade NAME " */
    const char *summary;   /* a few words, for the list of commands */
    const char *help;      /* whole lines, for "weecade NAME --help" */
    /* Returns the exit status. argv[0] is the command's name. */
    int (*run)(int argc, char **argv);
} wee_command;

/* `called_as` is main's argv[0]. */
void wee_program_open(const char *called_as, const wee_game *const *games);

/* Tells this build from any other. It is 0 if the program cannot read its own file. */
uint32_t wee_program_checksum(void);

/* Runs the command, and returns its exit status. */
int wee_program_run(const wee_command *command, int argc, char **argv);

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

#endif
