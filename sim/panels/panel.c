/* What all panels share: the choice of model, the clock limit, and the noise. */
#include "sim/panels/tft_commands.h"
#include "sim/parts.h"

enum { I2C_LIMIT_HZ = 400000 };

/* Set-up is held to one over the data sheet's shortest write cycle. Windows and pixels may go as
 * fast as the widely used libraries send them. */
static const struct limits {
    uint32_t set_up, pixels;
} spi_limits_hz[] = {
    [SIM_ST7735] = {15151515, 32000000},  [SIM_ST7789] = {15151515, 62500000},
    [SIM_ILI9341] = {10000000, 40000000}, [SIM_ILI9342] = {10000000, 40000000},
    [SIM_SSD1306] = {10000000, 10000000}, [SIM_SH1106] = {4000000, 4000000},
    [SIM_SSD1309] = {10000000, 10000000},
};

static struct panel {
    uint32_t hz; /* 0 once it has been found too fast */
    uint32_t noise;
    int replay_address;
    uint64_t replayed_bytes;
} panel;

const sim_model *sim_panel_model(void) {
    const sim_module *module = sim_get_hardware()->module;
    if (!module) {
        return NULL;
    }
    return sim_module_has_color(module) ? &sim_tft : &sim_oled;
}

uint16_t sim_panel_noise(void) {
    panel.noise = panel.noise * 1664525 + 1013904223;
    return (uint16_t)(panel.noise >> 16);
}

void sim_panel_power_on(void) {
    panel = (struct panel){.noise = sim_get_hardware()->entropy + (uint32_t)sim_now_us()};
    if (sim_panel_model()) {
        sim_panel_model()->power_on(sim_get_hardware());
    }
}

static void check_clock(uint32_t limit_hz) {
    if (panel.hz > limit_hz) {
        sim_violate(SIM_CLOCK_TOO_FAST, "%lu Hz, and the limit for this is %lu",
                    (unsigned long)panel.hz, (unsigned long)limit_hz);
        panel.hz = 0;
    }
}

static bool is_set_up(const sim_event *event) {
    const int code = event->kind == SIM_EVENT_SPI_COMMAND && event->count > 0 ? event->bytes[0] : 0;
    return code != TFT_NOP && code != TFT_CASET && code != TFT_RASET && code != TFT_RAMWR &&
           code != TFT_RAMWRC && code != TFT_VSCSAD;
}

void sim_panel_hear(const sim_event *event) {
    const sim_model *model = sim_panel_model();
    if (!model) {
        return;
    }
    if (event->kind == SIM_EVENT_CLOCK) {
        panel.hz = event->hz;
    } else if (event->kind == SIM_EVENT_I2C_WRITE) {
        check_clock(I2C_LIMIT_HZ);
    } else if (event->kind == SIM_EVENT_SPI_COMMAND || event->kind == SIM_EVENT_SPI_DATA) {
        const struct limits *limits = &spi_limits_hz[sim_get_hardware()->module->controller];
        check_clock(is_set_up(event) ? limits->set_up : limits->pixels);
    }
    model->hear(event);
}

/* A trace may also hold the traffic of other devices on the bus. */
static bool is_for_panel(const sim_event *event) {
    if (sim_panel_model() != &sim_oled) {
        return false;
    }
    if (panel.replay_address == 0 && (event->address == 0x3C || event->address == 0x3D)) {
        panel.replay_address = event->address;
    }
    return event->address == panel.replay_address;
}

void sim_replay(const sim_event *event) {
    if (event->us > sim_now_us()) {
        sim_advance(event->us - sim_now_us());
    }
    bool is_read = event->kind == SIM_EVENT_I2C_READ;
    if ((is_read || event->kind == SIM_EVENT_I2C_WRITE) && !is_for_panel(event)) {
        return;
    }
    for (size_t i = 0; is_read && i < event->count; i++) {
        sim_oled_read(); /* it moves an SH1106's column */
    }
    panel.replayed_bytes += event->count;
    sim_panel_hear(event);
}

uint64_t sim_replayed_bytes(void) {
    return panel.replayed_bytes;
}
