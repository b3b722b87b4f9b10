/* Sending a level set to a board. */
#ifndef DESKTOP_TOOLS_LEVELS_SEND_H
#define DESKTOP_TOOLS_LEVELS_SEND_H

/* `levels send`, with "send" as argv[0]. */
int wee_levels_send(int argc, char **argv);

#endif
