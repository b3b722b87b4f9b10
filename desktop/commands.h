/* The commands. Each defines a `wee_command` in a file of its own, and is named here and in the
 * table in commands.c. */
#ifndef DESKTOP_COMMANDS_H
#define DESKTOP_COMMANDS_H

#include "desktop/base/program.h"

extern const wee_command wee_run_game_command;
extern const wee_command wee_list_command;
extern const wee_command wee_levels_command;
extern const wee_command wee_send_command;
extern const wee_command wee_decode_command;
extern const wee_command wee_sprite_command;
extern const wee_command wee_pack_command;
extern const wee_command wee_map_command;
extern const wee_command wee_art_command;
extern const wee_command wee_new_command;

#endif
