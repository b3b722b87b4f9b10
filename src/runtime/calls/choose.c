/* The working of a game's own menu. */
#include "../../gfx/text/text.h"
#include "../input.h"

bool wee_choose(int *selected, int count) {
    static const wee_sound move_sound = {.notes = {{880, 15}}};
    static const wee_sound choose_sound = {.notes = {{1175, 30}, {1760, 45}}};
    if (!selected || count < 1) {
        return false;
    }
    *selected = wee_clamp(*selected, 0, count - 1);
    switch (wee_input_intent()) {
    case WEE_INTENT_NEXT:
        *selected = (*selected + 1) % count;
        break;
    case WEE_INTENT_BACK:
        *selected = (*selected > 0 ? *selected : count) - 1;
        break;
    case WEE_INTENT_CHOOSE:
        wee_input_hide();
        wee_play(&choose_sound);
        return true;
    default:
        return false;
    }
    wee_play(&move_sound);
    return false;
}

void wee_draw_choices(wee_box box, const char *choices, int selected, wee_color color,
                      wee_style style) {
    const char *hint = wee_input_scheme() == WEE_BY_DPAD ? NULL : wee_menu_hint();
    wee_draw_menu_lines(box, choices, selected, hint, color, style);
}
