/* Sends a file to the virtual board in the time that a real cable would take. */
#ifndef TESTS_SENDING_H
#define TESTS_SENDING_H

#include "host/sender.h"

/* Bytes go to the board at 115200 baud, and its answers are seen each 16 ms, as through the
 * slowest of USB adapters. Returns when the transfer is done or has failed. */
void maker_send(sender *transfer, const sender_file *file);

#endif
