/* What a family of controllers provides: its pixel format, its commands and its costs. Drivers send
 * through link.h, which keeps any error, and never wait. Budgets are in cycles of the bus clock. */
#ifndef WEE_DISPLAY_DRIVER_H
#define WEE_DISPLAY_DRIVER_H

#include "panel.h"
#include "planner.h"
#include "weecade_display.h"

/* A window of the shown frame on its way out. */
typedef struct wee_job {
    const wee_frames *frames;
    wee_window window;
    int sent;     /* the driver's own count; 0 at first */
    bool is_last; /* no window follows at once, so nothing may be held back */
} wee_job;

typedef enum wee_health {
    WEE_HEALTH_UNKNOWN, /* the panel cannot say */
    WEE_HEALTH_GOOD,
    WEE_HEALTH_DARK, /* it lost power, and its set-up with it */
} wee_health;

/* Calls that return uint32_t give the microseconds that the panel needs before the next of them. */
typedef struct wee_driver {
    bool color; /* pixels of 16 colours, and not pages of one */
    int turn;   /* the least rotation that it can do */

    const char *(*check)(const wee_panel *panel, const wee_display_config *config);
    /* Opens the link, and returns as wee_link_open does. `config` lasts until `close`. */
    int (*open)(const wee_panel *panel, const wee_display_config *config);
    void (*close)(void); /* while the link is still open */
    bool (*can_dim)(void);
    /* Centres a canvas of this size, enlarged `scale` times. NULL if it must fill the glass. */
    void (*place)(int width, int height, int scale);

    /* Start-up, in order. A refresh begins at `wake`, and must not change a sound panel. */
    uint32_t (*begin_reset)(void);
    uint32_t (*end_reset)(void);
    uint32_t (*wake)(void);
    uint32_t (*set_up)(void);
    /* Blackens more of the memory round the canvas, and returns whether all of it is done. */
    bool (*clear_margins)(int budget);
    /* Shows the memory at a brightness of 0 (blank) to 255, if the panel can dim. */
    uint32_t (*light)(int level);
    /* Of a blank panel. NULL if that already draws as little as it can. */
    uint32_t (*sleep)(void);
    /* Of a lit panel. NULL if the family has no way to ask. */
    wee_health (*health)(void);

    /* Takes the 16 colours that windows are sent in from now on. NULL for one colour. */
    void (*use_palette)(const uint16_t *palette);
    /* Before a frame is planned, may move the picture on the glass, and the shown frame with it.
     * Returns how many rows that moved up. NULL if the family cannot. */
    int (*scroll)(const wee_frames *frames);
    /* Calls wee_plan_make with the controller's costs. */
    void (*plan)(wee_plan *plan, const wee_frames *frames);
    /* The microseconds before the first of a frame's remaining windows should go. May be NULL. */
    uint32_t (*wait_for)(const wee_window *windows, int count);
    /* Sends more of the job, and returns whether all of it is out. */
    bool (*send)(wee_job *job, int budget);
} wee_driver;

extern const wee_driver wee_tft_driver, wee_oled_driver;

#endif
