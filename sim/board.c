/* Power, and the faults that the other parts look out for. */
#include "sim/parts.h"

enum { USUAL_I2C_ADDRESS = 0x3C };

static struct board {
    sim_hardware hardware;
    const char *reset_reason;
    uint32_t restarts;
    bool faults[SIM_FAULTS];
} board;

void sim_power_on(const sim_hardware *hardware) {
    board = (struct board){.hardware = *hardware, .reset_reason = "power-on"};
    if (board.hardware.i2c_address == 0) {
        board.hardware.i2c_address = USUAL_I2C_ADDRESS;
    }
    sim_clock_start();
    sim_report_start();
    sim_pins_start();
    sim_power_start();
    sim_outputs_start();
    sim_controls_start();
    sim_bus_start();
    sim_panel_power_on();
    sim_flash_start();
    sim_serial_start();
}

void sim_restart(const char *reason) {
    board.reset_reason = reason;
    board.restarts++;
    sim_bus_close();
    sim_pins_release();
}

const sim_hardware *sim_get_hardware(void) {
    return &board.hardware;
}

wee_board_info sim_describe(void) {
    wee_board_info info = sim_chip_facts();
    info.reset_reason = board.reset_reason;
    info.entropy = board.hardware.entropy + board.restarts;
    info.build = board.hardware.build;
    return info;
}

static bool loses_panels_bytes(sim_fault fault) {
    return fault == SIM_FAULT_WIRE_PULLED || fault == SIM_FAULT_PANEL_UNPOWERED ||
           fault == SIM_FAULT_SDA_SHORTED || fault == SIM_FAULT_SDA_HELD;
}

void sim_set_fault(sim_fault fault, bool present) {
    if (board.faults[fault] == present) {
        return;
    }
    board.faults[fault] = present;
    if (fault == SIM_FAULT_PANEL_UNPOWERED) {
        sim_panel_power_on();
    }
    if (loses_panels_bytes(fault)) {
        sim_excuse_panel(true);
    }
}

bool sim_has_fault(sim_fault fault) {
    return board.faults[fault];
}
