/* Stack: falling blocks. This is what its rules, drawing and autopilot share. */
#ifndef WEE_GAMES_STACK_H
#define WEE_GAMES_STACK_H

#include "weecade.h"

enum {
    STACK_COLUMNS = 10,
    STACK_HIDDEN_ROWS = 2, /* above the well, where pieces appear */
    STACK_ROWS = 20 + STACK_HIDDEN_ROWS,
    STACK_BLOCKS = 4, /* in a piece */
    STACK_QUEUE = 3,
    STACK_LINES_A_LEVEL = 10,
    STACK_LAST_LEVEL = 15,
    STACK_TIMED_TICKS = 120 * WEE_TICK_HZ,
    STACK_CLEAR_TICKS = WEE_MS(300),
    STACK_CHEER_TICKS = WEE_MS(1500),
};

typedef enum stack_shape {
    STACK_NONE,
    STACK_I,
    STACK_O,
    STACK_T,
    STACK_S,
    STACK_Z,
    STACK_J,
    STACK_L,
    STACK_SHAPES = STACK_L
} stack_shape;

/* Each mode's best score is kept in the memory of the same number. */
enum { STACK_MARATHON, STACK_TIMED, STACK_MODES };

typedef struct stack_cell {
    int x, y;
} stack_cell;

typedef struct stack_piece {
    int shape;
    int turns; /* clockwise, 0 to 3 */
    int x, y;  /* of the square that it turns in */
} stack_piece;

/* Each cell holds the shape that left a block there. */
typedef struct stack_well {
    uint8_t cells[STACK_ROWS][STACK_COLUMNS];
} stack_well;

typedef struct stack_state {
    int mode;
    stack_well well;
    stack_piece piece;
    int queue[STACK_QUEUE];
    unsigned dealt;         /* a bit for each shape that has left this bag */
    int held;               /* the shape that is put by, or STACK_NONE */
    bool has_swapped;       /* since this piece appeared */
    wee_fixed fall;         /* the part of a row that is owed to gravity */
    int resting;            /* ticks on the ground */
    int reprieves;          /* moves on the ground that restarted that count */
    int slide, slide_ticks; /* the direction that is held, as -1, 0 or 1, and for how long */
    int lines, level;
    int played; /* ticks */
    int combo;  /* pieces in a row that have cleared a line */
    bool last_was_four;
    uint32_t full_rows;           /* a bit for each that is being cleared */
    int clearing;                 /* ticks to go */
    int cheer_lines, cheer_ticks; /* the last clear, and how long its name stays up */
    int thud;                     /* ticks for which the well still shakes */
} stack_state;

/* ---- pieces.c ---- */

stack_piece wee_stack_new_piece(int shape);
stack_cell wee_stack_block(stack_piece piece, int block);
bool wee_stack_fits(const stack_well *well, stack_piece piece);

/* Each returns false, and leaves the piece alone, if there is no room. */
bool wee_stack_move(const stack_well *well, stack_piece *piece, int x, int y);
bool wee_stack_turn(const stack_well *well, stack_piece *piece);

/* Where the piece would come to rest. */
stack_piece wee_stack_landing(const stack_well *well, stack_piece piece);

/* ---- draw.c, title.c and autopilot.c ---- */

void wee_stack_draw_block(int x, int y, int size, int shape);
void wee_stack_draw_wallpaper(int level);
void wee_stack_draw(const void *state);
void wee_stack_draw_title(const void *state);
wee_buttons wee_stack_autopilot(const void *state);

#endif
