/* A panel's life, as the table of states that docs/inside/display.md draws. */
#include "states.h"

#include "../gfx/canvas.h"
#include "delivery.h"
#include "link.h"
#include "timer.h"

enum {
    RETRY_US = 200000,  /* between tries of a panel that does not answer */
    HEALTH_US = 400000, /* between status reads */
    DEAF_US = 2000000,  /* a cold panel may hear nothing for this long */
    /* The gap between refreshes doubles from the first of these to the second. */
    FIRST_REFRESH_US = 600000,
    REFRESH_US = 5000000,
    FRESH_US = 50000, /* a panel lit this lately needs no refresh */
    GUARD_US = 5000,  /* a panel that was awake all along is ready for frames this soon */
    FULL_BRIGHTNESS = 255,
};

typedef enum state {
    CLOSED,
    RESETTING,
    RELEASING,
    WAKING,
    SETTING_UP,
    CLEARING,
    PAINTING,
    LIGHTING,
    RUNNING,
    WAKING_AGAIN,
    SETTING_UP_AGAIN,
    CLEARING_AGAIN,
    PAINTING_AGAIN,
    ASLEEP,
    LOST,
} state;

static struct {
    const wee_driver *driver;
    wee_display_status status;

    state state;
    wee_timer wait; /* before the state's next step */
    int budget;     /* for this step, in cycles of the bus */
    bool has_frame; /* that is not yet on the glass */
    bool step_owed; /* the state has had no step since the last frame */

    struct {
        int dimming; /* below full brightness, so that it starts as 0 */
        bool quiet, asleep;
    } wanted;
    struct {
        int level;
        bool blacked_out;
        bool self_checks; /* it says when it has lost power, so it needs no refreshes */
        bool was_lost;    /* and is not yet brought back */
        bool may_be_deaf; /* it was last woken so early that it needs a refresh, even in play */
    } glass;
    wee_timer health, refresh, deafness;
    uint32_t refresh_us;
} display;

static uint32_t sooner(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static int wanted_level(void) {
    return display.wanted.asleep ? 0 : FULL_BRIGHTNESS - display.wanted.dimming;
}

/* A panel that cannot dim is blanked by painting it black. */
static bool needs_blackout(void) {
    return wanted_level() == 0 && !display.status.can_dim;
}

static bool is_as_bright_as_wanted(void) {
    return display.glass.level == wanted_level() && display.glass.blacked_out == needs_blackout();
}

static void begin_painting(void) {
    display.glass.blacked_out = needs_blackout();
    wee_delivery_begin_repaint(display.glass.blacked_out);
}

static uint32_t set_light(void) {
    display.glass.level = wanted_level();
    return display.driver->light(display.glass.level);
}

/* ---- The steps. Each returns whether its state is over. ---- */

static bool then_wait(uint32_t us) {
    display.wait = wee_timer_for(us);
    return true;
}

static bool begin_reset(void) {
    return then_wait(display.driver->begin_reset());
}

static bool end_reset(void) {
    return then_wait(display.driver->end_reset());
}

static bool wake(void) {
    display.glass.may_be_deaf = wee_time_left(&display.deafness) > 0;
    return then_wait(display.driver->wake());
}

static bool set_up(void) {
    begin_painting();
    then_wait(display.driver->set_up());
    display.status.answering = true;
    display.refresh = wee_timer_for(display.refresh_us);
    display.refresh_us = sooner(2 * display.refresh_us, REFRESH_US);
    return true;
}

static bool clear(void) {
    return display.driver->clear_margins(display.budget);
}

/* The glass is lit only here, straight after the whole of it was painted. */
static bool paint(void) {
    return wee_delivery_repaint(display.budget) && then_wait(set_light());
}

static bool finish_start_up(void) {
    display.status.recoveries += display.glass.was_lost;
    display.status.started = true;
    display.glass.was_lost = false;
    display.health.length = 0;
    display.refresh.since = wee_board_micros();
    return true;
}

static bool retry(void) {
    wee_link_retry();
    return true;
}

static bool stay(void) {
    return false;
}

static bool is_wanted_awake(void) {
    return !display.wanted.asleep;
}

static bool is_lit(void) {
    return display.glass.level > 0;
}

static uint32_t until_health(void) {
    return is_lit() && display.driver->health ? wee_time_left(&display.health) : WEE_DISPLAY_IDLE;
}

static uint32_t until_refresh(void) {
    const bool is_wanted = display.wanted.quiet || display.glass.may_be_deaf;
    const bool may = is_wanted && is_lit() && !display.glass.self_checks;
    return may ? wee_time_left(&display.refresh) : WEE_DISPLAY_IDLE;
}

static state check_health(void) {
    const wee_health health = display.driver->health();
    display.glass.self_checks = health != WEE_HEALTH_UNKNOWN;
    display.glass.was_lost = health == WEE_HEALTH_DARK;
    display.health = wee_timer_for(HEALTH_US);
    return display.glass.was_lost ? WAKING : RUNNING;
}

static state change_light(void) {
    /* An OLED that lost power while it was blank would light up with noise. */
    if (!is_lit() && display.driver->health) {
        return WAKING;
    }
    if (display.glass.blacked_out != needs_blackout()) {
        begin_painting();
        return PAINTING;
    }
    set_light();
    return RUNNING;
}

/* The one step that has more than one way out. */
static bool look_after(void) {
    if (!is_as_bright_as_wanted()) {
        display.state = change_light();
    } else if (display.wanted.asleep) {
        then_wait(display.driver->sleep ? display.driver->sleep() : 0);
        display.state = ASLEEP;
    } else if (until_health() == 0) {
        display.state = check_health();
    } else if (until_refresh() == 0) {
        display.state = WAKING_AGAIN;
    }
    return false;
}

/* clang-format off */
static const struct row {
    enum { WAIT, SEND, DROP } frames; /* what becomes of a frame that is shown in this state */
    state next;
    bool (*step)(void);
} states[] = {
    [CLOSED]           = {DROP, CLOSED,           stay},
    [RESETTING]        = {WAIT, RELEASING,        begin_reset},
    [RELEASING]        = {WAIT, WAKING,           end_reset},
    [WAKING]           = {WAIT, SETTING_UP,       wake},
    [SETTING_UP]       = {WAIT, CLEARING,         set_up},
    [CLEARING]         = {WAIT, PAINTING,         clear},
    [PAINTING]         = {WAIT, LIGHTING,         paint},
    [LIGHTING]         = {WAIT, RUNNING,          finish_start_up},
    [RUNNING]          = {SEND, RUNNING,          look_after},
    [WAKING_AGAIN]     = {SEND, SETTING_UP_AGAIN, wake},
    [SETTING_UP_AGAIN] = {SEND, CLEARING_AGAIN,   set_up},
    [CLEARING_AGAIN]   = {SEND, PAINTING_AGAIN,   clear},
    [PAINTING_AGAIN]   = {SEND, RUNNING,          paint},
    [ASLEEP]           = {DROP, WAKING,           is_wanted_awake},
    [LOST]             = {DROP, RESETTING,        retry},
};
/* clang-format on */

/* ---- Frames and steps in turn. These return the microseconds until there is more to do. ---- */

static uint32_t until_step(void) {
    const uint32_t wait = wee_time_left(&display.wait);
    if (display.state == CLOSED || (display.state == ASLEEP && display.wanted.asleep)) {
        return WEE_DISPLAY_IDLE;
    }
    const bool settled =
        display.state == RUNNING && is_as_bright_as_wanted() && !display.wanted.asleep;
    if (!settled || wait > 0) {
        return wait;
    }
    const uint32_t health = until_health();
    return sooner(health, until_refresh());
}

static uint32_t until_frame(void) {
    if (!display.has_frame || states[display.state].frames != SEND ||
        wee_delivery_in_repaint_row()) {
        return WEE_DISPLAY_IDLE;
    }
    wee_timer guard = {display.wait.since, sooner(display.wait.length, GUARD_US)};
    const uint32_t guarded = wee_time_left(&guard);
    return guarded > 0 ? guarded : wee_delivery_wait();
}

static void drop_frame(void) {
    if (wee_display_busy()) {
        wee_delivery_drop_frame();
        display.has_frame = false;
    }
}

static void continue_frame(void) {
    display.step_owed = false;
    if (wee_delivery_has_changes() && wee_delivery_wait() == 0) {
        wee_delivery_send_changes(display.budget);
    }
    if (!wee_delivery_has_changes()) {
        display.status.frames += !wee_link_failed();
        display.has_frame = false;
        display.step_owed = true;
    }
}

static void take_step(void) {
    const struct row *row = &states[display.state];
    display.step_owed = false;
    if (row->step()) {
        display.state = row->next;
    }
}

static void lose_panel(void) {
    display.status.bus_errors++;
    display.status.answering = false;
    display.status.started = true;
    display.glass.was_lost = true;
    display.state = LOST;
    then_wait(RETRY_US);
    wee_delivery_drop_frame();
    display.has_frame = false;
}

/* Steps go in the gaps between frames. Where there was no gap, one goes before the next frame. */
static uint32_t take_turn(void) {
    const uint32_t step = until_step();
    const uint32_t frame = until_frame();
    if (step == 0 && (frame > 0 || display.step_owed)) {
        take_step();
    } else if (frame == 0) {
        continue_frame();
    }
    if (wee_link_failed() && display.state != LOST && display.state != CLOSED) {
        lose_panel();
    }
    if (states[display.state].frames == DROP) {
        drop_frame();
    }
    return sooner(step, frame);
}

uint32_t wee_display_work(uint32_t budget_us) {
    const uint32_t frames = display.status.frames;
    wee_timer slice = wee_timer_for(budget_us);
    uint32_t left = budget_us;
    uint32_t wait = 0;
    do {
        display.budget = wee_link_cycles(left);
        wait = take_turn();
        left = wee_time_left(&slice);
    } while (wait == 0 && left > 0 && frames == display.status.frames);
    return wait;
}

void wee_display_flush(void) {
    while (wee_display_work(WEE_DISPLAY_IDLE) == 0 || wee_display_busy()) {
    }
}

void wee_display_show(void) {
    if (display.state == CLOSED) {
        return;
    }
    wee_canvas_spread();
    wee_delivery_take_frame();
    display.has_frame = true;
    if (states[display.state].frames == DROP || !display.status.answering) {
        drop_frame();
    }
}

bool wee_display_busy(void) {
    return display.has_frame;
}

/* ---- For display.c ---- */

void wee_states_begin(const wee_driver *driver) {
    display.driver = driver;
    display.state = driver ? RESETTING : CLOSED;
    display.wait.length = 0;
    display.deafness = wee_timer_for(DEAF_US);
    display.refresh_us = FIRST_REFRESH_US;
    display.has_frame = display.wanted.asleep = false;
    display.glass.was_lost = display.glass.self_checks = false;
    display.status.started = !driver;
    display.status.answering = driver != NULL;
    display.status.can_dim = driver && driver->can_dim();
}

void wee_states_paint_afresh(void) {
    display.has_frame = false;
    if (display.state > SETTING_UP && states[display.state].frames != DROP) {
        display.state = SETTING_UP;
    }
}

/* ---- What the program wants ---- */

void wee_display_set_brightness(int level) {
    display.wanted.dimming = FULL_BRIGHTNESS - wee_clamp(level, 0, FULL_BRIGHTNESS);
}

void wee_display_sleep(void) {
    display.wanted.asleep = true;
    while (states[display.state].frames != DROP) {
        wee_display_work(WEE_DISPLAY_IDLE);
    }
}

void wee_display_wake(void) {
    display.wanted.asleep = false;
}

void wee_display_set_quiet(bool quiet) {
    if (quiet && !display.wanted.quiet && wee_board_micros() - display.refresh.since > FRESH_US) {
        display.refresh.length = 0;
    }
    display.wanted.quiet = quiet;
}

const wee_display_status *wee_display_get_status(void) {
    return &display.status;
}
