/* Chips that fly from a broken brick. Each costs bus time in every frame, so they are few. */
#ifndef WEE_GAMES_BALL_SPARKS_H
#define WEE_GAMES_BALL_SPARKS_H

#include "court.h"

enum { WEE_SPARKS_MAX = 20 };

typedef struct wee_spark {
    wee_fixed x, y, vx, vy;
    int16_t ticks_left, color;
} wee_spark;

typedef struct wee_sparks {
    wee_spark all[WEE_SPARKS_MAX];
} wee_sparks;

/* Throws up to `count` from the pixel x, y: as many as there is room for. */
void wee_sparks_throw(wee_sparks *sparks, int x, int y, wee_color color, int count);

/* The same from the middle of a cell. */
void wee_sparks_from_cell(wee_sparks *sparks, const wee_court *court, int column, int row,
                          wee_color color);

void wee_sparks_update(wee_sparks *sparks);
void wee_sparks_draw(const wee_sparks *sparks);

#endif
