#include "display/fixture.h"

#include "gfx/canvas.h"

static uint32_t random_state;

int random_below(int limit) {
    random_state = random_state * 1664525 + 1013904223;
    return (int)((uint64_t)random_state * (uint32_t)limit >> 32);
}

fixture fixture_for(const char *panel, int rotation) {
    const sim_module *module = sim_module_named(panel);
    assert_non_null(module);
    const sim_pins pins = {.sck = 18,
                           .mosi = 23,
                           .dc = 2,
                           .cs = module->no_chip_select ? WEE_NO_PIN : 5,
                           .rst = module->bus == WEE_BUS_SPI ? 4 : WEE_NO_PIN,
                           .backlight = WEE_NO_PIN,
                           .sda = 21,
                           .scl = 22,
                           .buzzer = WEE_NO_PIN};
    return (fixture){{.module = module, .pins = pins, .rotation = rotation},
                     {.panel = panel, .rotation = rotation},
                     .faults = 0};
}

void fixture_begin(const fixture *setup) {
    const sim_pins *pins = &setup->hardware.pins;
    wee_display_config config = setup->config;
    config.pins = (wee_display_pins){pins->sck, pins->mosi,      pins->dc,  pins->cs,
                                     pins->rst, pins->backlight, pins->sda, pins->scl};
    wee_display_close();
    wee_display_set_quiet(false);
    wee_display_set_brightness(255);
    sim_power_on(&setup->hardware);
    for (sim_fault fault = 0; fault < SIM_FAULTS; fault++) {
        sim_set_fault(fault, setup->faults >> fault & 1);
    }
    wee_canvas_reset_palette();
    assert_int_equal(wee_display_open(&config), WEE_OK);
}

void fixture_open(const fixture *setup) {
    fixture_begin(setup);
    wee_rect(0, 0, wee_width(), wee_height(), WEE_RED);
    wee_text(3, 3, "Top left", WEE_CYAN, 0);
    show_and_flush();
}

void fixture_open_settled(const fixture *setup) {
    fixture_open(setup);
    work_for(5 * SECOND);
}

void for_each_mounting(void (*check)(const char *panel, int rotation)) {
    for (int index = 0; wee_panel_at(index); index++) {
        const wee_panel *panel = wee_panel_at(index);
        for (int rotation = 0; rotation < 360; rotation += wee_panel_turn(panel)) {
            check(panel->name, rotation);
        }
    }
}

void scribble(void) {
    for (int shapes = random_below(8); shapes > 0; shapes--) {
        int x = random_below(wee_width() + 8) - 4;
        int y = random_below(wee_height() + 8) - 4;
        int size = 1 + random_below(2 << random_below(7));
        wee_color color = random_below(2) ? random_below(WEE_COLORS) : WEE_BLACK;
        switch (random_below(6)) {
        case 0:
            wee_fill_rect(x, y, size, 1 + random_below(size), color);
            break;
        case 1:
            wee_rect(x, y, 1 + random_below(size), size, color);
            break;
        case 2:
            wee_circle(x, y, size, color);
            break;
        case 3:
            wee_line(x, y, x + size, random_below(wee_height()), color);
            break;
        case 4:
            wee_text(x, y, "weecade 123", color, WEE_CENTER);
            break;
        default:
            for (int dots = size * 4; dots > 0; dots--) {
                x = random_below(wee_width());
                wee_pixel(x, random_below(wee_height()), color);
            }
        }
    }
}

sim_traffic show_and_flush(void) {
    const sim_traffic before = sim_get_traffic();
    wee_display_show();
    wee_display_flush();
    const sim_traffic after = sim_get_traffic();
    return (sim_traffic){after.bytes - before.bytes, after.transfers - before.transfers,
                         after.busy_ns - before.busy_ns};
}

void work_for(int us) {
    const uint64_t end = sim_now_us() + (uint64_t)us;
    while (sim_now_us() < end) {
        bool was_showing = sim_get_glass().showing;
        uint32_t left = (uint32_t)(end - sim_now_us());
        uint32_t wait = wee_display_work(left < TICK_US ? left : TICK_US);
        if (wait > 0 && sim_now_us() < end) {
            sim_advance(wait < end - sim_now_us() ? wait : end - sim_now_us());
        }
        if (!was_showing && sim_get_glass().showing) {
            assert_int_equal(sim_glass_noise(), 0);
        }
    }
}

int animate_for(int us) {
    const uint32_t frames = wee_display_get_status()->frames;
    const uint64_t start = sim_now_us();
    for (int tick = 1; tick <= us / TICK_US; tick++) {
        if (!wee_display_busy()) {
            wee_fill_rect(1, 20, wee_width() - 2, 4, WEE_BLACK);
            wee_fill_rect(1 + (int)(sim_now_us() / TICK_US % 64), 20, 4, 4, WEE_YELLOW);
            wee_display_show();
        }
        work_for(wee_max(0, tick * TICK_US - (int)(sim_now_us() - start)));
    }
    return (int)(wee_display_get_status()->frames - frames);
}

bool glass_is_dark(void) {
    static uint16_t pixels[SIM_GLASS_PIXELS_MAX];
    const sim_glass glass = sim_get_glass();
    sim_glass_read_565(pixels);
    for (int i = 0; i < glass.width * glass.height; i++) {
        if (pixels[i] != 0) {
            return false;
        }
    }
    return true;
}
