#include "../controls/controls.h"
#include "../hardware/hardware.h"
#include "../hardware/power.h"
#include "../library/library.h"
#include "commands.h"
#include "weecade_display.h"

static void print_hardware(const wee_status *status) {
    const wee_display_status *display = wee_display_get_status();
    wee_buttons stuck = wee_controls_stuck();
    wee_serial_print("chip: %s", wee_board_describe().chip_name);
    wee_serial_print("wiring: %s", status->wiring);
    wee_serial_print("panel: %s", status->panel);
    wee_serial_print("screen: %dx%d%s", wee_width(), wee_height(),
                     display->answering ? "" : ", not answering");
    wee_serial_print("fps: %d", status->frame_rate);
    wee_serial_print("bus-errors: %lu", (unsigned long)display->bus_errors);
    wee_serial_print("stuck: %s", stuck ? wee_control_names(stuck).text : "none");
    wee_serial_print("controls: %s", wee_control_names(wee_controls()).text);
    if (wee_battery_percent() != WEE_NO_BATTERY) {
        wee_serial_print("battery: %d", wee_battery_percent());
    }
    wee_serial_print("reset: %s", wee_board_describe().reset_reason);
}

static void print_game(const wee_status *status) {
    wee_serial_print("game: %s", status->game);
    wee_serial_print("state: %s", status->state);
    wee_serial_print("score: %d", status->score);
    for (const wee_stat *stat = status->stats; stat < status->stats + WEE_STATS_MAX && stat->name;
         stat++) {
        wee_serial_print(stat->is_pair ? "%s: %d %d" : "%s: %d", stat->name, stat->values[0],
                         stat->values[1]);
    }
    int set = wee_library_find(WEE_LEVELS_ENTRY);
    wee_serial_print("levels: %s", set < 0 ? "none" : wee_library_entry(set).title);
}

/* All of it fits in the port's buffer, which is empty when a command begins. */
const char *wee_command_status(const char *arguments) {
    (void)arguments;
    wee_status status = wee_system_status();
    wee_serial_print("version: %s", WEE_VERSION);
    print_hardware(&status);
    print_game(&status);
    return NULL;
}
