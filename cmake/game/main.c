#include "weecade_desktop.h"
#include "weecade_system.h"

#include "game_list.h"

int main(int argc, char **argv) {
    static const wee_game *const games[] = {GAME_LIST};
    return wee_desktop_main(argc, argv, games);
}
