#include "delivery.h"

#include <string.h>

#include "../gfx/canvas.h"

static struct {
    const wee_driver *driver;
    wee_frames frames;
    wee_plan plan;
    int next_window; /* of the plan */
    wee_job job;
    int repaint_row;
    bool job_repaints;
    bool blackout;
    uint16_t palette[WEE_COLORS];      /* of the shown frame */
    uint16_t next_palette[WEE_COLORS]; /* of the drawn one, when it was finished */
} delivery;

static void give_palette(void) {
    static const uint16_t black[WEE_COLORS] = {0};
    if (delivery.driver->use_palette) {
        delivery.driver->use_palette(delivery.blackout ? black : delivery.palette);
    }
}

static void adopt_palette(void) {
    memcpy(delivery.palette, delivery.next_palette, sizeof delivery.palette);
    give_palette();
}

void wee_delivery_open(const wee_driver *driver) {
    delivery.driver = driver;
    const wee_canvas *canvas = wee_canvas_get();
    delivery.frames = (wee_frames){.drawn = wee_canvas_frame(WEE_FRAME_DRAWN),
                                   .shown = wee_canvas_frame(WEE_FRAME_SHOWN),
                                   .width = canvas->width,
                                   .rows = canvas->rows,
                                   .stride = canvas->stride,
                                   .color = canvas->color};
    delivery.job.frames = &delivery.frames;
    delivery.plan.previous = (wee_window){0};
    wee_delivery_take_frame();
    wee_delivery_drop_frame();
}

void wee_delivery_take_frame(void) {
    memcpy(delivery.next_palette, wee_canvas_get()->palette, sizeof delivery.next_palette);
    delivery.plan.end_row = 0;
}

static void resend_changed_colors(void) {
    unsigned changed = 0;
    for (int color = 0; color < WEE_COLORS && delivery.frames.color; color++) {
        changed |= (unsigned)(delivery.palette[color] != delivery.next_palette[color]) << color;
    }
    if (changed != 0) {
        wee_frames_resend(&delivery.frames, changed);
        adopt_palette();
    }
}

/* Rows that a repaint has yet to reach move with the picture, and may wrap round to the top. */
static void scroll(void) {
    const int up = delivery.driver->scroll ? delivery.driver->scroll(&delivery.frames) : 0;
    if (up == 0 || delivery.repaint_row == delivery.frames.rows) {
        return;
    }
    delivery.repaint_row = wee_clamp(delivery.repaint_row - up, 0, delivery.frames.rows - 1);
    wee_frames wrapped = delivery.frames;
    wrapped.rows = wee_max(-up, 0);
    wee_frames_resend(&wrapped, UINT16_MAX);
}

bool wee_delivery_has_changes(void) {
    wee_plan *plan = &delivery.plan;
    if (delivery.next_window == plan->count && plan->end_row < delivery.frames.rows) {
        if (plan->end_row == 0) {
            scroll();
            resend_changed_colors();
        }
        plan->first_row = plan->end_row;
        delivery.driver->plan(plan, &delivery.frames);
        wee_plan_commit(plan, &delivery.frames);
        delivery.next_window = 0;
    }
    return delivery.next_window < plan->count;
}

uint32_t wee_delivery_wait(void) {
    const int left = delivery.plan.count - delivery.next_window;
    return delivery.driver->wait_for && left > 0 && delivery.job.sent == 0
               ? delivery.driver->wait_for(delivery.plan.windows + delivery.next_window, left)
               : 0;
}

/* Returns whether the window is all out. */
static bool send_window(wee_window window, bool is_last, int budget) {
    delivery.job.window = window;
    delivery.job.is_last = is_last;
    if (!delivery.driver->send(&delivery.job, budget)) {
        return false;
    }
    delivery.plan.previous = window;
    delivery.job.sent = 0;
    return true;
}

void wee_delivery_send_changes(int budget) {
    bool is_last = delivery.next_window == delivery.plan.count - 1;
    delivery.job_repaints = false;
    if (send_window(delivery.plan.windows[delivery.next_window], is_last, budget)) {
        delivery.next_window++;
    }
}

void wee_delivery_drop_frame(void) {
    const wee_frames *frames = &delivery.frames;
    memcpy(frames->shown, frames->drawn,
           sizeof(uint32_t) * (size_t)(frames->rows * frames->stride));
    adopt_palette();
    delivery.job.sent = delivery.plan.count = delivery.next_window = 0;
}

void wee_delivery_begin_repaint(bool blackout) {
    delivery.blackout = blackout;
    give_palette();
    delivery.repaint_row = 0;
    delivery.job.sent = 0;
}

bool wee_delivery_repaint(int budget) {
    const int top = delivery.repaint_row;
    /* A row at a time holds up no frame, and suits every addressing mode. */
    wee_window strip = {0, (uint8_t)top, (uint8_t)delivery.frames.width, (uint8_t)(top + 1)};
    delivery.job_repaints = true;
    if (send_window(strip, true, budget)) {
        delivery.repaint_row++;
    }
    return delivery.repaint_row == delivery.frames.rows;
}

bool wee_delivery_in_repaint_row(void) {
    return delivery.job.sent != 0 && delivery.job_repaints;
}
