#include "idle.h"

#include "../../runtime/input.h"
#include "../../runtime/stage.h"
#include "../hardware/hardware.h"
#include "../hardware/power.h"
#include "../library/keeper.h"
#include "screens.h"
#include "weecade_display.h"

enum {
    IDLE_TICKS = 120 * WEE_TICK_HZ,
    DIM_LEVEL = 8,
    /* Ladders and sticks cannot wake the chip, so it takes a tick between naps to read them. */
    NAP_US = 50000,
    DROWSY_TICKS = WEE_TICK_HZ, /* before the first nap, to keep the game and put the panel out */
    TYPING_TICKS = 10 * WEE_TICK_HZ, /* after an early waking, as a nap can lose typed bytes */
};

static int idle_ticks, ticks_to_nap;
static bool asleep;

void wee_idle_wake(void) {
    idle_ticks = 0;
}

static int awake_level(void) {
    /* Each step looks about as large as the last. */
    static const uint8_t levels[WEE_LEVELS] = {16, 40, 85, 155, 255};
    return levels[wee_hardware_value(WEE_SET_BRIGHTNESS) - 1];
}

static int idle_level(void) {
    if (wee_shown() != &wee_game_screen || wee_current_phase() != WEE_PLAY) {
        return 0;
    }
    return wee_stage_game()->plays_itself && wee_display_get_status()->can_dim ? DIM_LEVEL
                                                                               : awake_level();
}

bool wee_idle_is_blank(void) {
    return idle_ticks == IDLE_TICKS && idle_level() == 0;
}

static bool may_sleep(void) {
    int when = wee_hardware_value(WEE_SET_SLEEP);
    return when == WEE_SLEEP_ALWAYS ||
           (when == WEE_SLEEP_ON_BATTERY && wee_battery_percent() != WEE_NO_BATTERY);
}

/* The battery may run out in its sleep, so the game is paused and kept first. */
static void fall_asleep(void) {
    if (wee_shown() == &wee_game_screen && wee_current_phase() == WEE_PLAY) {
        wee_show(&wee_pause_screen);
    }
    wee_keeper_save();
    WEE_LOG("asleep");
    ticks_to_nap = DROWSY_TICKS;
}

static void nap(void) {
    if (ticks_to_nap > 0) {
        ticks_to_nap--;
    } else if (wee_board_sleep(NAP_US)) {
        ticks_to_nap = TYPING_TICKS;
    }
}

void wee_idle_tick(void) {
    wee_power_tick();
    bool stirred = wee_input_stirred();
    if (idle_ticks == IDLE_TICKS && stirred) {
        wee_input_swallow();
    }
    if (stirred || (idle_level() == awake_level() && !may_sleep())) {
        wee_idle_wake();
    }
    idle_ticks += idle_ticks < IDLE_TICKS;
    bool sleeps = idle_ticks == IDLE_TICKS && (asleep || may_sleep());
    if (sleeps && !asleep) {
        fall_asleep();
    }
    asleep = sleeps;
    wee_display_set_brightness(idle_ticks == IDLE_TICKS ? idle_level() : awake_level());
    wee_hardware_set_asleep(asleep);
    if (asleep) {
        nap();
    }
}
