/* Input files: presses, touches, turns of the dial and console lines by tick, written by hand or
 * recorded with all that a replay needs. */
#ifndef HOST_RECORDINGS_RECORDING_H
#define HOST_RECORDINGS_RECORDING_H

#include "host/buffer.h"
#include "runtime/input.h"
#include "sim/sim.h"

enum { RECORDING_FORMAT = 2 };

/* What decides a run, apart from presses and saves. Zero or NULL means "not given". */
typedef struct run_setup {
    const char *game;     /* by default the board boots as the firmware does */
    const char *board;    /* by default the game's home board, or one that suits the panel */
    const char *panel;    /* by default the board's usual one */
    const char *chip;     /* "esp32" by default */
    const char *settings; /* more to tell the firmware, such as "pace fast sound off" */
    const char *faults;   /* such as "wire-pulled:100-340 stuck-a"; see host/faults.h */
    const char *level_set;
    size_t level_set_size;
    int first_level;
    int rotation; /* how the panel is mounted; the firmware is told so too */
    uint32_t seed;
    uint32_t length; /* in ticks */
    bool has_seed, has_length;
    bool has_rotation;    /* only a rotation of 0 needs this to count as given */
    bool fresh;           /* tell the firmware nothing of the board, panel or rotation */
    bool practice;        /* scores and progress are not saved */
    wee_buttons controls; /* attached besides the board's own, as a keyboard or a mouse is */
    const void *cart;     /* played from memory; its name is then the game */
    size_t cart_size;
} run_setup;

/* How a run ended. As a recording's last line, it also shows that the file is whole. */
typedef struct run_result {
    char state[16]; /* as in wee_status, or "crashed"; empty if not given */
    int score;
} run_result;

typedef struct input_event {
    uint32_t tick;
    wee_buttons control; /* one bit, or 0 for the next of the typed lines */
    bool down;
    int x, y; /* the finger in the panel's pixels, or the dial in `x` */
    int line; /* in the file that it was read from */
} input_event;

typedef struct recording {
    run_setup setup;
    const input_event *events; /* in order of tick */
    size_t event_count;
    const char *typed; /* the lines for the console, one after another, each ending with a NUL */
    run_result result;
    int format;        /* 0 in a file typed by hand */
    bool brings_flash; /* false in a file typed by hand */
    const void *save;  /* the flash at power-on, as a save image */
    size_t save_size;
    struct recording_memory *memory;
} recording;

/* Returns NULL, or a message such as "line 7: ..." that lasts until the next one from host/.
 * It copies what it needs of `text`. Call recording_free either way. */
const char *recording_read(recording *result, const char *text, size_t size);

void recording_free(recording *script);

void recording_write(buffer *out, const recording *script);

#endif
