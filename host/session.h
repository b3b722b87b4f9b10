/* One run of the firmware on the virtual board: what the desktop, the web page, the benchmark and
 * the tests share. To watch the wires, call sim_listen first. */
#ifndef HOST_SESSION_H
#define HOST_SESSION_H

#include "host/recordings/recording.h"
#include "weecade_system.h"

/* Only `games` is needed. What the options point to must last as long as the session. */
typedef struct session_options {
    const wee_game *const *games; /* ending with NULL */
    run_setup setup;
    const recording *script; /* presses to play; it also gives whatever `setup` leaves out */
    bool autoplay;           /* the autopilot works the buttons, and scores are not saved */
    bool record;             /* keep presses and typed lines for session_write_recording */
    bool has_mouse;          /* someone is at a window, with a keyboard and a mouse */
    uint32_t entropy;        /* the seed, if none is given */

    /* The flash at power-on: empty, or a save image, or as the last session left it. */
    const void *save;
    size_t save_size;
    bool keep_flash;

    /* Optional: changes the hardware before power-on, for another address, a slow bus and so on. */
    void (*adjust_hardware)(sim_hardware *hardware);
    /* Optional: runs between power-on and boot, for faults that are there from the start. */
    void (*before_boot)(void);
} session_options;

/* What stopped a session from starting. */
typedef enum session_culprit {
    SESSION_STARTED,
    SESSION_BAD_SETUP,  /* an unknown name, parts that do not fit, or the firmware's refusal */
    SESSION_BAD_SCRIPT, /* the same in the script, or a button that the board lacks */
    SESSION_BAD_SAVE,
} session_culprit;

typedef struct session_result {
    session_culprit culprit;
    const char *problem; /* one line, or NULL once started */
    const char *warning; /* one line about a damaged save that could still be used, or NULL */
} session_result;

/* Ends any earlier session, attaches the hardware, and boots. No tick has run yet. */
session_result session_start(const session_options *options);

/* Frees the session's memory. The board stays as it is. */
void session_stop(void);

/* The setup with the script's values and the defaults filled in. */
const run_setup *session_get_setup(void);

/* Each stops early at the setup's length. The first returns straight after its last tick. */
void session_run_ticks(uint32_t ticks);
void session_run_us(uint64_t us);

/* Whether the setup has a length, and that many ticks have run. */
bool session_is_over(void);

/* Completes the frame that is going out, if any, without running a tick. */
void session_finish_frame(void);

/* All the controls that are wired or attached, and the buttons among them. WEE_A always is. */
wee_buttons session_controls(void);
wee_buttons session_buttons(void);

/* The buttons that a player is holding. Any that the board lacks counts as WEE_A, but WEE_MENU
 * pauses on every board. */
void session_hold(wee_buttons buttons);

/* The player's dial, from 0 to WEE_DIAL_MAX, and finger, in the panel's pixels. With no touch
 * screen, a finger counts as WEE_A. */
void session_turn_dial(int position);
void session_touch(int x, int y);
void session_end_touch(void);

/* Types a line, with no line end, at the console. Unlike sim_serial_send, it is recorded. */
void session_type(const char *line);

/* Whether a typed line is yet to be read, carried out or answered. */
bool session_console_is_busy(void);

/* The tick of the script's last event or of the last change of a fault, or 0. */
int64_t session_last_planned_tick(void);

typedef struct session_counts {
    uint32_t frames, bus_errors;
} session_counts;

/* The display's counts since this session began. */
session_counts session_get_counts(void);

/* One JSON object and a line end. */
void session_write_stats(buffer *out);

/* The run so far. It needs `record`. */
void session_write_recording(buffer *out);

/* The same from within a game that has crashed or hung. It runs none of the game's code. */
void session_write_crash(buffer *out);

/* The same for another session to go on from: the player lets go, and the rest of the script
 * follows. It too runs none of the game's code. */
void session_write_handover(buffer *out);

/* At the end of a replay: NULL, or why it cannot be trusted to be the run that was recorded. */
const char *session_check_replay(void);

/* The save image to keep. Call wee_system_save first when closing; sim_flash_writes tells when
 * there is something new. A replay runs on its recording's flash, so then this is the image that
 * the session was given, with any best score that the replay raised. If it raised none, the
 * result is false. */
bool session_write_save(buffer *out);

#endif
