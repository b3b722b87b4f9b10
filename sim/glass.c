/* The panel as a person sees it. */
#include "sim/parts.h"

static bool is_on_its_side(void) {
    return sim_get_hardware()->rotation % 180 != 0;
}

sim_glass sim_get_glass(void) {
    const sim_module *module = sim_get_hardware()->module;
    if (!module) {
        return (sim_glass){0};
    }
    sim_glass glass = {
        .width = is_on_its_side() ? module->height : module->width,
        .height = is_on_its_side() ? module->width : module->height,
        .color = sim_panel_model() == &sim_tft,
    };
    if (!sim_has_fault(SIM_FAULT_PANEL_UNPOWERED)) {
        glass.showing = sim_panel_model()->is_showing();
        glass.brightness = glass.color ? sim_backlight_level() : sim_oled_contrast();
    }
    return glass;
}

/* Walks the upright picture in rows, giving each pixel's place on the unrotated glass. */
typedef struct walk {
    int x, y;
    int step_x, step_y; /* along a row; the next row is a quarter turn clockwise from that */
    int width, left_in_row, count;
} walk;

static walk start_walk(void) {
    sim_glass glass = sim_get_glass();
    walk at = {
        .width = glass.width, .left_in_row = glass.width, .count = glass.width * glass.height};
    switch (sim_get_hardware()->rotation) {
    case 90:
        at.x = glass.height - 1;
        at.step_y = 1;
        break;
    case 180:
        at.x = glass.width - 1;
        at.y = glass.height - 1;
        at.step_x = -1;
        break;
    case 270:
        at.y = glass.width - 1;
        at.step_y = -1;
        break;
    default:
        at.step_x = 1;
    }
    return at;
}

static void step(walk *at) {
    at->x += at->step_x;
    at->y += at->step_y;
    if (--at->left_in_row == 0) {
        at->left_in_row = at->width;
        at->x -= at->step_x * at->width + at->step_y;
        at->y -= at->step_y * at->width - at->step_x;
    }
}

static bool is_unlit(void) {
    sim_glass glass = sim_get_glass();
    return glass.color ? glass.brightness == 0 : !glass.showing;
}

void sim_glass_read_565(uint16_t *pixels) {
    const sim_model *model = sim_panel_model();
    bool unlit = is_unlit();
    walk at = start_walk();
    for (int i = 0; i < at.count; i++, step(&at)) {
        pixels[i] = unlit ? 0 : model->pixel(at.x, at.y);
    }
}

static uint32_t widen(uint32_t rgb565) {
    uint32_t red = rgb565 >> 11;
    uint32_t green = rgb565 >> 5 & 0x3F;
    uint32_t blue = rgb565 & 0x1F;
    return (red << 3 | red >> 2) << 16 | (green << 2 | green >> 4) << 8 | blue << 3 | blue >> 2;
}

void sim_glass_read(uint32_t *pixels) {
    const sim_model *model = sim_panel_model();
    bool unlit = is_unlit();
    walk at = start_walk();
    for (int i = 0; i < at.count; i++, step(&at)) {
        pixels[i] = unlit ? 0 : widen(model->pixel(at.x, at.y));
    }
}

void sim_glass_take_sent(uint8_t *sent) {
    const sim_model *model = sim_panel_model();
    walk at = start_walk();
    for (int i = 0; i < at.count; i++, step(&at)) {
        sent[i] = (model->take_marks(at.x, at.y, SIM_MARK_SENT) & SIM_MARK_SENT) != 0;
    }
}

int sim_glass_noise(void) {
    const sim_model *model = sim_panel_model();
    int noise = 0;
    walk at = start_walk();
    for (int i = 0; i < at.count; i++, step(&at)) {
        noise += !(model->take_marks(at.x, at.y, 0) & SIM_MARK_WRITTEN);
    }
    return noise;
}
