/* The picture of a game's own menu. */
#include "../paint.h"
#include "text.h"

/* A pointer on each side of the chosen line shows in any colours, and on a one-colour panel. */
static void draw_pointers(int x, int y, int letters, wee_typeface face, wee_color color) {
    int reach = letters * face.advance / 2 + 2 * face.scale;
    int half = face.rows * face.scale / 2 - face.scale / 2 - (face.small ? 0 : face.scale);
    int middle = wee_offset(y, face.rows * face.scale / 2);
    for (int side = -1; side <= 1; side += 2) {
        int tip = wee_offset(x, side * (reach + (side < 0)));
        int back = wee_offset(tip, side * half);
        wee_fill_triangle(tip, middle, back, wee_offset(middle, -half), back,
                          wee_offset(middle, half), color);
    }
}

wee_menu_lines wee_draw_menu_lines(wee_box box, const char *choices, int selected, const char *hint,
                                   wee_color color, wee_style style) {
    int count = 0;
    for (const char *text = choices; text && *text; text = wee_first_line(text).next) {
        count++;
    }
    style = (style & ~(wee_style)WEE_ALIGN_RIGHT) | WEE_CENTER;
    wee_typeface face = wee_typeface_of(style);
    int between = face.line_pitch - face.rows * face.scale;
    int room = wee_max(wee_offset(box.height, between), face.line_pitch);
    wee_typeface small = wee_typeface_of(WEE_SMALL);
    int x = wee_offset(box.x, box.width / 2);
    if (hint && count > 0 && (room - small.line_pitch) / face.line_pitch >= count &&
        wee_text_width(hint, WEE_SMALL) <= box.width) {
        room -= small.line_pitch;
        wee_text(x, wee_offset(box.y, box.height - small.rows), hint, color,
                 WEE_SMALL | WEE_CENTER);
    }
    int shown = wee_min(count, room / face.line_pitch);
    int first = wee_clamp(wee_offset(selected, -shown / 2), 0, count - shown);
    int y = wee_offset(box.y, (room - shown * face.line_pitch) / 2);
    const wee_menu_lines lines = {{wee_screen_x(box.x), wee_screen_y(wee_offset(y, -between / 2)),
                                   box.width, shown * face.line_pitch},
                                  face.line_pitch,
                                  first,
                                  count};
    for (int i = 0; i < first + shown; i++) {
        wee_text_line line = wee_first_line(choices);
        choices = line.next;
        if (i < first) {
            continue;
        }
        wee_draw_line(x, y, &line, color, style);
        if (i == selected) {
            draw_pointers(x, y, line.letters, face, color);
        }
        y = wee_offset(y, face.line_pitch);
    }
    return lines;
}
