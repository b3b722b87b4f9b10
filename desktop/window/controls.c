#include "desktop/window/controls.h"

#include <stdio.h>

#include "host/session.h"
#include "shell/controls/buttons.h"

enum { STICK_THRESHOLD = 12000, KEYS_MAX = 4, KEY_NAME_MAX = 16 };

static const wee_buttons pad_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = WEE_LEFT,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = WEE_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = WEE_RIGHT,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = WEE_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = WEE_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = WEE_DOWN,
    [SDL_CONTROLLER_BUTTON_A] = WEE_A,
    [SDL_CONTROLLER_BUTTON_Y] = WEE_A,
    [SDL_CONTROLLER_BUTTON_B] = WEE_B,
    [SDL_CONTROLLER_BUTTON_X] = WEE_B,
    [SDL_CONTROLLER_BUTTON_START] = WEE_MENU,
};

/* Kept apart, as two things can hold the same button. */
static struct {
    wee_buttons by_key[WEE_BUTTONS][KEYS_MAX];
    wee_buttons by_pad[SDL_CONTROLLER_BUTTON_MAX];
    wee_buttons by_stick[2];
    wee_buttons by_mouse;
} held;

static wee_buttons joined(const wee_buttons *each, size_t count) {
    wee_buttons buttons = 0;
    for (size_t i = 0; i < count; i++) {
        buttons |= each[i];
    }
    return buttons;
}

static wee_buttons all_held(void) {
    wee_buttons buttons = held.by_mouse | joined(held.by_pad, SDL_arraysize(held.by_pad)) |
                          joined(held.by_stick, SDL_arraysize(held.by_stick));
    for (int i = 0; i < WEE_BUTTONS; i++) {
        buttons |= joined(held.by_key[i], KEYS_MAX);
    }
    return buttons;
}

static void see_key(SDL_Keycode code, bool down) {
    for (int i = 0; i < WEE_BUTTONS; i++) {
        const char *names = wee_button_keys(i);
        char name[KEY_NAME_MAX];
        for (int key = 0, used; key < KEYS_MAX && sscanf(names, "%15s%n", name, &used) == 1;
             key++) {
            if (SDL_GetKeyFromName(name) == code) {
                held.by_key[i][key] = down ? wee_button_bit(i) : 0;
            }
            names += used;
        }
    }
}

/* The left stick is a d-pad, and the right one a dial. */
static void see_axis(int axis, int value) {
    if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        bool is_x = axis == SDL_CONTROLLER_AXIS_LEFTX;
        wee_buttons way = value < -STICK_THRESHOLD  ? (is_x ? WEE_LEFT : WEE_UP)
                          : value > STICK_THRESHOLD ? (is_x ? WEE_RIGHT : WEE_DOWN)
                                                    : 0;
        /* With no up, that would count as A, and a thumb that steers is never quite level. */
        held.by_stick[!is_x] = is_x ? way : way & wee_controls();
    } else if (axis == SDL_CONTROLLER_AXIS_RIGHTX &&
               (abs(value) > STICK_THRESHOLD / 2 || wee_pointer(NULL, NULL))) {
        session_turn_dial((value - SDL_JOYSTICK_AXIS_MIN) * WEE_DIAL_MAX / UINT16_MAX);
    }
}

/* The mouse is a dial as it moves across the glass, and a finger while its button is down. */
static void see_mouse(int x, int y, bool down, SDL_Rect glass) {
    if (glass.w == 0) {
        return;
    }
    sim_glass panel = sim_get_glass();
    session_turn_dial((x - glass.x) * WEE_DIAL_MAX / glass.w);
    if (down) {
        session_touch((x - glass.x) * panel.width / glass.w,
                      (y - glass.y) * panel.height / glass.h);
    } else {
        session_end_touch();
    }
}

void window_controls_notice(const SDL_Event *event, SDL_Rect glass) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        see_key(event->key.keysym.sym, event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEMOTION:
        see_mouse(event->motion.x, event->motion.y, event->motion.state & SDL_BUTTON_LMASK, glass);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            see_mouse(event->button.x, event->button.y, event->button.state, glass);
        } else if (event->button.button == SDL_BUTTON_RIGHT) {
            held.by_mouse = event->button.state ? WEE_MENU : 0;
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            held.by_pad[event->cbutton.button] =
                event->type == SDL_CONTROLLERBUTTONDOWN ? pad_buttons[event->cbutton.button] : 0;
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        see_axis(event->caxis.axis, event->caxis.value);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        /* SDL has already released its buttons. */
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    default:
        break;
    }
    session_hold(all_held());
}
