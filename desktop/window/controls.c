#include "desktop/window/controls.h"

enum { STICK_THRESHOLD = 12000 };

typedef struct binding {
    int code;
    wee_buttons buttons;
} binding;

static const binding keys[] = {
    {SDLK_LEFT, WEE_LEFT}, {SDLK_a, WEE_LEFT}, {SDLK_RIGHT, WEE_RIGHT}, {SDLK_d, WEE_RIGHT},
    {SDLK_SPACE, WEE_A},   {SDLK_UP, WEE_A},   {SDLK_w, WEE_A},         {SDLK_RETURN, WEE_A},
};

static const binding pad_buttons[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, WEE_LEFT},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, WEE_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, WEE_RIGHT},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, WEE_RIGHT},
    {SDL_CONTROLLER_BUTTON_A, WEE_A},
    {SDL_CONTROLLER_BUTTON_B, WEE_A},
    {SDL_CONTROLLER_BUTTON_START, WEE_LEFT | WEE_RIGHT},
};

/* One for each binding, as two keys can hold the same button. */
static wee_buttons by_key[SDL_arraysize(keys)], by_pad[SDL_arraysize(pad_buttons)], by_stick;
static wee_buttons tapped;

static void change(const binding *bindings, wee_buttons *held, size_t count, int code, bool down) {
    for (size_t i = 0; i < count; i++) {
        if (bindings[i].code == code) {
            held[i] = down ? bindings[i].buttons : 0;
            tapped |= held[i];
        }
    }
}

static wee_buttons joined(const wee_buttons *held, size_t count) {
    wee_buttons buttons = 0;
    for (size_t i = 0; i < count; i++) {
        buttons |= held[i];
    }
    return buttons;
}

void wee_controls_notice(const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        change(keys, by_key, SDL_arraysize(keys), event->key.keysym.sym,
               event->type == SDL_KEYDOWN);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        change(pad_buttons, by_pad, SDL_arraysize(pad_buttons), event->cbutton.button,
               event->type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
            by_stick = (event->caxis.value < -STICK_THRESHOLD ? WEE_LEFT : 0) |
                       (event->caxis.value > STICK_THRESHOLD ? WEE_RIGHT : 0);
        }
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
}

wee_buttons wee_controls_take(void) {
    wee_buttons buttons = tapped | by_stick | joined(by_key, SDL_arraysize(keys)) |
                          joined(by_pad, SDL_arraysize(pad_buttons));
    tapped = 0;
    return buttons;
}
