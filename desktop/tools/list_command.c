/* `weecade list`: the names that other commands take. */
#include <stdio.h>

#include "desktop/base/messages.h"
#include "desktop/base/program.h"
#include "display/panels.h"
#include "shell/hardware/wirings.h"
#include "shell/library/library.h"
#include "sim/sim.h"

static void print_row(const char *name, const char *description) {
    printf("  %-18s %s\n", name, description);
}

static int list(int argc, char **argv) {
    if (argc > 1) {
        return wee_misuse("list takes no arguments, but was given '%s'", argv[1]);
    }
    sim_power_on(&(sim_hardware){0});
    const char *problem = wee_library_open(&(wee_options){.games = wee_program_games()});
    if (problem) {
        return wee_fail("%s", problem);
    }
    puts("Games:");
    for (int i = 0; i < wee_library_count(); i++) {
        print_row(wee_library_entry(i).name, wee_library_entry(i).title);
    }
    puts("\nBoards:");
    for (int i = 0; wee_wiring_at(i); i++) {
        print_row(wee_wiring_at(i)->name, wee_wiring_at(i)->description);
    }
    puts("\nPanels:");
    for (int i = 0; wee_panel_at(i); i++) {
        print_row(wee_panel_at(i)->name, wee_panel_at(i)->description);
    }
    return WEE_EXIT_OK;
}

const wee_command wee_list_command = {
    .name = "list",
    .arguments = "",
    .summary = "Name the games, boards and panels",
    .help = "Names the games, boards and panels that other commands take.\n",
    .run = list,
};
