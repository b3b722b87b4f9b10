#include "desktop/window/window.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "desktop/base/program.h"
#include "desktop/files/glass.h"
#include "desktop/files/wav_file.h"
#include "desktop/window/controls.h"
#include "desktop/window/face.h"
#include "host/recordings/hands.h"
#include "host/session.h"

enum {
    BAND_ROWS = 8, /* changes are sent to the screen in bands of glass this high */
    BANDS_MAX = 320 / BAND_ROWS,
    START_GLASS_MAX = 768,
    CATCH_UP_MAX_MS = 100, /* after a longer stall the game goes on from where it was */
    STAND_BY_MS = 20,
    SOUND_BLOCK = 512,
    SOUND_LEAD = WEE_SAMPLE_RATE * 30 / 1000, /* samples queued ahead, to ride out jitter */
    SOUND_LAG_MAX = WEE_SAMPLE_RATE * 120 / 1000,
};

static struct {
    SDL_Window *window;
    SDL_Surface *glass; /* as the window has it */
    SDL_AudioDeviceID speaker;
    wee_face face;
    wee_face_layout layout;
    int brightness;
    int refresh_hz;
    uint64_t refreshes;   /* of the screen, from power-on to the last picture */
    uint32_t power_on_ms; /* by SDL's clock */
    bool needs_face;
} view;

bool window_find_display(void) {
    const char *asked = getenv("SDL_VIDEODRIVER");
    if (!asked || !asked[0]) {
        /* Left to itself, SDL falls back on a driver that shows nothing. */
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER,
                                getenv("WAYLAND_DISPLAY") ? "x11,wayland" : "cocoa,x11,kmsdrm",
                                SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        wee_fail("there is no display for a window; try --headless --autoplay --gif run.gif");
        return false;
    }
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        /* A few small rectangles cost less through shared memory than through OpenGL. */
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

static SDL_Point starting_size(void) {
    SDL_Rect screen = {0, 0, 1024, 768};
    SDL_GetDisplayUsableBounds(0, &screen);
    for (int scale = START_GLASS_MAX / wee_max(view.face.width, view.face.height); scale > 1;
         scale--) {
        SDL_Point size = wee_face_size(&view.face, scale, 2);
        if (size.x <= screen.w && size.y <= screen.h * 15 / 16) {
            return size;
        }
    }
    return wee_face_size(&view.face, 1, 1);
}

static void open_speaker(void) {
    SDL_AudioSpec format = {
        .freq = WEE_SAMPLE_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = SOUND_BLOCK};
    /* With no sound card, ALSA and JACK write screenfuls straight to standard error. */
    int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        view.speaker = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    }
    dup2(errors, STDERR_FILENO);
    close(nowhere);
    close(errors);
    if (view.speaker) {
        SDL_PauseAudioDevice(view.speaker, 0);
    } else {
        wee_warn("playing without sound: %s", SDL_GetError());
    }
}

static void note_refresh_rate(void) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(view.window), &mode);
    view.refresh_hz = wee_max(mode.refresh_rate, 60);
}

bool window_open(void) {
    sim_glass glass = sim_get_glass();
    view.face = (wee_face){.panel = sim_get_hardware()->module->name,
                           .width = glass.width,
                           .height = glass.height,
                           .is_oled = !glass.color,
                           .controls = session_controls()};
    SDL_Point size = starting_size(), least = wee_face_size(&view.face, 1, 1);
    view.window = SDL_CreateWindow(wee_program_name(), SDL_WINDOWPOS_CENTERED,
                                   SDL_WINDOWPOS_CENTERED, size.x, size.y, SDL_WINDOW_RESIZABLE);
    view.glass =
        SDL_CreateRGBSurfaceWithFormat(0, glass.width, glass.height, 32, SDL_PIXELFORMAT_RGB888);
    if (!view.window || !view.glass || !SDL_GetWindowSurface(view.window)) {
        wee_fail("cannot open a window: %s", SDL_GetError());
        return false;
    }
    SDL_SetWindowMinimumSize(view.window, least.x, least.y);
    SDL_StopTextInput();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    open_speaker();
    note_refresh_rate();
    view.needs_face = true;
    view.power_on_ms = SDL_GetTicks();
    return true;
}

/* Returns the part of the window that it covers. */
static SDL_Rect enlarge(SDL_Surface *surface, SDL_Rect part) {
    int scale = view.layout.scale;
    SDL_Rect target = {view.layout.glass.x + part.x * scale, view.layout.glass.y + part.y * scale,
                       part.w * scale, part.h * scale};
    SDL_BlitScaled(view.glass, &part, surface, &target);
    return target;
}

/* Copies a band of the picture to view.glass, and returns the part that changed. */
static SDL_Rect take_band(wee_picture picture, int top) {
    SDL_Rect changed = {0};
    for (int y = top; y < top + BAND_ROWS && y < picture.height; y++) {
        const uint32_t *now = picture.pixels + y * picture.width;
        uint32_t *shown =
            (uint32_t *)view.glass->pixels + y * picture.width; /* rows are not padded */
        if (memcmp(now, shown, picture.width * sizeof *now) == 0) {
            continue;
        }
        int left = 0, right = picture.width;
        while (now[left] == shown[left]) {
            left++;
        }
        while (now[right - 1] == shown[right - 1]) {
            right--;
        }
        SDL_UnionRect(&changed, &(SDL_Rect){left, y, right - left, 1}, &changed);
        memcpy(shown, now, picture.width * sizeof *now);
    }
    return changed;
}

/* Light looks brighter than it is, and a panel at its dimmest can still be read. */
static void dim(int brightness) {
    Uint8 level = (Uint8)(255 - (255 - brightness) * (255 - brightness) / 400);
    SDL_SetSurfaceColorMod(view.glass, level, level, level);
    view.needs_face |= brightness != view.brightness;
    view.brightness = brightness;
}

static void show_glass(void) {
    SDL_Surface *surface = SDL_GetWindowSurface(view.window);
    if (!surface) {
        return;
    }
    dim(sim_get_glass().brightness);
    wee_picture picture = wee_glass_picture();
    SDL_Rect changed[BANDS_MAX];
    int count = 0;
    for (int top = 0; top < picture.height; top += BAND_ROWS) {
        SDL_Rect part = take_band(picture, top);
        if (part.w > 0 && !view.needs_face) {
            changed[count++] = enlarge(surface, part);
        }
    }
    if (view.needs_face) {
        view.needs_face = false;
        view.layout = wee_face_draw(surface, &view.face);
        enlarge(surface, (SDL_Rect){0, 0, picture.width, picture.height});
        SDL_UpdateWindowSurface(view.window);
    } else if (count > 0) {
        SDL_UpdateWindowSurfaceRects(view.window, changed, count);
    }
}

void window_show_glass(void) {
    uint64_t refreshes = (uint64_t)wee_system_ticks() * view.refresh_hz / WEE_TICK_HZ;
    if (view.window && refreshes != view.refreshes) {
        view.refreshes = refreshes;
        show_glass();
    }
}

void window_play(const int16_t *samples, size_t count) {
    static const int16_t silence[SOUND_LEAD];
    size_t queued = SDL_GetQueuedAudioSize(view.speaker) / sizeof *samples;
    if (!view.speaker || queued > SOUND_LAG_MAX) {
        return;
    }
    if (queued == 0) {
        SDL_QueueAudio(view.speaker, silence, sizeof silence);
    }
    if (count <= SOUND_LAG_MAX) {
        SDL_QueueAudio(view.speaker, samples, (Uint32)(count * sizeof *samples));
    }
}

static void toggle_full_screen(void) {
    bool is_full = SDL_GetWindowFlags(view.window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(view.window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static bool handle_events(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool is_press = event.type == SDL_KEYDOWN && !event.key.repeat;
        if (event.type == SDL_QUIT || (is_press && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
        if (is_press && event.key.keysym.sym == SDLK_F11) {
            toggle_full_screen();
        }
        if (event.type == SDL_WINDOWEVENT) {
            view.needs_face = true;
            note_refresh_rate();
        }
        window_controls_notice(&event, view.layout.glass);
    }
    return true;
}

/* The keys also show an autopilot or a replay. */
static void show_keys(void) {
    wee_buttons held = hands_input().down & WEE_ANY;
    SDL_Surface *surface = held != view.face.held ? SDL_GetWindowSurface(view.window) : NULL;
    view.face.held = held;
    if (surface && !view.needs_face) {
        SDL_Rect keys = wee_face_draw_keys(surface, &view.face, view.layout);
        if (SDL_IntersectRect(&keys, &surface->clip_rect, &keys)) {
            SDL_UpdateWindowSurfaceRects(view.window, &keys, 1);
        }
    }
}

bool window_wait(void) {
    int32_t ahead = (int32_t)(view.power_on_ms + (uint32_t)(sim_now_us() / 1000) - SDL_GetTicks());
    if (ahead > 0) {
        SDL_Delay(ahead);
    } else if (ahead < -CATCH_UP_MAX_MS) {
        view.power_on_ms -= ahead;
    }
    bool is_open = handle_events();
    show_keys();
    return is_open;
}

bool window_stand_by(void) {
    SDL_Delay(STAND_BY_MS);
    bool is_open = handle_events();
    if (view.needs_face) {
        show_glass();
    }
    return is_open;
}

void window_close(void) {
    SDL_FreeSurface(view.glass);
    SDL_Quit();
}
