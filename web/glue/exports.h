/* What the page can call; web/src/virtual/machine.ts is the other side.
 *
 * The page makes a new instance of the module for each run and drops it afterwards, so nothing here
 * is ever freed or reset. Empty text stands for "not given". */
#ifndef WEB_GLUE_EXPORTS_H
#define WEB_GLUE_EXPORTS_H

#include "host/buffer.h"
#include "weecade.h"

#pragma GCC visibility push(default)

/* ---- reply.c: calls that give text or bytes leave them in the reply, until the next such call */

void *web_allocate(size_t size);
const void *web_reply_bytes(void);
size_t web_reply_size(void);

/* ---- tables.c: a row of fields, or false past the last row ---- */

bool web_game(int index);   /* name, title, whether it plays level sets, author, instructions */
bool web_panel(int index);  /* name, description, bus, width, height, has CS, has colour */
bool web_chip(int index);   /* name */
bool web_button(int index); /* name, keys */
bool web_wiring(int index); /* name, description, panel, whether it is ready-made */
bool web_wiring_settings(int wiring, int chip); /* its words; false if not made with that chip */
bool web_setting(int index); /* name, scope, is a pin, is a button, bus, then any named values */

/* ---- library.c: what a board that has started can play ---- */

bool web_entry(int index); /* name, title, its game's name */
void web_entry_levels(int index);
void web_open_entry(void); /* name, the buttons that suit it, instructions */

/* ---- pictures.c: pixels as 0xRRGGBB. These use the canvas, so no run may go on after them. */

void web_icon(int entry);
/* False with the reason. The set's bytes must last. With none, it opens the game's own levels. */
bool web_levels_open(int game, const char *set, size_t size);
int web_level_count(void);
void web_level_title(int index);
void web_level_picture(int index); /* nothing, for a game that draws no previews */

/* ---- carts.c: each returns false with the reason ---- */

bool web_check_name(const char *name);                     /* of a new game */
bool web_pack_cart(const uint8_t *module, size_t size);    /* the cart for what the linker gave */
bool web_describe_cart(const uint8_t *bytes, size_t size); /* name, title, author, instructions */

/* ---- run.c ---- */

uint32_t web_checksum(const void *bytes, size_t size);

/* These three return false with the reason. The first may give a warning all the same. */
bool web_load_save(const void *save, size_t size);
bool web_start(const char *chip, const char *board, const char *panel, const char *settings,
               wee_buttons lent_buttons, const char *game, const char *set, size_t set_size,
               int first_level, const void *cart, size_t cart_size, bool is_practice,
               bool may_resume, uint32_t build, uint32_t seed);
bool web_start_replay(const char *text, size_t size, uint32_t seed);

void web_run_us(uint32_t us);
void web_run_ticks(uint32_t ticks);
bool web_is_over(void);
void web_check_replay(void); /* nothing, or why it did not end as it was recorded */

wee_buttons web_buttons(void); /* with those that a touch screen stands in for */
void web_hold(wee_buttons buttons);
void web_point(int x, int y); /* the finger on the screen, which also turns any dial */
void web_lift(void);

void web_setup(void); /* board, panel, rotation, and the length in ticks or 0 */
void web_stats(void);
int web_brightness(void);
void web_glass(void);
void web_take_sent(void);
void web_take_sound(void); /* at 48 kHz */
void web_recording(void);  /* not for a run that was started with `may_resume` */

uint32_t web_flash_writes(void);
void web_save_progress(void);
void web_raise_best(int score);
/* Removes the first release's record of the wires, which its page stored and never heeded. */
void web_drop_old_wires(void);
/* Gives `stored` with all that has changed here since the last call. */
void web_merge_save(const void *stored, size_t size);

/* ---- serial.c ---- */

/* One line of text from the page. It is reused, so that a long transfer takes no more memory. */
char *web_line(size_t size);

/* Types the line at the virtual board, and runs that until it has answered. */
void web_console(void);
void web_take_printed(void); /* all that the board has printed since the last call */

void web_send_begin(const char *kind, const char *name, const char *bytes, size_t size);
void web_send_next(void);    /* the line to write, or nothing while answers are awaited */
void web_send_receive(void); /* takes the line as the board's */
void web_send_timeout(void);
void web_send_state(void); /* state, bytes sent, levels, problem, timeout in ms, and game */

#pragma GCC visibility pop

/* ---- Shared by the glue ---- */

extern const wee_game *const web_games[];

/* Empties the reply and returns it. */
buffer *reply_begin(void);

/* Each field of a row ends with a NUL. NULL is empty text. */
void reply_text(const char *text);
void reply_number(int64_t number);

/* Makes `problem` the reply, and returns whether there was none. */
bool reply_unless(const char *problem);

#endif
