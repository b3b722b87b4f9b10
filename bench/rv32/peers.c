/* Times other libraries' methods on one case. weecade draws every tick in no time, and each method
 * takes the newest picture whenever it is ready for one. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/methods.h"
#include "bench/rv32/board.h"
#include "bench/rv32/meter.h"
#include "bench/rv32/play.h"

enum {
    REGISTER_TRANSFER_US = 1,
    COMPARING_INSTRUCTIONS = 4, /* for a word of the canvas: two loads, a branch and a step */
};

const bool board_keeps_time = false;

static const double tick_ns = 1e9 / WEE_TICK_HZ;

static struct peer {
    method_sender sender;
    meter times;
    double drawn_ns, sent_ns;
} peers[METHODS];

static const wee_panel *panel;
static method_bus bus;
static double game_ns;
static int ticks;

/* The fastest that Adafruit's libraries, TFT_eSPI's set-ups or u8g2 use by default. */
static method_bus their_bus(void) {
    if (panel->bus == WEE_BUS_I2C) {
        return (method_bus){400000, BOARD_I2C_TRANSFER_US};
    }
    switch (panel->controller) {
    case WEE_ST7735:
        return (method_bus){80000000 / 3, REGISTER_TRANSFER_US};
    case WEE_SSD1306:
        return (method_bus){8000000, REGISTER_TRANSFER_US};
    case WEE_SH1106:
    case WEE_SSD1309:
        return (method_bus){4000000, REGISTER_TRANSFER_US};
    default:
        return (method_bus){40000000, REGISTER_TRANSFER_US};
    }
}

static method_bus our_bus(void) {
    return (method_bus){wee_panel_clock(panel),
                        panel->bus == WEE_BUS_I2C ? BOARD_I2C_TRANSFER_US : BOARD_SPI_TRANSFER_US};
}

static double later(double a, double b) {
    return a > b ? a : b;
}

static double processor_ns(method which) {
    const wee_canvas *canvas = wee_canvas_get();
    bool compares = which != METHOD_WHOLE && which != METHOD_OBJECTS;
    int instructions = compares ? COMPARING_INSTRUCTIONS * canvas->rows * canvas->stride : 0;
    return game_ns + instructions * 1000.0 / BOARD_MHZ;
}

/* Each is allowed a second buffer, so that it draws while its last frame is still going out. */
static void offer_picture(struct peer *peer, double at_ns) {
    double work_ns = processor_ns(peer->sender.which);
    double start_ns = later(at_ns, later(peer->drawn_ns, peer->sent_ns - work_ns));
    meter_tick(&peer->times, (uint64_t)at_ns);
    if (start_ns < at_ns + tick_ns) {
        meter_frame_drawn(&peer->times, !picture_is_canvas(&peer->sender.glass));
        double bus_ns = 1000 * method_send(&peer->sender);
        peer->drawn_ns = start_ns + work_ns;
        peer->sent_ns = peer->drawn_ns + bus_ns;
        meter_frame_sent(&peer->times, (uint64_t)peer->sent_ns, (uint64_t)bus_ns);
    }
}

/* The canvas now holds the picture of the tick before. */
void watch_tick(void) {
    for (method which = 0; which < METHODS; which++) {
        if (ticks == 0) {
            method_begin(&peers[which].sender, which, panel, bus);
        } else if (method_suits(which, panel)) {
            offer_picture(&peers[which], ticks * tick_ns);
        }
    }
    ticks++;
}

void watch_frame_drawn(void) {
}

void watch_frame_sent(void) {
}

void watch_rest(void) {
}

int main(int count, char **arguments) {
    if (count != 3 + PLAY_ARGUMENTS) {
        puts("usage: peers " PLAY_USAGE " GAME_US their-bus|our-bus");
        return 2;
    }
    panel = play_panel(arguments + 1);
    game_ns = 1000 * strtod(arguments[1 + PLAY_ARGUMENTS], NULL);
    bus = strcmp(arguments[2 + PLAY_ARGUMENTS], "our-bus") == 0 ? our_bus() : their_bus();
    play(arguments + 1);
    for (method which = 0; which < METHODS; which++) {
        meter_print(&peers[which].times, method_names[which]);
    }
    return 0;
}
