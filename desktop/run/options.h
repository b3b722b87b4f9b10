/* The command line of `weecade run`. */
#ifndef DESKTOP_RUN_OPTIONS_H
#define DESKTOP_RUN_OPTIONS_H

#include "host/recordings/recording.h"

typedef enum wee_run_file {
    WEE_FILE_PNG,
    WEE_FILE_GIF,
    WEE_FILE_WAV,
    WEE_FILE_TRACE,
    WEE_FILE_RECORD,
    WEE_RUN_OUTPUTS, /* those above are only written */
    WEE_FILE_SAVE = WEE_RUN_OUTPUTS,
    WEE_FILE_INPUT,
    WEE_FILE_LEVELS,
    WEE_FILE_WATCH,
    WEE_FILE_GAME, /* a cart */
    WEE_RUN_FILES
} wee_run_file;

typedef struct wee_run_options {
    run_setup setup;
    char settings[512], faults[1280]; /* what the setup points to */
    const char *paths[WEE_RUN_FILES];
    uint32_t clock_start_us, bus_limit_hz;
    int scale;
    bool headless, autoplay, stats, console;
} wee_run_options;

extern const char wee_run_help[];

/* False has been reported, and is a wrong call. */
bool wee_run_options_read(wee_run_options *options, int argc, char **argv);

/* Refuses one file for two uses. Call it again after changing a path. */
bool wee_run_paths_differ(const wee_run_options *options);

#endif
