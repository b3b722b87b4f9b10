/* An XPT2046 and its resistive film, at the level of the wires. */
#include "sim/controls/models.h"

enum {
    START = 0x80,
    CHANNEL = 0x70,
    Z1 = 0x30,
    Z2 = 0x40,
    SHORT_AXIS = 0x50,
    POWER_BITS = 0x03, /* with either set, the pen's interrupt stays off */
    FULL = 4095,
    LOW_END = 270, /* what the film reads at the edges of the glass */
    HIGH_END = 3800,
    JITTER = 20,
    UNSETTLED = 150, /* the first reading after a change of channel is this far out */
    WILD = 600,      /* and so is one in WILD_ODDS, or any while the finger is landing */
    WILD_ODDS = 100,
    LANDING_US = 500,
    REPLY_BITS = 13, /* a busy clock, then twelve bits */
};

static struct touch {
    bool down;
    int across, along; /* the film's readings under the finger */
    uint64_t landed_us;
    bool clock;
    unsigned command, last_command; /* the first fills from its start bit */
    unsigned reply;
    int reply_bits;
} touch;

static const sim_touch *wiring(void) {
    return &sim_get_hardware()->controls.touch;
}

static bool is_landing(void) {
    return sim_now_us() - touch.landed_us < LANDING_US;
}

static int convert(unsigned channel) {
    if (channel == Z1 || channel == Z2) {
        int force = !touch.down ? 0 : is_landing() ? 60 : 600 + sim_noise(JITTER);
        return channel == Z1 ? force : FULL - force;
    }
    if (!touch.down) {
        return FULL / 2 + sim_noise(FULL / 2);
    }
    bool is_wild = is_landing() || sim_noise(WILD_ODDS / 2) == 0;
    bool has_settled = channel == (touch.last_command & CHANNEL);
    int error = sim_noise(is_wild ? WILD : has_settled ? JITTER : UNSETTLED);
    int value = (channel == SHORT_AXIS ? touch.across : touch.along) + error;
    return value < 0 ? 0 : value > FULL ? FULL : value;
}

static void show_pen(void) {
    sim_hold_pin(wiring()->irq, touch.down && !(touch.last_command & POWER_BITS) ? 0 : SIM_OPEN);
}

static void take_bit(bool bit) {
    touch.command = touch.command << 1 | bit;
    if (touch.command & START) {
        touch.reply = (unsigned)convert(touch.command & CHANNEL);
        touch.reply_bits = REPLY_BITS;
        touch.last_command = touch.command;
        touch.command = 0;
        show_pen();
    }
}

static void give_bit(void) {
    bool bit = touch.reply_bits > 0 && touch.reply >> --touch.reply_bits & 1;
    sim_hold_pin(wiring()->miso, bit ? SIM_SUPPLY_MV : 0);
}

static void see_pin(int pin) {
    const sim_touch *pins = wiring();
    bool selected = sim_pin_duty(pins->cs) == 0;
    if ((pin == pins->miso || pin == pins->irq) && sim_pin_duty(pin) != SIM_OPEN) {
        sim_violate(SIM_SHORT_CIRCUIT, "GPIO %d is driven, and is the touch chip's output", pin);
    } else if (pin == pins->cs && !selected) {
        touch.command = 0;
        touch.reply_bits = 0;
        sim_hold_pin(pins->miso, SIM_OPEN);
    } else if (pin == pins->sck && touch.clock != sim_pin_level(pin)) {
        touch.clock = !touch.clock;
        sim_clock_spend(1000); /* what the three calls of a bit take the chip, all told, is 2 us */
        if (selected && touch.clock) {
            take_bit(sim_pin_level(pins->mosi));
        } else if (selected) {
            give_bit();
        }
    }
}

/* The reading at the middle of a pixel. */
static int reading(int pixel, int pixels, bool backwards) {
    int place = (2 * pixel + 1) * (HIGH_END - LOW_END) / (2 * pixels);
    return backwards ? HIGH_END - place : LOW_END + place;
}

void sim_touch_at(int x, int y) {
    const sim_touch *film = wiring();
    sim_glass glass = sim_get_glass();
    if (!film->wired || glass.width == 0) {
        return;
    }
    int rotation = sim_get_hardware()->rotation;
    bool sideways = rotation % 180 != 0;
    /* On the unrotated glass, the film's short axis reads higher to the left. */
    int u = reading(sideways ? y : x, sideways ? glass.height : glass.width,
                    (rotation == 0 || rotation == 270) != film->mirror_x);
    int v = reading(sideways ? x : y, sideways ? glass.width : glass.height,
                    (rotation >= 180) != film->mirror_y);
    touch.across = film->swap_axes ? v : u;
    touch.along = film->swap_axes ? u : v;
    touch.landed_us = touch.down ? touch.landed_us : sim_now_us();
    touch.down = true;
    show_pen();
}

void sim_touch_end(void) {
    touch.down = false;
    if (wiring()->wired) {
        show_pen();
    }
}

void sim_touch_start(void) {
    static const sim_part part = {.pin_changed = see_pin};
    touch = (struct touch){0};
    if (wiring()->wired) {
        sim_rest_pin(wiring()->irq, SIM_SUPPLY_MV);
        sim_attach(&part);
    }
}
