#include "weecade_desktop.h"
#include "weecade_system.h"

int main(int argc, char **argv) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
    return wee_desktop_main(argc, argv, games);
}
