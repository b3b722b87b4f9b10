/* The working of a game's own menu. */
#include "../../gfx/text/text.h"
#include "../input.h"

/* As they were last drawn, which is what a finger aims at. */
static wee_menu_lines seen;

/* A touch on a line chooses it. One above or below the lines steps that way, to reach the rest. */
static wee_intent intent_of_finger(int *selected) {
    wee_box finger = {0, 0, 1, 1};
    wee_input_finger(&finger.x, &finger.y);
    if (!wee_pressed(WEE_TOUCH)) {
        return WEE_INTENT_NONE;
    }
    if (!wee_overlap(finger, seen.box)) {
        return finger.y < seen.box.y ? WEE_INTENT_BACK : WEE_INTENT_NEXT;
    }
    *selected = seen.first + (finger.y - seen.box.y) / seen.pitch;
    return WEE_INTENT_CHOOSE;
}

bool wee_choose(int *selected, int count) {
    static const wee_sound move_sound = {.notes = {{880, 15}}};
    static const wee_sound choose_sound = {.notes = {{1175, 30}, {1760, 45}}};
    if (!selected || count < 1) {
        return false;
    }
    *selected = wee_clamp(*selected, 0, count - 1);
    bool by_finger = seen.count == count && (wee_held(WEE_TOUCH) || wee_released(WEE_TOUCH));
    wee_intent intent = by_finger ? intent_of_finger(selected) : wee_input_intent();
    bool is_only_way_on = count == 1 && intent == WEE_INTENT_NEXT;
    switch (is_only_way_on ? WEE_INTENT_CHOOSE : intent) {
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
    seen = wee_draw_menu_lines(box, choices, selected, hint, color, style);
}
