#include "sender.h"

#include <string.h>

#include "../gfx/canvas.h"

static struct {
    const wee_driver *driver;
    wee_plan plan;
    int next_window; /* of the plan */
    wee_job job;
    int repaint_row;
    bool job_repaints;
    bool blackout;
    uint16_t palette[WEE_COLORS];      /* of the shown frame */
    uint16_t next_palette[WEE_COLORS]; /* of the drawn one, when it was finished */
} sender;

static void give_palette(void) {
    static const uint16_t black[WEE_COLORS] = {0};
    if (sender.driver->use_palette) {
        sender.driver->use_palette(sender.blackout ? black : sender.palette);
    }
}

static void adopt_palette(void) {
    memcpy(sender.palette, sender.next_palette, sizeof sender.palette);
    give_palette();
}

void wee_sender_open(const wee_driver *driver) {
    sender.driver = driver;
    sender.job.frame = wee_canvas_frame(WEE_FRAME_SHOWN);
    sender.plan.previous = (wee_window){0};
    wee_sender_take_frame();
    wee_sender_drop_frame();
}

void wee_sender_take_frame(void) {
    memcpy(sender.next_palette, wee_canvas_get()->palette, sizeof sender.next_palette);
    sender.plan.end_row = 0;
}

static void resend_changed_colors(void) {
    bool changed = false;
    for (int color = 0; color < WEE_COLORS && sender.driver->use_palette; color++) {
        if (sender.palette[color] != sender.next_palette[color]) {
            wee_plan_resend_color(color);
            changed = true;
        }
    }
    if (changed) {
        adopt_palette();
    }
}

bool wee_sender_has_changes(void) {
    wee_plan *plan = &sender.plan;
    if (sender.next_window == plan->count && plan->end_row < wee_canvas_get()->rows) {
        if (plan->end_row == 0) {
            resend_changed_colors();
        }
        plan->first_row = plan->end_row;
        sender.driver->plan(plan);
        wee_plan_commit(plan);
        sender.next_window = 0;
    }
    return sender.next_window < plan->count;
}

/* Returns whether the window is all out. */
static bool send_window(wee_window window, bool is_last, int budget) {
    sender.job.window = window;
    sender.job.is_last = is_last;
    if (!sender.driver->send(&sender.job, budget)) {
        return false;
    }
    sender.plan.previous = window;
    sender.job.sent = 0;
    return true;
}

void wee_sender_send_changes(int budget) {
    bool is_last = sender.next_window == sender.plan.count - 1;
    sender.job_repaints = false;
    if (send_window(sender.plan.windows[sender.next_window], is_last, budget)) {
        sender.next_window++;
    }
}

void wee_sender_drop_frame(void) {
    const wee_canvas *canvas = wee_canvas_get();
    memcpy(wee_canvas_frame(WEE_FRAME_SHOWN), wee_canvas_frame(WEE_FRAME_DRAWN),
           sizeof(uint32_t) * (size_t)(canvas->rows * canvas->stride));
    adopt_palette();
    sender.job.sent = sender.plan.count = sender.next_window = 0;
}

void wee_sender_begin_repaint(bool blackout) {
    sender.blackout = blackout;
    give_palette();
    sender.repaint_row = 0;
    sender.job.sent = 0;
}

bool wee_sender_repaint(int budget) {
    const wee_canvas *canvas = wee_canvas_get();
    const int top = sender.repaint_row;
    /* A row at a time holds up no frame, and suits every addressing mode. */
    wee_window strip = {0, (uint8_t)top, (uint8_t)canvas->width, (uint8_t)(top + 1)};
    sender.job_repaints = true;
    if (send_window(strip, true, budget)) {
        sender.repaint_row++;
    }
    return sender.repaint_row == canvas->rows;
}

bool wee_sender_in_repaint_row(void) {
    return sender.job.sent != 0 && sender.job_repaints;
}
