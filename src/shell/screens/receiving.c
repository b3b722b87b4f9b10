#include "receiving.h"

#include <stdio.h>

#include "../../runtime/labels.h"
#include "../../runtime/serial.h"
#include "../library/transfer.h"
#include "screens.h"

enum { SILENCE_TICKS = WEE_MS(10000) };

static struct receiving {
    bool holds_game;
    int silent_ticks;
} receiving;

void wee_receiving_show(void) {
    receiving.silent_ticks = 0;
    if (wee_shown() != &wee_transfer_screen) {
        receiving.holds_game = wee_game_is_shown();
        wee_show(&wee_transfer_screen);
    }
}

void wee_receiving_leave(bool has_news) {
    bool goes_back = receiving.holds_game && (!has_news || wee_current_phase() == WEE_PLAY);
    wee_show(goes_back ? &wee_pause_screen : &wee_launcher_screen);
}

static void tick(void) {
    if (++receiving.silent_ticks >= SILENCE_TICKS) {
        WEE_LOG("the transfer went silent; nothing was replaced");
        wee_receiving_leave(false);
    }
}

static void draw(void) {
    const wee_transfer *transfer = wee_transfer_now();
    char percent[16];
    (void)snprintf(percent, sizeof percent, "%d%%",
                   (int)transfer->received * 100 / wee_max((int)transfer->size, 1));
    const wee_label lines[] = {
        {"RECEIVING", WEE_YELLOW, 0},
        {transfer->name, WEE_GRAY, 0},
        {percent, WEE_WHITE, wee_screen_is_tiny() ? 0 : WEE_DOUBLE},
    };
    wee_clear(WEE_BLACK);
    wee_draw_card(lines, sizeof lines / sizeof *lines);
}

const wee_screen wee_transfer_screen = {
    .name = "receiving", .tick = tick, .draw = draw, .leave = wee_transfer_drop};
