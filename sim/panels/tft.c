/* The ST7735, ST7789, ILI9341 and ILI9342, from the bytes on their wires. */
#include "sim/panels/tft_state.h"

enum { FORMAT_12_BIT = 3, FORMAT_16_BIT = 5, FORMAT_18_BIT = 6, FORMAT_BITS = 7 };
enum { LCMCTRL_XBGR = 0x20 };
enum { SHORT_WAIT_US = 5000, LONG_WAIT_US = 120000 };

uint32_t sim_tft_memory[SIM_GLASS_PIXELS_MAX + SIM_ROW_BLOCK];
sim_tft_state sim_tft_now;

static sim_tft_state *const tft = &sim_tft_now;

static bool first_complaint(void) {
    bool is_first = !tft->complained;
    tft->complained = true;
    return is_first;
}

static void reset_registers(uint8_t madctl, uint8_t format) {
    const sim_module *module = tft->module;
    *tft = (sim_tft_state){
        .module = module,
        .madctl = madctl,
        .format = format,
        .line_ns = sim_tft_line_ns(module->controller, is_ilitek(tft->module) ? 0x1B : 0x0F),
        .lines = module->memory_height + (is_ilitek(tft->module) ? 4 : 24),
        .window = {{0, module->memory_width - 1}, {0, module->memory_height - 1}},
    };
}

void sim_tft_power_on(const sim_hardware *hardware) {
    tft->module = hardware->module;
    reset_registers(0, FORMAT_18_BIT);
    int count = tft->module->memory_width * tft->module->memory_height;
    for (int i = 0; i < count; i++) {
        sim_tft_memory[i] = sim_panel_noise();
    }
}

/* ---- Pixels ---- */

static bool is_across(int axis) {
    return (axis == X) != ((tft->madctl & MADCTL_MV) != 0);
}

static int axis_length(int axis) {
    return is_across(axis) ? tft->module->memory_width : tft->module->memory_height;
}

static bool window_fits(int axis) {
    return tft->window[axis].first <= tft->window[axis].last &&
           tft->window[axis].last < axis_length(axis);
}

static void check_window(int axis) {
    if (!window_fits(axis)) {
        sim_violate(SIM_BAD_WINDOW, "%s %d to %d, and memory has %d",
                    axis == X ? "columns" : "rows", tft->window[axis].first, tft->window[axis].last,
                    axis_length(axis));
    }
}

/* Where a place along an axis lies in memory, as its share of a pixel's index. */
static inline int offset_of(int axis, int place) {
    bool across = is_across(axis);
    /* An ILI9342's glass alone runs the same way as its columns. */
    bool is_reversed = across
                           ? !(tft->madctl & MADCTL_MX) != (tft->module->controller == SIM_ILI9342)
                           : tft->madctl & MADCTL_MY;
    place = is_reversed ? axis_length(axis) - 1 - place : place;
    return across ? place : place * tft->module->memory_width;
}

/* Takes two bytes for each pixel, the high one first. Those beyond memory are lost. */
static void store_pixels(const uint8_t *rgb565, int count) {
    const range columns = tft->window[X], rows = tft->window[Y];
    const int width = axis_length(X), height = axis_length(Y);
    const int origin = offset_of(X, 0) + offset_of(Y, 0);
    const int x_step = offset_of(X, 1) - offset_of(X, 0),
              y_step = offset_of(Y, 1) - offset_of(Y, 0);
    int x = tft->at[X], y = tft->at[Y];
    while (count > 0) {
        if (tft->wrapped && first_complaint()) {
            sim_violate(SIM_OVERFLOW, "more pixels than the window holds");
        }
        int to_end = x < columns.last ? columns.last - x + 1 : 1;
        int run = count < to_end ? count : to_end;
        int room = y < height ? width - x : 0;
        int index = origin + x * x_step + y * y_step;
        for (int i = 0; i < count && i < to_end && i < room; i++, index += x_step) {
            sim_tft_memory[index] =
                SIM_MARKS << MARKS_SHIFT | (uint16_t)(rgb565[2 * i] << 8 | rgb565[2 * i + 1]);
        }
        rgb565 += 2 * run;
        count -= run;
        x = run < to_end ? x + run : columns.first;
        if (run == to_end && y++ >= rows.last) {
            y = rows.first;
            tft->wrapped = true;
        }
    }
    tft->at[X] = x;
    tft->at[Y] = y;
}

static uint16_t to_rgb565(uint32_t bits) {
    if (tft->format == FORMAT_12_BIT) {
        uint32_t top = (bits & 0xF00) << 4 | (bits & 0x0F0) << 3 | (bits & 0x00F) << 1;
        return (uint16_t)(top | (top >> 4 & 0x0861));
    }
    if (tft->format == FORMAT_18_BIT) {
        return (uint16_t)((bits >> 8 & 0xF800) | (bits >> 5 & 0x07E0) | (bits >> 3 & 0x001F));
    }
    return (uint16_t)bits;
}

static void take_pixels(const uint8_t *bytes, size_t count) {
    size_t taken = 0;
    if (tft->format == FORMAT_16_BIT && tft->bit_count == 0) {
        store_pixels(bytes, (int)(count / 2));
        taken = count / 2 * 2;
    }
    int size = tft->format == FORMAT_12_BIT ? 12 : tft->format == FORMAT_16_BIT ? 16 : 24;
    for (; taken < count; taken++) {
        tft->bits = tft->bits << 8 | bytes[taken];
        tft->bit_count += 8;
        if (tft->bit_count >= size) {
            tft->bit_count -= size;
            uint16_t color = to_rgb565(tft->bits >> tft->bit_count);
            store_pixels((const uint8_t[]){(uint8_t)(color >> 8), (uint8_t)color}, 1);
        }
    }
}

static void begin_write(void) {
    for (int axis = X; axis < AXES; axis++) {
        check_window(axis);
        tft->at[axis] = tft->window[axis].first;
    }
    tft->writing = tft->may_continue = true;
    tft->wrapped = false;
}

/* ---- Arguments ---- */

static int argument_word(int index) {
    return tft->arguments[2 * index] << 8 | tft->arguments[2 * index + 1];
}

static void set_format(uint8_t colmod) {
    uint8_t format = colmod & FORMAT_BITS;
    bool has_12_bit = !is_ilitek(tft->module);
    if (format == FORMAT_16_BIT || format == FORMAT_18_BIT ||
        (format == FORMAT_12_BIT && has_12_bit)) {
        tft->format = format;
    } else {
        sim_violate(SIM_BAD_ARGUMENT, "pixel format %02x", colmod);
    }
}

static void set_scroll_area(void) {
    int rows = argument_word(0) + argument_word(1) + argument_word(2);
    if (rows != tft->module->memory_height) {
        sim_violate(SIM_BAD_ARGUMENT, "scroll areas of %d rows in all", rows);
        return;
    }
    if (tft->scroll_top != argument_word(0) || tft->scroll_rows != argument_word(1)) {
        tft->scroll_top = tft->scroll_start = argument_word(0);
        tft->scroll_rows = argument_word(1);
    }
}

static void set_scroll_start(int row) {
    if (tft->scroll_rows == 0) {
        tft->scroll_top = 0;
        tft->scroll_rows = tft->module->memory_height;
    }
    if (row < tft->scroll_top || row >= tft->scroll_top + tft->scroll_rows) {
        sim_violate(SIM_BAD_ARGUMENT, "scroll start %d is outside the scrolling area", row);
        return;
    }
    tft->scroll_start = row;
}

static void use_arguments(void) {
    int axis = tft->command == TFT_CASET ? X : Y;
    switch (tft->command) {
    case TFT_CASET:
    case TFT_RASET:
        tft->window[axis] = (range){argument_word(0), argument_word(1)};
        tft->may_continue = false;
        check_window(axis);
        break;
    case TFT_MADCTL:
        tft->madctl = tft->arguments[0];
        break;
    case TFT_COLMOD:
        set_format(tft->arguments[0]);
        break;
    case TFT_VSCRDEF:
        set_scroll_area();
        break;
    case TFT_VSCSAD:
        set_scroll_start(argument_word(0));
        break;
    case TFT_FRCTRL2:
    case TFT_FRMCTR1:
        if (tft->command == (is_ilitek(tft->module) ? TFT_FRMCTR1 : TFT_FRCTRL2)) {
            tft->line_ns =
                sim_tft_line_ns(tft->module->controller, tft->arguments[tft->wanted - 1]);
        }
        break;
    case TFT_LCMCTRL:
        tft->swaps_bgr =
            tft->module->controller == SIM_ST7789 && !(tft->arguments[0] & LCMCTRL_XBGR);
        break;
    default:
        break;
    }
}

static void take_argument(uint8_t byte) {
    if (tft->received < tft->wanted) {
        tft->arguments[tft->received++] = byte;
        if (tft->received == tft->wanted) {
            use_arguments();
        }
    } else if (first_complaint()) {
        sim_violate(SIM_STRAY_DATA, "more data than command %02x takes", tft->command);
    }
}

/* ---- Commands ---- */

static void end_command(void) {
    if (tft->bit_count != 0) {
        sim_violate(SIM_PARTIAL_PIXEL, "a write ended %d bits into a pixel", tft->bit_count);
    }
    /* Drivers often cut a tuning command short, and the controller does not mind. */
    bool steers_pixels = tft->command == TFT_CASET || tft->command == TFT_RASET ||
                         tft->command == TFT_MADCTL || tft->command == TFT_COLMOD;
    if (steers_pixels && tft->received < tft->wanted) {
        sim_violate(SIM_BAD_ARGUMENT, "command %02x got %d of its %d bytes", tft->command,
                    tft->received, tft->wanted);
    }
    tft->bit_count = tft->received = 0;
    tft->writing = tft->complained = false;
}

static void check_wait(uint8_t command, uint64_t now_us) {
    uint64_t ready_us = command == TFT_SLPOUT  ? tft->may_wake_us
                        : command == TFT_SLPIN ? tft->may_sleep_us
                                               : 0;
    ready_us = ready_us > tft->ready_us ? ready_us : tft->ready_us;
    if (now_us < ready_us) {
        sim_violate(SIM_TOO_SOON, "command %02x is %ld us early after a reset or a change of sleep",
                    command, (long)(ready_us - now_us));
    }
}

static void change_power(uint8_t command, uint64_t now_us) {
    sim_controller controller = tft->module->controller;
    if (command == TFT_SLPOUT && tft->awake) {
        return; /* the data sheets say that it has no effect */
    }
    if (command == TFT_SWRESET) {
        reset_registers(tft->madctl, tft->format);
    }
    tft->awake = command == TFT_SLPOUT;
    tft->ready_us = now_us + (controller == SIM_ST7735 ? LONG_WAIT_US : SHORT_WAIT_US);
    if (command == TFT_SLPOUT) {
        tft->may_sleep_us = now_us + LONG_WAIT_US;
    } else if (command == TFT_SWRESET || is_ilitek(tft->module)) {
        tft->may_wake_us = now_us + LONG_WAIT_US;
    }
}

static void take_command(uint8_t command, uint64_t now_us) {
    end_command();
    check_wait(command, now_us);
    tft->command = command;
    tft->wanted = sim_tft_argument_count(tft->module->controller, command);
    if (tft->wanted == TFT_UNKNOWN) {
        sim_violate(SIM_UNKNOWN_COMMAND, "this controller has no command %02x", command);
        tft->complained = true;
        return;
    }
    switch (command) {
    case TFT_SWRESET:
    case TFT_SLPIN:
    case TFT_SLPOUT:
        change_power(command, now_us);
        break;
    case TFT_NORON:
        tft->scroll_start = tft->scroll_top;
        break;
    case TFT_INVOFF:
    case TFT_INVON:
        tft->inverted = command == TFT_INVON;
        break;
    case TFT_DISPOFF:
        tft->on = false;
        break;
    case TFT_DISPON:
        tft->on = true;
        sim_excuse_panel(false);
        break;
    case TFT_RAMWR:
        begin_write();
        break;
    case TFT_RAMWRC:
        tft->writing = tft->may_continue;
        if (!tft->writing && first_complaint()) {
            sim_violate(SIM_BAD_WINDOW, "command 3c with no 2c since the window was set");
        }
        break;
    default:
        break;
    }
}

void sim_tft_hear(const sim_event *event) {
    if (event->kind == SIM_EVENT_RESET) {
        reset_registers(0, FORMAT_18_BIT);
        tft->ready_us = event->us + SHORT_WAIT_US;
        tft->may_wake_us = event->us + LONG_WAIT_US;
    } else if (event->kind == SIM_EVENT_SPI_COMMAND) {
        for (size_t i = 0; i < event->count; i++) {
            take_command(event->bytes[i], event->us);
        }
    } else if (event->kind == SIM_EVENT_SPI_DATA && tft->writing) {
        take_pixels(event->bytes, event->count);
    } else if (event->kind == SIM_EVENT_SPI_DATA) {
        for (size_t i = 0; i < event->count; i++) {
            take_argument(event->bytes[i]);
        }
    }
}
