/* The wires to the panel. Drivers give it commands and data; it frames them for SPI or I2C, knows
 * what that costs, and keeps the first error. Costs are in cycles of the bus clock. */
#ifndef WEE_DISPLAY_LINK_H
#define WEE_DISPLAY_LINK_H

#include "panels.h"
#include "weecade_display.h"

/* On I2C, the byte after the address says whether commands or data follow. With ONE_BYTE, another
 * such byte comes after the next; without it, the rest of the transaction is of that kind. */
enum { WEE_I2C_COMMANDS = 0x00, WEE_I2C_DATA = 0x40, WEE_I2C_ONE_BYTE = 0x80 };

/* ---- Opening ---- */

/* Why the clock or address in `config` cannot work, or NULL. */
const char *wee_link_check(const wee_panel *panel, const wee_display_config *config);

/* After WEE_ERROR_BUS the link is open all the same, and can be tried again. */
int wee_link_open(const wee_panel *panel, const wee_display_config *config, int spi_mode);
void wee_link_close(void);

/* No transfer is tried while there is an error. */
bool wee_link_failed(void);

/* Clears the error, and frees the bus if it was stuck. */
void wee_link_retry(void);

/* Changes between the panel's safe clock and the one that frames go at. */
void wee_link_slow(bool slow);

/* Returns whether there is a reset pin. */
bool wee_link_hold_in_reset(bool held);

/* Raises chip select and lowers it again. */
void wee_link_reselect(void);

/* ---- Sending ---- */

/* Where to write the bytes for the next wee_link_put. On SPI it is aligned to 4. */
void *wee_link_space(void);

/* How many bytes, at least 2, the next put should hold to keep to this budget. */
int wee_link_room(int budget);

/* Sends so many bytes from the space. With `more`, another put follows at once, and the link may
 * hold these back to share its transaction. */
void wee_link_put(bool is_data, int count, bool more);

/* Sends a copy of `bytes`. */
void wee_link_send(bool is_data, const uint8_t *bytes, int count, bool more);

/* Sends what was held back, and waits until the last bit is out. */
void wee_link_finish(void);

/* Straight after commands, reads the controller's status byte. Negative if it gives none. */
int wee_link_read_status(void);

/* Fails the link if the panel could acknowledge, and does not. */
void wee_link_check_presence(void);

/* ---- Costs ---- */

typedef struct wee_link_costs {
    int byte;
    int transfer; /* besides its bytes */
    int framing;  /* bytes that the bus adds to a run of commands or data */
} wee_link_costs;

extern wee_link_costs wee_link_cost;

/* Of a put with `more`. */
int wee_link_put_cost(int count);

/* The cycles of the bus clock in so many microseconds, up to a second's worth. */
int wee_link_cycles(uint32_t us);
int wee_link_us(int cycles);

/* Between these two, puts are only priced. The second returns their cost. */
void wee_link_begin_rehearsal(void);
int wee_link_end_rehearsal(void);

#endif
