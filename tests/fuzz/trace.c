/* Traces, played to a panel. An input that is no trace is played to it as raw transfers. */
#include "host/trace.h"
#include "fuzz/fuzz.h"

static void replay_raw(const uint8_t *data, size_t size) {
    static const sim_event_kind kinds[] = {SIM_EVENT_SPI_COMMAND, SIM_EVENT_SPI_DATA,
                                           SIM_EVENT_I2C_WRITE, SIM_EVENT_I2C_READ};
    for (size_t at = 0; at < size;) {
        sim_event event = {.kind = kinds[data[at] % 4], .address = 0x3C, .count = data[at] / 4 % 8};
        event.bytes = &data[++at];
        event.count = event.count < size - at ? event.count : size - at;
        sim_replay(&event);
        at += event.count;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const panels[] = {"st7735-80x160-ips", "ssd1306", "st7789-135x240", "sh1106",
                                         "ssd1306-128x32"};
    static uint32_t pixels[SIM_GLASS_PIXELS_MAX];
    const sim_module *module = sim_module_named(panels[size % (sizeof panels / sizeof panels[0])]);
    if (trace_decode((const char *)data, size, module, (int)(size % 4) * 90)) {
        replay_raw(data, size);
    }
    sim_glass_read(pixels);
    return 0;
}
