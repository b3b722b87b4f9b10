#include "nvs_flash.h"
#include "sdkconfig.h"
#include "weecade_esp32.h"

#include "game_list.h"

#ifdef CONFIG_WEECADE_CARTS
#define CARTS (&wee_carts)
#else
#define CARTS NULL
#endif

void app_main(void);

/* Another firmware may have left something unusable where our saves go. The library never erases
 * NVS, but here the partition is ours alone. */
static void claim_save_partition(void) {
    esp_err_t error = nvs_flash_init();
    if (error == ESP_ERR_NVS_NO_FREE_PAGES || error == ESP_ERR_NVS_NEW_VERSION_FOUND) {
        nvs_flash_erase();
    }
}

void app_main(void) {
    static const wee_game *const games[] = {GAME_LIST};
    static const wee_options options = {
        .games = games,
        .settings = CONFIG_WEECADE_SETTINGS,
        .board = sizeof CONFIG_WEECADE_BOARD > 1 ? CONFIG_WEECADE_BOARD : NULL,
        .carts = CARTS,
    };
    claim_save_partition();
    wee_esp32_run(&options);
}
