/* The console's commands. Each takes the rest of its line, and returns NULL or what is wrong. */
#ifndef WEE_SHELL_CONSOLE_COMMANDS_H
#define WEE_SHELL_CONSOLE_COMMANDS_H

#include "../words.h"

const char *wee_run_command(const char *line);

const char *wee_command_get(const char *arguments);
const char *wee_command_set(const char *arguments);
const char *wee_command_status(const char *arguments);
const char *wee_command_press(const char *arguments);
const char *wee_command_screenshot(const char *arguments);
const char *wee_command_file(const char *arguments);
const char *wee_command_levels(const char *arguments);

#endif
