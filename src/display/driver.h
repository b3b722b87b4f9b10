/* What a family of controllers provides: its commands and its costs. Drivers send through link.h,
 * which keeps any error, and never wait. Budgets are in cycles of the bus clock. */
#ifndef WEE_DISPLAY_DRIVER_H
#define WEE_DISPLAY_DRIVER_H

#include "panels.h"
#include "planner.h"
#include "weecade_display.h"

/* A window on its way out. */
typedef struct wee_job {
    wee_window window;
    const uint32_t *frame;
    int sent;     /* the driver's own count; 0 at first */
    bool is_last; /* no window follows at once, so nothing may be held back */
} wee_job;

typedef enum wee_health {
    WEE_HEALTH_UNKNOWN, /* the panel cannot say */
    WEE_HEALTH_GOOD,
    WEE_HEALTH_DARK, /* it lost power, and its set-up with it */
} wee_health;

/* The steps of start-up. A refresh, which must not flicker, begins at WEE_STEP_WAKE. */
typedef enum wee_step {
    WEE_STEP_BEGIN_RESET,
    WEE_STEP_END_RESET,
    WEE_STEP_WAKE,
    WEE_STEP_SET_UP,
    WEE_STEPS
} wee_step;

/* Calls that return uint32_t give the microseconds for which the panel must then be left alone. */
typedef struct wee_driver {
    const char *(*check)(const wee_panel *panel, const wee_display_config *config);
    /* Opens the link and takes the pins. `config` lasts until `close`. After WEE_ERROR_BUS the
     * driver is ready all the same, as the link is tried again. */
    int (*open)(const wee_panel *panel, const wee_display_config *config);
    void (*close)(void); /* while the link is still open */
    uint32_t (*start)(wee_step step);
    /* Blackens more of the memory round the canvas, and returns whether all of it is done. */
    bool (*clear_margins)(int budget);
    /* Shows the memory at a brightness of 0 (blank) to 255, if the panel can dim. */
    uint32_t (*light)(int level);
    /* Of a lit panel. NULL if the family has no way to ask. */
    wee_health (*health)(void);

    /* Takes the 16 colours that windows are sent in from now on. NULL for one colour. */
    void (*use_palette)(const uint16_t *palette);
    /* Calls wee_plan_make with the controller's costs. */
    void (*plan)(wee_plan *plan);
    /* Sends more of the job, and returns whether all of it is out. */
    bool (*send)(wee_job *job, int budget);
} wee_driver;

extern const wee_driver wee_tft_driver, wee_oled_driver;

#endif
