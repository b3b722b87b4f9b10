#include "probe.h"

#include "../../display/panels.h"
#include "../../runtime/serial.h"

enum { PROBE_HZ = 100000 };

static void open_bus(const wee_probe *probe) {
    wee_board_bus_open(&(wee_bus){.kind = WEE_BUS_I2C,
                                  .hz = PROBE_HZ,
                                  .clock_pin = probe->scl,
                                  .data_pin = probe->sda,
                                  .dc_pin = WEE_NO_PIN});
}

static void close_bus(void) {
    wee_board_bus_open(&(wee_bus){.kind = WEE_BUS_I2C});
}

static bool lines_are_free(const wee_probe *probe) {
    wee_board_pin_set(probe->sda, WEE_PIN_PULL_UP);
    wee_board_pin_set(probe->scl, WEE_PIN_PULL_UP);
    bool both_high = wee_board_pin_read(probe->sda) && wee_board_pin_read(probe->scl);
    wee_board_pin_set(probe->sda, WEE_PIN_UNUSED);
    wee_board_pin_set(probe->scl, WEE_PIN_UNUSED);
    return both_high;
}

/* A button that holds SDA low looks like an acknowledgement. So an answer counts only if the lines
 * are free after it, and twice, which a bouncing contact will not manage. */
static bool answers(const wee_probe *probe, int address) {
    for (int time = 0; time < 2; time++) {
        open_bus(probe);
        int result = wee_board_i2c_write(address, NULL, 0);
        close_bus();
        if (result < 0 || !lines_are_free(probe)) {
            return false;
        }
    }
    return true;
}

static const char *identify(const wee_probe *probe) {
    open_bus(probe);
    bool is_sh1106 = probe->identify && wee_oled_is_sh1106(probe->address);
    close_bus();
    return is_sh1106 ? "sh1106" : "ssd1306";
}

void wee_probe_oled(wee_probe *probe) {
    probe->panel = NULL;
    /* Opening the bus frees an OLED that a restart left in mid-byte. */
    open_bus(probe);
    close_bus();
    if (!lines_are_free(probe)) {
        WEE_LOG("OLED on SDA %d, SCL %d: a line is held low", probe->sda, probe->scl);
        return;
    }
    int first = probe->address ? probe->address : WEE_OLED_ADDRESS;
    int last = probe->address ? probe->address : WEE_OLED_ADDRESS + 1;
    for (int address = first; address <= last && !probe->panel; address++) {
        if (answers(probe, address)) {
            probe->address = address;
            probe->panel = identify(probe);
        }
        WEE_LOG("OLED on SDA %d, SCL %d at 0x%02x: %s", probe->sda, probe->scl, (unsigned)address,
                probe->panel ? "found" : "no answer");
    }
}
