/* Opening a panel, and laying out the canvas. The rest of weecade_display.h is in states.c. */
#include "../gfx/canvas.h"
#include "delivery.h"
#include "link.h"
#include "states.h"

static struct {
    wee_display_config config;
    const wee_panel *panel; /* the last one opened, or NULL */
    int across, down;       /* its glass, upright */
    bool is_open;
} display;

const char *wee_display_check(const wee_display_config *config) {
    const wee_panel *panel = config ? wee_panel_at(wee_panel_index(config->panel)) : NULL;
    if (!panel) {
        return "no such panel";
    }
    if (!wee_panel_is_built(panel)) {
        return "this firmware was built for OLEDs alone";
    }
    if (config->rotation < 0 || config->rotation > 270 || config->rotation % 90 != 0) {
        return "a rotation is 0, 90, 180 or 270 degrees";
    }
    const char *problem = wee_link_check(panel, config);
    return problem ? problem : panel->driver->check(panel, config);
}

/* A canvas on the glass. Its scale is 0 if it does not fit. */
typedef struct layout {
    int width, height, scale;
} layout;

static layout lay_out(int width, int height) {
    const int scale = display.panel->scale;
    const layout usual = {display.across / scale, display.down / scale, scale};
    if ((width == 0 && height == 0) || (width == usual.width && height == usual.height)) {
        return usual;
    }
    const bool fits =
        width > 0 && height > 0 && wee_canvas_fits(width, height, display.panel->driver->color);
    return (layout){width, height,
                    fits ? wee_min(display.across / width, display.down / height) : 0};
}

static void open_canvas(layout canvas) {
    const wee_driver *driver = display.panel->driver;
    wee_canvas_resize(canvas.width, canvas.height, driver->color);
    if (driver->place) {
        driver->place(canvas.width, canvas.height, canvas.scale);
    }
    wee_delivery_open(driver);
}

int wee_display_open(const wee_display_config *config) {
    if (wee_display_check(config)) {
        return WEE_ERROR_INVALID;
    }
    wee_display_close();
    const wee_panel *panel = wee_panel_at(wee_panel_index(config->panel));
    const bool on_its_side = config->rotation % 180 != 0;
    display.config = *config;
    display.panel = panel;
    display.across = on_its_side ? panel->height : panel->width;
    display.down = on_its_side ? panel->width : panel->height;
    const int result = panel->driver->open(panel, &display.config);
    display.is_open = result == WEE_OK || result == WEE_ERROR_BUS;
    open_canvas(lay_out(0, 0));
    wee_states_begin(display.is_open ? panel->driver : NULL);
    return display.is_open ? WEE_OK : result;
}

void wee_display_close(void) {
    if (display.is_open) {
        display.panel->driver->close();
        wee_link_close();
        wee_states_begin(NULL);
        display.is_open = false;
    }
}

static int pixel_at(wee_fixed place, int glass_length, int length, int scale) {
    const int margin = (glass_length - length * scale) / 2;
    return wee_clamp((wee_floor(place * glass_length) - margin) / wee_max(scale, 1), 0, length - 1);
}

void wee_display_locate(wee_fixed across, wee_fixed down, int *x, int *y) {
    if (!display.panel) {
        *x = *y = 0;
        return;
    }
    const layout canvas = lay_out(wee_width(), wee_height() + wee_canvas_reserved());
    *x = pixel_at(across, display.across, canvas.width, canvas.scale);
    *y = pixel_at(down, display.down, canvas.height, canvas.scale);
}

bool wee_display_fits(int width, int height) {
    return display.panel && lay_out(width, height).scale > 0;
}

bool wee_display_fit(int width, int height) {
    if (!wee_display_fits(width, height)) {
        return false;
    }
    const layout canvas = lay_out(width, height);
    if (!display.panel->driver->place) {
        wee_canvas_inset(canvas.width, canvas.height);
    } else if (canvas.width != wee_canvas_get()->width ||
               canvas.height != wee_canvas_get()->height) {
        open_canvas(canvas);
        wee_states_paint_afresh();
    }
    return true;
}
