/* `weecade send`: puts a file on a board. */
#ifndef DESKTOP_TOOLS_SEND_COMMAND_H
#define DESKTOP_TOOLS_SEND_COMMAND_H

/* Also `levels send`. */
int wee_send(int argc, char **argv);

#endif
