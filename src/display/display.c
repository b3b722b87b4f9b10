/* A panel's life: start-up, frames, refreshes and recovery, each a step at a time. */
#include "../gfx/canvas.h"
#include "link.h"
#include "sender.h"

enum {
    RETRY_US = 200000,    /* between tries of a panel that does not answer */
    HEALTH_US = 400000,   /* between status reads */
    REFRESH_US = 5000000, /* between refreshes, while it stays quiet */
    FRESH_US = 50000,     /* a panel set up this lately needs no refresh */
    FULL_BRIGHTNESS = 255,
};

/* Start-up goes through these in order, and so does a refresh, but for CLEARING. */
typedef enum display_phase {
    CLOSED,
    STARTING,
    CLEARING,
    PAINTING,
    LIGHTING,
    RUNNING,
    LOST
} display_phase;

/* A wait that survives the clock's wrap. */
typedef struct timer {
    uint32_t since, length;
} timer;

static struct {
    wee_display_config config;
    const wee_driver *driver;
    display_phase phase;
    wee_step step;
    bool was_reset;    /* since opening */
    bool was_lost;     /* and not yet brought back */
    bool whole;        /* the glass is believed to hold the shown frame, so frames may go out */
    bool busy;         /* with a frame */
    bool self_checks;  /* the panel says when it has lost power, so it needs no refreshes */
    bool chores_first; /* none has had a turn since the last frame */
    bool quiet;
    bool blacked_out;
    int dimming;   /* below full brightness, so that it starts as 0 */
    int lit_level; /* what the panel was last told */
    timer hold;    /* the panel must be left alone */
    timer health, refresh;
    wee_display_status status;
} display;

static timer timer_for(uint32_t length) {
    return (timer){wee_board_micros(), length};
}

static uint32_t time_left(timer *wait) {
    uint32_t passed = wait->length == 0 ? 0 : wee_board_micros() - wait->since;
    if (passed >= wait->length) {
        wait->length = 0;
        return 0;
    }
    return wait->length - passed;
}

static int wanted_level(void) {
    return FULL_BRIGHTNESS - display.dimming;
}

/* A panel that cannot dim is blanked by painting it black. */
static bool needs_blackout(void) {
    return wanted_level() == 0 && !display.status.can_dim;
}

/* ---- Start-up and refresh ---- */

static void begin_set_up(void) {
    display.phase = STARTING;
    display.step = display.was_reset ? WEE_STEP_WAKE : WEE_STEP_BEGIN_RESET;
    display.blacked_out = needs_blackout();
    wee_sender_begin_repaint(display.blacked_out);
}

static void drop_frame(void) {
    if (display.busy) {
        wee_sender_drop_frame();
        display.busy = false;
    }
}

static void lose_panel(void) {
    display.status.bus_errors++;
    display.status.answering = false;
    display.status.started = true;
    display.phase = LOST;
    display.whole = false;
    display.was_lost = true;
    display.hold = timer_for(RETRY_US);
    drop_frame();
}

static void set_light(void) {
    display.lit_level = wanted_level();
    uint32_t until_lit = display.driver->light(display.lit_level);
    display.hold = timer_for(display.whole && display.phase == PAINTING ? 0 : until_lit);
}

static void finish_set_up(void) {
    display.status.recoveries += display.was_lost;
    display.status.started = true;
    display.was_lost = false;
    display.whole = true;
    display.phase = RUNNING;
    display.health = timer_for(0);
    display.refresh = timer_for(REFRESH_US);
}

static void continue_set_up(int budget) {
    switch (display.phase) {
    case LOST:
        wee_link_retry();
        begin_set_up();
        break;
    case STARTING:
        display.hold = timer_for(display.driver->start(display.step++));
        if (display.step == WEE_STEPS && wee_wire.error == WEE_OK) {
            display.was_reset = true;
            display.status.answering = true;
            display.phase = display.whole ? PAINTING : CLEARING;
        }
        break;
    case CLEARING:
        display.phase = display.driver->clear_margins(budget) ? PAINTING : CLEARING;
        break;
    case PAINTING:
        /* The glass is lit only here, straight after the whole of it was painted. */
        if (wee_sender_repaint(budget)) {
            set_light();
            display.phase = LIGHTING;
        }
        break;
    default:
        finish_set_up();
    }
}

static bool may_refresh(void) {
    return display.quiet && !display.self_checks;
}

/* ---- Between frames ---- */

static void check_health(void) {
    wee_health health = display.driver->health();
    display.self_checks = health != WEE_HEALTH_UNKNOWN;
    display.health = timer_for(HEALTH_US);
    if (health == WEE_HEALTH_DARK) {
        display.whole = false;
        display.was_lost = true;
        begin_set_up();
    }
}

static uint32_t look_after_panel(void) {
    /* A panel may have lost power while it was blank, and would then light up with noise. */
    bool waking = display.lit_level == 0 && wanted_level() > 0;
    if (waking || display.blacked_out != needs_blackout()) {
        display.whole = false;
        begin_set_up();
        return 0;
    }
    if (display.lit_level != wanted_level()) {
        set_light();
        return 0;
    }
    if (display.lit_level == 0) {
        return WEE_DISPLAY_IDLE;
    }
    uint32_t until_health = display.driver->health ? time_left(&display.health) : WEE_DISPLAY_IDLE;
    uint32_t until_refresh = may_refresh() ? time_left(&display.refresh) : WEE_DISPLAY_IDLE;
    if (until_health == 0) {
        check_health();
    } else if (until_refresh == 0) {
        begin_set_up();
    }
    return until_health < until_refresh ? until_health : until_refresh;
}

/* ---- One step ---- */

/* These return the microseconds until there is more to do. */

static uint32_t continue_frame(int budget) {
    uint32_t held = time_left(&display.hold);
    if (held == 0 && wee_sender_has_changes()) {
        wee_sender_send_changes(budget);
    }
    if (wee_wire.error == WEE_OK && !wee_sender_has_changes()) {
        display.busy = false;
        display.chores_first = true;
        display.status.frames++;
    }
    return held;
}

static uint32_t continue_chores(int budget) {
    uint32_t held = time_left(&display.hold);
    if (held > 0) {
        return held;
    }
    if (display.phase == RUNNING) {
        return look_after_panel();
    }
    if (display.whole && !display.quiet && !wee_sender_in_repaint_row()) {
        /* The refresh is given up. Nothing was lit, and the next one begins afresh. */
        display.phase = RUNNING;
    } else {
        continue_set_up(budget);
    }
    return 0;
}

/* Chores go in the gaps between frames. Where there was no gap, they go before the next frame. */
static uint32_t take_step(int budget) {
    if (display.busy && display.whole && !display.chores_first && !wee_sender_in_repaint_row()) {
        return continue_frame(budget);
    }
    uint32_t wait = continue_chores(budget);
    bool frame_may_go = display.busy && display.phase == RUNNING;
    display.chores_first &= display.busy && !frame_may_go;
    return frame_may_go ? 0 : wait;
}

uint32_t wee_display_work(uint32_t budget_us) {
    if (display.phase == CLOSED) {
        return WEE_DISPLAY_IDLE;
    }
    const uint32_t frames = display.status.frames;
    timer slice = timer_for(budget_us);
    uint32_t left = budget_us;
    uint32_t wait = 0;
    do {
        wait = take_step(wee_link_cycles(left));
        if (wee_wire.error != WEE_OK && display.phase != LOST) {
            lose_panel();
            return RETRY_US;
        }
        left = time_left(&slice);
    } while (wait == 0 && left > 0 && frames == display.status.frames);
    return wait;
}

void wee_display_flush(void) {
    while (wee_display_work(WEE_DISPLAY_IDLE) == 0 || display.busy) {
    }
}

/* ---- Opening and settings ---- */

static const wee_driver *driver_of(const wee_panel *panel) {
    return panel->bus == WEE_BUS_SPI ? &wee_tft_driver : &wee_oled_driver;
}

const char *wee_display_check(const wee_display_config *config) {
    const wee_panel *panel = config ? wee_panel_at(wee_panel_index(config->panel)) : NULL;
    if (!panel) {
        return "no such panel";
    }
    if (config->rotation < 0 || config->rotation > 270 || config->rotation % 90 != 0) {
        return "a rotation is 0, 90, 180 or 270 degrees";
    }
    return driver_of(panel)->check(panel, config);
}

int wee_display_open(const wee_display_config *config) {
    if (wee_display_check(config)) {
        return WEE_ERROR_INVALID;
    }
    wee_display_close();
    const wee_panel *panel = wee_panel_at(wee_panel_index(config->panel));
    const bool turned = config->rotation % 180 != 0;
    const bool color = panel->bus == WEE_BUS_SPI;
    wee_canvas_open((turned ? panel->height : panel->width) / panel->scale,
                    (turned ? panel->width : panel->height) / panel->scale, color);
    display.config = *config;
    display.config.clock_hz = config->clock_hz != 0 ? config->clock_hz : wee_panel_clock(panel);
    display.driver = driver_of(panel);
    int result = display.driver->open(panel, &display.config);
    if (result != WEE_OK && result != WEE_ERROR_BUS) {
        display.status.started = true;
        return result;
    }
    wee_wire.error = result;
    display.was_reset = display.was_lost = display.whole = display.self_checks = false;
    display.hold = timer_for(0);
    display.status.started = false;
    display.status.answering = true;
    display.status.can_dim = !color || config->pins.backlight != WEE_NO_PIN;
    wee_sender_open(display.driver);
    begin_set_up();
    return WEE_OK;
}

void wee_display_close(void) {
    if (display.phase == CLOSED) {
        return;
    }
    display.driver->close();
    wee_board_bus_open(&(wee_bus){.kind = wee_wire.bus.kind});
    display.phase = CLOSED;
    display.busy = display.status.answering = false;
}

void wee_display_show(void) {
    if (display.phase == CLOSED) {
        return;
    }
    wee_sender_take_frame();
    display.busy = true;
    if (!display.status.answering) {
        drop_frame();
    }
}

bool wee_display_busy(void) {
    return display.busy;
}

void wee_display_set_brightness(int level) {
    display.dimming = FULL_BRIGHTNESS - wee_clamp(level, 0, FULL_BRIGHTNESS);
}

void wee_display_set_quiet(bool quiet) {
    if (quiet && !display.quiet && time_left(&display.refresh) < REFRESH_US - FRESH_US) {
        display.refresh.length = 0;
    }
    display.quiet = quiet;
}

const wee_display_status *wee_display_get_status(void) {
    return &display.status;
}
