#include "touch.h"

#include <stdlib.h>

#include "contact.h"
#include "reading.h"
#include "weecade_display.h"

enum {
    /* Commands. Each leaves the chip asleep between readings, where it signals a touch. */
    READ_ALONG = 0x90,
    READ_Z1 = 0xB0,
    READ_Z2 = 0xC0,
    READ_ACROSS = 0xD0,
    CLOCKS = 24, /* 8 for the command, 1 while it is busy, 12 for the reading and 3 over */

    FULL = 4095,
    LOW_END = 270, /* what a film reads at the edges of the glass */
    HIGH_END = 3800,
    FIRM = 350,
    JITTER = 22,
    LIFT_TICKS = 3, /* a light finger loses contact for a moment as it slides */
};

static struct touch {
    const wee_touch_wiring *wiring; /* NULL for none */
    int across, along;              /* trail the readings by as much as their jitter */
    int ticks_to_lift, still_ticks;
} touch;

static void set_pins(const wee_touch_wiring *pins, bool in_use) {
    wee_board_pin_set(pins->cs, in_use ? WEE_PIN_HIGH : WEE_PIN_UNUSED);
    wee_board_pin_set(pins->sck, in_use ? WEE_PIN_LOW : WEE_PIN_UNUSED);
    wee_board_pin_set(pins->mosi, in_use ? WEE_PIN_LOW : WEE_PIN_UNUSED);
    wee_board_pin_set(pins->miso, in_use ? WEE_PIN_PULL_DOWN : WEE_PIN_UNUSED);
    if (pins->irq != WEE_NO_PIN) {
        /* Watched, so that a touch wakes the board. */
        wee_board_pin_set(pins->irq, in_use ? WEE_PIN_PULL_UP | WEE_PIN_WATCHED : WEE_PIN_UNUSED);
    }
}

static int convert(int command) {
    const wee_touch_wiring *pins = touch.wiring;
    uint32_t out = (uint32_t)command << (CLOCKS - 8);
    uint32_t in = 0;
    for (int bit = CLOCKS - 1; bit >= 0; bit--) {
        wee_board_pin_set(pins->mosi, out >> bit & 1 ? WEE_PIN_HIGH : WEE_PIN_LOW);
        wee_board_pin_set(pins->sck, WEE_PIN_HIGH);
        in = in << 1 | wee_board_pin_read(pins->miso);
        wee_board_pin_set(pins->sck, WEE_PIN_LOW);
    }
    return (int)(in >> 3 & FULL);
}

bool wee_touch_open(const wee_touch_wiring *wiring) {
    bool is_wired = wiring->sck != WEE_NO_PIN && wiring->mosi != WEE_NO_PIN &&
                    wiring->miso != WEE_NO_PIN && wiring->cs != WEE_NO_PIN;
    touch = (struct touch){.wiring = is_wired ? wiring : NULL};
    if (is_wired) {
        set_pins(wiring, true);
        /* Other firmware may have left it awake, and a reset of the chip does not reach it. */
        wee_board_pin_set(wiring->cs, WEE_PIN_LOW);
        convert(READ_Z1);
        wee_board_pin_set(wiring->cs, WEE_PIN_HIGH);
    }
    return is_wired;
}

void wee_touch_close(void) {
    if (touch.wiring) {
        set_pins(touch.wiring, false);
    }
    touch.wiring = NULL;
}

/* With no chip there, both readings are the same, which would pass for the firmest touch. */
static bool is_pressed(void) {
    int z1 = convert(READ_Z1);
    int z2 = convert(READ_Z2);
    return z2 > z1 && FULL + z1 - z2 > FIRM;
}

static int read_axis(int command) {
    convert(command); /* the film takes a reading's time to settle */
    return wee_steady_reading(convert, command, 2 * JITTER).value;
}

/* Readings go astray as a finger lands or lifts, so it must be firm before them and after. */
static bool find_finger(int *across, int *along) {
    if (touch.wiring->irq != WEE_NO_PIN && wee_board_pin_read(touch.wiring->irq)) {
        return false;
    }
    wee_board_pin_set(touch.wiring->cs, WEE_PIN_LOW);
    bool found = is_pressed();
    if (found) {
        *across = read_axis(READ_ACROSS);
        *along = read_axis(READ_ALONG);
        found = is_pressed();
    }
    wee_board_pin_set(touch.wiring->cs, WEE_PIN_HIGH);
    return found;
}

static void follow(int across, int along) {
    int slack = touch.ticks_to_lift > 0 ? JITTER : 0;
    bool has_moved = abs(across - touch.across) + abs(along - touch.along) > 4 * slack;
    touch.across = wee_trail(touch.across, across, slack);
    touch.along = wee_trail(touch.along, along, slack);
    touch.still_ticks = has_moved ? 0 : wee_min(touch.still_ticks + 1, WEE_STUCK_TICKS);
    touch.ticks_to_lift = LIFT_TICKS;
}

static wee_fixed place(int reading, bool backwards) {
    return (backwards ? HIGH_END - reading : reading - LOW_END) * WEE_ONE / (HIGH_END - LOW_END);
}

static void place_finger(wee_input *input) {
    const wee_touch_wiring *film = touch.wiring;
    /* Each axis of the unrotated panel, and whether its readings fall as its pixels rise. */
    int u = film->swap_axes ? touch.along : touch.across;
    int v = film->swap_axes ? touch.across : touch.along;
    bool turned_over = film->rotation >= 180;
    bool u_falls = !film->mirror_x != turned_over;
    bool v_falls = film->mirror_y != turned_over;
    bool sideways = film->rotation % 180 != 0;
    wee_display_locate(sideways ? place(v, v_falls) : place(u, u_falls),
                       sideways ? place(u, !u_falls) : place(v, v_falls), &input->x, &input->y);
    input->down |= WEE_TOUCH;
}

void wee_touch_read(wee_input *input) {
    int across;
    int along;
    if (!touch.wiring) {
        return;
    }
    if (find_finger(&across, &along)) {
        follow(across, along);
    } else if (touch.ticks_to_lift > 0) {
        touch.ticks_to_lift--;
    }
    /* What never moves is a case pressing on the film, and not a finger. */
    if (touch.ticks_to_lift > 0 && touch.still_ticks < WEE_STUCK_TICKS) {
        place_finger(input);
    }
}
