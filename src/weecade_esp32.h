/* The arcade on an ESP32, ESP32-S3 or ESP32-C3, from app_main or from a sketch's setup:
 *
 *     static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
 *     static const wee_options options = {.games = games};
 *     wee_esp32_run(&options);
 */
#ifndef WEECADE_ESP32_H
#define WEECADE_ESP32_H

#include "weecade_system.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Runs in the calling task, which needs 8 KB of free stack, and never returns. Options that cannot
 * work are explained on the serial port every few seconds. */
void wee_esp32_run(const wee_options *options);

#ifdef __cplusplus
}
#endif

#endif
