/* The TFT family on SPI: ST7735, ST7789 and ILI9341. */
#include <string.h>

#include "../gfx/canvas.h"
#include "driver.h"
#include "link.h"

enum {
    SOFT_RESET = 0x01,
    SLEEP_OUT = 0x11,
    NORMAL_MODE = 0x13,
    INVERSION_OFF = 0x20,
    INVERSION_ON = 0x21,
    DISPLAY_ON = 0x29,
    SET_COLUMNS = 0x2A,
    SET_ROWS = 0x2B,
    WRITE_MEMORY = 0x2C,
    SET_ORIENTATION = 0x36,
    SET_PIXEL_FORMAT = 0x3A,
};

enum { MIRROR_ROWS = 0x80, MIRROR_COLUMNS = 0x40, SWAP_AXES = 0x20, BGR = 0x08, RGB565 = 0x55 };

enum { RESET_PULSE_US = 100, SETTLE_US = 120000, BUFFER_PIXELS = WEE_TRANSFER_MAX / 2 };

typedef struct controller {
    uint16_t memory_width, memory_height; /* the most that any module has */
    uint8_t upright;                      /* the orientation for rotation 0 */
    uint32_t wake_us;
    uint8_t rate_command, rate_size, rate[3]; /* the fastest refresh */
} controller;

static const controller controllers[] = {
    [WEE_ST7735] = {132, 162, MIRROR_ROWS | MIRROR_COLUMNS, SETTLE_US, 0xB1, 3, {0x00, 0x06, 0x03}},
    [WEE_ST7789] = {240, 320, MIRROR_ROWS | MIRROR_COLUMNS, 5000, 0xC6, 1, {0x00}},
    [WEE_ILI9341] = {240, 320, MIRROR_COLUMNS, 5000, 0xB1, 2, {0x00, 0x10}},
};

/* One direction of the controller's address space. */
typedef struct axis {
    int size;                  /* of the memory */
    int start, length;         /* of the glass */
    int held_first, held_last; /* what the controller was last told; -1 if unknown */
} axis;

static struct {
    const wee_panel *panel;
    const wee_display_config *config;
    uint8_t orientation;
    axis x, y;
    int next_row; /* where the write in progress has got to, or -1 if a command has ended it */
    int margin, margin_sent;
    bool on; /* since it was last set up */
    int axis_cost, command_cost;
    wee_costs costs;
    uint16_t colors[WEE_COLORS]; /* high byte first in memory */
} tft;

/* ---- Commands ---- */

static void command(uint8_t code, const uint8_t *arguments, int count) {
    tft.next_row = -1;
    wee_wire.buffer.bytes[0] = code;
    wee_link_send(false, 1);
    if (count > 0) {
        memcpy(wee_wire.buffer.bytes, arguments, (size_t)count);
        wee_link_send(true, count);
    }
}

static void set_range(uint8_t code, axis *along, int first, int last) {
    if (first == along->held_first && last == along->held_last && !tft.config->no_window_cache) {
        return;
    }
    along->held_first = first;
    along->held_last = last;
    const uint8_t range[] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8),
                             (uint8_t)last};
    command(code, range, sizeof range);
}

/* In memory coordinates. The rows are left open to the end of the memory, as a write may stop
 * early: so windows of any height share an address, and one straight below needs none. */
static void begin_write(int left, int top, int right, int bottom) {
    bool runs_on = top == tft.next_row && left == tft.x.held_first && right - 1 == tft.x.held_last;
    if (!runs_on || tft.config->no_window_cache) {
        set_range(SET_COLUMNS, &tft.x, left, right - 1);
        set_range(SET_ROWS, &tft.y, top, wee_max(bottom, tft.y.start + tft.y.length) - 1);
        command(WRITE_MEMORY, NULL, 0);
    }
    tft.next_row = bottom <= tft.y.held_last ? bottom : -1;
}

static int address_cost(wee_window previous, wee_window next) {
    if (tft.config->no_window_cache) {
        return tft.costs.address_max;
    }
    bool same_columns = wee_same_columns(previous, next);
    if (same_columns && next.top == previous.bottom) {
        return wee_wire.transfer_cost;
    }
    int axes = !same_columns + (next.top != previous.top);
    return axes * tft.axis_cost + tft.command_cost + wee_wire.transfer_cost;
}

/* ---- Opening ---- */

static const char *check(const wee_panel *panel, const wee_display_config *config) {
    const controller *chip = &controllers[panel->controller];
    if (config->clock_hz != 0 && (config->clock_hz < 100000 || config->clock_hz > 80000000)) {
        return "an SPI clock is from 100000 to 80000000 Hz";
    }
    if (config->offset_x < -panel->glass_x || config->offset_y < -panel->glass_y ||
        config->offset_x > chip->memory_width - panel->width - panel->glass_x ||
        config->offset_y > chip->memory_height - panel->height - panel->glass_y) {
        return "the offset puts the picture outside this panel's memory";
    }
    return NULL;
}

/* Mirroring spans the memory and not the glass, so it moves the glass within it. */
static axis make_axis(int size, int start, int length, bool mirrored) {
    return (axis){
        .size = size, .start = mirrored ? size - start - length : start, .length = length};
}

static void find_geometry(const wee_panel *panel, const wee_display_config *config) {
    static const uint8_t turns[] = {0, SWAP_AXES | MIRROR_COLUMNS, MIRROR_ROWS | MIRROR_COLUMNS,
                                    SWAP_AXES | MIRROR_ROWS};
    const controller *chip = &controllers[panel->controller];
    int orientation = turns[config->rotation / 90] ^ chip->upright;
    int x = panel->glass_x + config->offset_x;
    int y = panel->glass_y + config->offset_y;
    /* Offsets that overrun the usual memory mean a module with the controller's largest. */
    bool usual =
        x + panel->width <= panel->memory_width && y + panel->height <= panel->memory_height;
    axis columns = make_axis(usual ? panel->memory_width : chip->memory_width, x, panel->width,
                             orientation & MIRROR_COLUMNS);
    axis rows = make_axis(usual ? panel->memory_height : chip->memory_height, y, panel->height,
                          orientation & MIRROR_ROWS);
    tft.x = orientation & SWAP_AXES ? rows : columns;
    tft.y = orientation & SWAP_AXES ? columns : rows;
    tft.orientation = (uint8_t)(orientation | (panel->bgr != config->swap_red_blue ? BGR : 0));
}

static void set_pin(int pin, wee_pin_mode mode) {
    if (pin != WEE_NO_PIN) {
        wee_board_pin_set(pin, mode);
    }
}

static int open_panel(const wee_panel *panel, const wee_display_config *config) {
    const wee_display_pins *pins = &config->pins;
    tft.panel = panel;
    tft.config = config;
    find_geometry(panel, config);
    wee_bus bus = {.kind = WEE_BUS_SPI,
                   .hz = config->clock_hz,
                   .clock_pin = pins->sck,
                   .data_pin = pins->mosi,
                   .dc_pin = pins->dc,
                   .spi_mode = panel->spi_mode_3 != config->swap_spi_mode ? 3 : 0};
    int result = wee_link_open(bus, 0);
    if (result == WEE_ERROR_INVALID) {
        return result;
    }
    if (pins->backlight != WEE_NO_PIN) {
        wee_board_pwm(pins->backlight, 0, 0);
    }
    tft.command_cost = wee_wire.transfer_cost + wee_wire.byte_cost;
    tft.axis_cost = tft.command_cost + wee_wire.transfer_cost + 4 * wee_wire.byte_cost;
    tft.costs = (wee_costs){
        .cell = 2 * wee_wire.byte_cost * panel->scale * panel->scale,
        .address = address_cost,
        .address_max = 2 * tft.axis_cost + tft.command_cost + wee_wire.transfer_cost,
        .open_bottom = true,
    };
    return result;
}

static void close_panel(void) {
    set_pin(tft.config->pins.cs, WEE_PIN_UNUSED);
    set_pin(tft.config->pins.rst, WEE_PIN_UNUSED);
    set_pin(tft.config->pins.backlight, WEE_PIN_UNUSED);
}

/* ---- Start-up ---- */

/* Chip select stays low, as some modules forget their window when it rises. A pulse realigns the
 * controller's bit counter, which a loose clock wire may have upset. */
static void reselect(void) {
    set_pin(tft.config->pins.cs, WEE_PIN_HIGH);
    set_pin(tft.config->pins.cs, WEE_PIN_LOW);
}

static void set_up(const controller *chip) {
    const uint8_t format = RGB565;
    command(chip->rate_command, chip->rate, chip->rate_size);
    command(SET_PIXEL_FORMAT, &format, 1);
    command(SET_ORIENTATION, &tft.orientation, 1);
    command(tft.panel->inverted != tft.config->invert ? INVERSION_ON : INVERSION_OFF, NULL, 0);
    command(NORMAL_MODE, NULL, 0);
    tft.x.held_first = tft.y.held_first = -1;
    tft.margin = tft.margin_sent = 0;
    tft.on = false;
}

static uint32_t start(wee_step step) {
    const controller *chip = &controllers[tft.panel->controller];
    int reset_pin = tft.config->pins.rst;
    switch (step) {
    case WEE_STEP_BEGIN_RESET:
        set_pin(tft.config->pins.cs, WEE_PIN_HIGH);
        set_pin(reset_pin, WEE_PIN_LOW);
        /* With no pin, the panel may still be busy with its power-on or an earlier command. */
        return reset_pin == WEE_NO_PIN ? SETTLE_US : RESET_PULSE_US;
    case WEE_STEP_END_RESET:
        set_pin(reset_pin, WEE_PIN_HIGH);
        if (reset_pin == WEE_NO_PIN) {
            reselect();
            command(SOFT_RESET, NULL, 0);
        }
        return SETTLE_US;
    case WEE_STEP_WAKE:
        reselect();
        command(SLEEP_OUT, NULL, 0);
        return chip->wake_us;
    default:
        set_up(chip);
        return 0;
    }
}

/* How many of `left` pixels go in the next transfer. */
static int pixels_to_send(int left, int budget) {
    int affordable = wee_max(budget, 0) / (2 * wee_wire.byte_cost) + 1;
    return wee_min(left, wee_min(affordable, BUFFER_PIXELS));
}

static bool clear_margins(int budget) {
    const int top = tft.y.start;
    const int bottom = top + tft.y.length;
    const struct {
        int left, top, right, bottom;
    } margins[] = {{0, 0, tft.x.size, top},
                   {0, top, tft.x.start, bottom},
                   {tft.x.start + tft.x.length, top, tft.x.size, bottom},
                   {0, bottom, tft.x.size, tft.y.size}},
      margin = margins[tft.margin];
    int area = (margin.right - margin.left) * (margin.bottom - margin.top);
    int count = pixels_to_send(area - tft.margin_sent, budget);
    if (count > 0) {
        if (tft.margin_sent == 0) {
            tft.next_row = -1;
            begin_write(margin.left, margin.top, margin.right, margin.bottom);
        }
        memset(wee_wire.buffer.bytes, 0, 2 * (size_t)count);
        wee_link_send(true, 2 * count);
    }
    tft.margin_sent += count;
    if (tft.margin_sent == area) {
        tft.margin++;
        tft.margin_sent = 0;
    }
    return tft.margin == 4;
}

/* The display is never switched off, as most glass then turns white. */
static uint32_t light(int level) {
    enum { BACKLIGHT_HZ = 5000 };
    int pin = tft.config->pins.backlight;
    if (!tft.on) {
        command(DISPLAY_ON, NULL, 0);
        tft.on = true;
    }
    if (pin != WEE_NO_PIN) {
        wee_board_pwm(pin, BACKLIGHT_HZ, level * WEE_DUTY_FULL / UINT8_MAX);
    }
    return 0;
}

/* ---- Frames ---- */

static void use_palette(const uint16_t *palette) {
    for (int color = 0; color < WEE_COLORS; color++) {
        const uint8_t bytes[] = {(uint8_t)(palette[color] >> 8), (uint8_t)palette[color]};
        memcpy(&tft.colors[color], bytes, sizeof bytes);
    }
}

static void plan(wee_plan *batch) {
    wee_plan_make(batch, &tft.costs);
}

/* Glass pixels `x` to `x + count` of one row of the canvas. */
static void encode(uint16_t *out, const uint32_t *row, int x, int count) {
    const int shift = tft.panel->scale - 1; /* the scale is 1 or 2 */
    for (const uint16_t *end = out + count; out < end; out++, x++) {
        unsigned column = (unsigned)x >> shift;
        *out = tft.colors[row[column / 8] << column % 8 * 4 >> 28];
    }
}

/* `job->sent` counts pixels of the glass. */
static bool send(wee_job *job, int budget) {
    const int scale = tft.panel->scale;
    const int stride = wee_canvas_get()->stride;
    const int left = job->window.left * scale;
    const int top = job->window.top * scale;
    const int width = job->window.right * scale - left;
    const int height = job->window.bottom * scale - top;
    if (job->sent == 0) {
        begin_write(tft.x.start + left, tft.y.start + top, tft.x.start + left + width,
                    tft.y.start + top + height);
    }
    const int count = pixels_to_send(width * height - job->sent, budget);
    int x = job->sent % width;
    for (int y = top + job->sent / width, done = 0; done < count; y++, x = 0) {
        int run = wee_min(width - x, count - done);
        uint16_t *out = wee_wire.buffer.pairs + done;
        if (scale == 2 && y % 2 == 1 && done >= width) {
            memcpy(out, out - width, sizeof *out * (size_t)run); /* a doubled row */
        } else {
            encode(out, job->frame + (scale == 2 ? y / 2 : y) * stride, left + x, run);
        }
        done += run;
    }
    wee_link_send(true, 2 * count);
    job->sent += count;
    return job->sent == width * height;
}

const wee_driver wee_tft_driver = {
    .check = check,
    .open = open_panel,
    .close = close_panel,
    .start = start,
    .clear_margins = clear_margins,
    .light = light,
    .use_palette = use_palette,
    .plan = plan,
    .send = send,
};
