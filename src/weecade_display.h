/* The canvas, planner and panel drivers, for the arcade and for makers with a loop of their own:
 *
 *     wee_display_open(&config);
 *     for (;;) {
 *         wee_clear(WEE_BLACK);            and any other drawing call of weecade.h
 *         wee_display_show();
 *         wee_display_flush();
 *     }
 */
#ifndef WEECADE_DISPLAY_H
#define WEECADE_DISPLAY_H

#include "weecade.h"
#include "weecade_board.h"

#ifdef __cplusplus
extern "C" {
#endif

/* GPIOs. A panel on I2C uses only `sda` and `scl`, and one on SPI only the rest. `cs`, `rst` and
 * `backlight` may be WEE_NO_PIN. */
typedef struct wee_display_pins {
    int sck, mosi, dc, cs, rst, backlight;
    int sda, scl;
} wee_display_pins;

/* Past `pins`, zero means what the panel usually needs. */
typedef struct wee_display_config {
    const char *panel; /* a name that `weecade list` gives */
    wee_display_pins pins;
    int rotation;           /* 0, 90, 180 or 270 degrees; an OLED can do only 0 and 180 */
    int offset_x, offset_y; /* added to where the glass sits in the panel's memory, unrotated */
    uint32_t clock_hz;
    int i2c_address;           /* 0x3C by default */
    bool swap_red_blue;        /* the other colour order */
    bool invert;               /* the other polarity */
    bool swap_spi_mode;        /* mode 3 for a panel that usually takes 0 */
    bool no_window_cache;      /* send the whole address each time */
    bool page_only;            /* for an SSD1306 that has only page addressing */
    bool ignore_ack;           /* for an OLED on I2C that never acknowledges */
    bool i2c_reset;            /* an OLED on I2C has a reset pin, which is `pins.rst` */
    bool backlight_low;        /* the backlight is lit while its pin is low */
    bool no_scroll;            /* never use the controller's scrolling */
    void (*dimmer)(int level); /* sets a backlight that is not on a pin, from 0 to 255 */
} wee_display_config;

/* Why `config` cannot work, as static text, or NULL if it can. Pins are not checked. */
const char *wee_display_check(const wee_display_config *config);

/* Closes the panel that is open, sizes and clears the canvas, keeps its palette, and begins the new
 * panel's start-up without waiting for it. Returns WEE_OK or a wee_error. A missing panel is no
 * error: it is looked for again until it answers. */
int wee_display_open(const wee_display_config *config);

/* Lets go of the bus and every pin. */
void wee_display_close(void);

/* Whether the open panel can show a canvas of this size. 0 by 0 is its usual one. */
bool wee_display_fits(int width, int height);

/* Changes to a clear canvas of this size, centred at the largest whole scale, unless it already
 * has that size. Returns false, and changes nothing, if it does not fit. */
bool wee_display_fit(int width, int height);

/* The canvas's nearest pixel to a place on the upright glass, which runs from 0 to WEE_ONE each
 * way. Before any panel has been opened, it is 0, 0. */
void wee_display_locate(wee_fixed across, wee_fixed down, int *x, int *y);

/* Hands over the canvas as a finished frame. Do not draw again until the display is not busy. */
void wee_display_show(void);

/* Whether a frame is still going out. Its last SPI transfer, of 0.8 ms at most, ends by itself
 * while the next is drawn. A frame for a panel that does not answer is dropped. */
bool wee_display_busy(void);

#define WEE_DISPLAY_IDLE UINT32_MAX

/* Does one slice of start-up, sending or recovery, of about `budget_us` on the bus at most, and
 * always makes some progress. Returns the microseconds until there is more to do: 0 for at once,
 * or WEE_DISPLAY_IDLE for not until the next frame. */
uint32_t wee_display_work(uint32_t budget_us);

/* Works, and waits where it must, until the frame is on the glass or dropped. */
void wee_display_flush(void);

/* From 0 (blank) to 255, the default. A TFT without a backlight pin is blank or fully lit. */
void wee_display_set_brightness(int level);

/* Blanks the panel and makes it draw as little power as it can, and waits until that is done. */
void wee_display_sleep(void);

/* Begins to wake it. It lights up within 300 ms of work, with the last frame that was shown. */
void wee_display_wake(void);

/* A TFT cannot say that it lost power. While `quiet` is true, it is set up again and repainted
 * between frames: at once, and then every few seconds. Quiet or not, that is also done two or
 * three times in the first five seconds, for a panel that was slow to wake. */
void wee_display_set_quiet(bool quiet);

typedef struct wee_display_status {
    uint32_t frames;     /* completed on the glass, with those that needed nothing sent */
    uint32_t bus_errors; /* failed transfers */
    uint32_t recoveries; /* times that a lost panel was brought back */
    bool started;        /* the first start-up since opening is over, whether or not it worked */
    bool answering;      /* false while an OLED is missing */
    bool can_dim;
} wee_display_status;

/* Kept up to date; the counts run from power-on. */
const wee_display_status *wee_display_get_status(void);

#ifdef __cplusplus
}
#endif

#endif
