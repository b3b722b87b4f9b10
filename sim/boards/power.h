/* What ready-made boards have besides a panel and controls. */
#ifndef SIM_BOARDS_POWER_H
#define SIM_BOARDS_POWER_H

#include <stdbool.h>

/* On while the chip drives its pin to the active level, or always if it is not wired. */
typedef struct sim_switch {
    bool wired;
    int pin;
    bool active_low;
} sim_switch;

typedef enum sim_power_chip {
    SIM_NO_POWER_CHIP,
    SIM_AXP192,
    SIM_IP5306,
    SIM_MAX17048
} sim_power_chip;

/* Zeroed, there is none of it. */
typedef struct sim_power {
    sim_switch panel;                /* its supply, and the backlight's */
    sim_switch amplifier;            /* the speaker's */
    sim_switch card;                 /* keeps an SD card off the panel's bus */
    bool ips_pulls_reset;            /* an inverted panel has a pull-up on its reset line */
    int battery_mv;                  /* 0 for no battery */
    int divider_pin, divider_tenths; /* the pin sees the battery over this ratio, unless it is 0 */
    sim_switch divider;
    sim_power_chip chip; /* an AXP192 also supplies the panel and its backlight */
    int sda, scl;
} sim_power;

void sim_set_battery(int millivolts);

/* For the rest of the virtual board. */
void sim_power_start(void);
bool sim_power_feeds_panel(void);
bool sim_power_feeds_speaker(void);
int sim_power_light(void); /* what the backlight's supply allows, from 0 to 255 */

#endif
