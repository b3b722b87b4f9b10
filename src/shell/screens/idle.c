#include "idle.h"

#include "../../runtime/input.h"
#include "../../runtime/stage.h"
#include "../hardware/hardware.h"
#include "screens.h"
#include "weecade_display.h"

enum { IDLE_TICKS = 120 * WEE_TICK_HZ, DIM_LEVEL = 8 };

static int idle_ticks;

void wee_idle_wake(void) {
    idle_ticks = 0;
}

static int awake_level(void) {
    /* Each step looks about as large as the last. */
    static const uint8_t levels[WEE_BRIGHTNESS_MAX] = {16, 40, 85, 155, 255};
    return levels[wee_hardware_value(WEE_SET_BRIGHTNESS) - 1];
}

static int idle_level(void) {
    if (wee_shown() != &wee_game_screen || wee_current_phase() != WEE_PLAY) {
        return 0;
    }
    return wee_stage_game()->plays_itself && wee_display_get_status()->can_dim ? DIM_LEVEL
                                                                               : awake_level();
}

void wee_idle_tick(void) {
    if (idle_ticks == IDLE_TICKS && wee_pressed(WEE_ANY)) {
        wee_input_swallow();
        wee_idle_wake();
    }
    if (wee_pressed(WEE_ANY) || idle_level() == awake_level()) {
        wee_idle_wake();
    }
    idle_ticks += idle_ticks < IDLE_TICKS;
    wee_display_set_brightness(idle_ticks == IDLE_TICKS ? idle_level() : awake_level());
}
