/* The panel as a person sees it. */
#include <string.h>

#include "sim/panels/scan.h"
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
    if (sim_power_feeds_panel()) {
        glass.showing = sim_panel_model()->is_showing();
        glass.brightness = glass.color ? sim_backlight_level() : sim_oled_contrast();
    }
    return glass;
}

/* Where a row of the unrotated glass lies in the upright picture. */
typedef struct row {
    int y, length;
    int first, step;
} row;

/* Start from {.y = -1}. Returns false past the last. */
static bool next_row(row *at) {
    const sim_module *module = sim_get_hardware()->module;
    if (!module || ++at->y == module->height) {
        return false;
    }
    int rotation = sim_get_hardware()->rotation;
    int width = at->length = module->width;
    at->first = is_on_its_side() ? (width - 1) * module->height + at->y : at->y * width;
    at->step = is_on_its_side() ? -module->height : 1;
    if (rotation >= 180) {
        at->first = width * module->height - 1 - at->first;
        at->step = -at->step;
    }
    return true;
}

static void read_row(const row *at, uint16_t *rgb565) {
    sim_glass glass = sim_get_glass();
    if (glass.color ? glass.brightness > 0 : glass.showing) {
        sim_panel_model()->read_row(at->y, rgb565);
    } else {
        memset(rgb565, 0, (size_t)at->length * sizeof *rgb565);
    }
}

void sim_glass_read_565(uint16_t *pixels) {
    uint16_t colors[SIM_ROW_MAX];
    for (row at = {.y = -1}; next_row(&at);) {
        read_row(&at, colors);
        for (int x = 0; x < at.length; x++) {
            pixels[at.first + x * at.step] = colors[x];
        }
    }
}

static struct {
    uint16_t *pixels;
    uint64_t next_ns;
} scan;

static void scan_line(void) {
    uint16_t colors[SIM_ROW_MAX];
    uint32_t ns;
    const int y = sim_tft_scan_line(colors, &ns);
    row at = {.y = y - 1};
    if (y >= 0 && next_row(&at)) {
        for (int x = 0; x < at.length; x++) {
            scan.pixels[at.first + x * at.step] = colors[x];
        }
    }
    scan.next_ns += ns;
    sim_alarm(scan.next_ns / 1000, scan_line);
}

void sim_scan_into(uint16_t *pixels) {
    sim_glass_read_565(pixels);
    scan.pixels = pixels;
    scan.next_ns = sim_now_us() * 1000;
    scan_line();
}

static uint32_t widen(uint32_t rgb565) {
    uint32_t top = (rgb565 & 0xF800) << 8 | (rgb565 & 0x07E0) << 5 | (rgb565 & 0x001F) << 3;
    return top | (top >> 5 & 0x070007) | (top >> 6 & 0x000300);
}

void sim_glass_read(uint32_t *pixels) {
    uint16_t colors[SIM_ROW_MAX] = {0};
    uint32_t widened[SIM_ROW_MAX] = {0};
    for (row at = {.y = -1}; next_row(&at);) {
        read_row(&at, colors);
        for (int x = 0, length = sim_whole_blocks(at.length); x < length; x++) {
            widened[x] = widen(colors[x]);
        }
        if (at.step == 1) {
            memcpy(pixels + at.first, widened, (size_t)at.length * sizeof *widened);
            continue;
        }
        for (int x = 0; x < at.length; x++) {
            pixels[at.first + x * at.step] = widened[x];
        }
    }
}

void sim_glass_take_sent(uint8_t *sent) {
    uint8_t marks[SIM_ROW_MAX];
    for (row at = {.y = -1}; next_row(&at);) {
        sim_panel_model()->take_marks(at.y, marks, SIM_MARK_SENT);
        for (int x = 0; x < at.length; x++) {
            sent[at.first + x * at.step] = (marks[x] & SIM_MARK_SENT) != 0;
        }
    }
}

int sim_glass_noise(void) {
    uint8_t marks[SIM_ROW_MAX];
    int noise = 0;
    for (row at = {.y = -1}; next_row(&at);) {
        sim_panel_model()->take_marks(at.y, marks, 0);
        for (int x = 0; x < at.length; x++) {
            noise += !(marks[x] & SIM_MARK_WRITTEN);
        }
    }
    return noise;
}
