/* `weecade list`: the names that other commands take. */
#include <stdio.h>

#include "desktop/base/messages.h"
#include "desktop/base/program.h"
#include "display/panels.h"
#include "shell/hardware/wirings.h"

static void print_row(const char *name, const char *description) {
    printf("  %-18s %s\n", name, description);
}

static int list(int argc, char **argv) {
    if (argc > 1) {
        return wee_misuse("list takes no arguments, but was given '%s'", argv[1]);
    }
    puts("Games:");
    for (const wee_game *const *game = wee_program_games(); *game; game++) {
        print_row((*game)->name, (*game)->title ? (*game)->title : (*game)->name);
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
