/* The queue of edges. An interrupt records them, so that none is lost while the task is busy. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/gpio.h"
#include "esp_attr.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "sdkconfig.h"

/* The interrupt can run during a flash write only if the driver's calls are in RAM too. */
#ifdef CONFIG_GPIO_CTRL_FUNC_IN_IRAM
#define SERVICE_FLAGS ESP_INTR_FLAG_IRAM
#else
#define SERVICE_FLAGS 0
#endif

enum { TIME_BITS = 25, TIME_MASK = (1 << TIME_BITS) - 1 }; /* half a minute */

typedef struct entry {
    unsigned us : TIME_BITS, pin : 6, level : 1;
} entry;

static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;

static struct edges {
    entry queue[WEE_EDGES_MAX];
    unsigned added, taken;
    bool overflowed;
    bool levels[GPIO_NUM_MAX]; /* after the last edge that was queued */
    uint64_t watched;
} edges;

/* A pulse that is over at once is taken back, so that bouncing contacts cannot fill the queue. */
static void IRAM_ATTR record(void *pin_number) {
    unsigned pin = (unsigned)(uintptr_t)pin_number;
    uint32_t now = (uint32_t)esp_timer_get_time();
    portENTER_CRITICAL_SAFE(&lock);
    bool level = gpio_get_level((int)pin);
    const entry *last = &edges.queue[(edges.added - 1) % WEE_EDGES_MAX];
    if (level == edges.levels[pin]) {
        /* It has changed back already, as an ESP32's pins 36 and 39 do when its ADC starts. */
    } else if (edges.added != edges.taken && last->pin == pin &&
               ((now - last->us) & TIME_MASK) < WEE_BOUNCE_US) {
        edges.added--;
        edges.levels[pin] = level;
    } else if (edges.added - edges.taken < WEE_EDGES_MAX) {
        edges.queue[edges.added++ % WEE_EDGES_MAX] = (entry){now & TIME_MASK, pin & 63, level};
        edges.levels[pin] = level;
    } else {
        edges.overflowed = true;
    }
    portEXIT_CRITICAL_SAFE(&lock);
}

static bool is_watched(int pin) {
    return edges.watched >> pin & 1;
}

static void *as_argument(int pin) {
    return (void *)(uintptr_t)pin; // NOLINT(performance-no-int-to-ptr): the driver's way
}

void wee_edges_watch(int pin) {
    static bool has_service;
    if (!has_service) {
        has_service = true;
        gpio_install_isr_service(SERVICE_FLAGS); /* or the host application has done it */
    }
    edges.watched |= UINT64_C(1) << pin;
    edges.levels[pin] = gpio_get_level(pin);
    gpio_set_intr_type(pin, GPIO_INTR_ANYEDGE);
    gpio_isr_handler_add(pin, record, as_argument(pin));
    record(as_argument(pin));
}

void wee_edges_forget(int pin) {
    if (is_watched(pin)) {
        gpio_isr_handler_remove(pin);
        edges.watched &= ~(UINT64_C(1) << pin);
    }
}

/* Records the edges that the interrupt has missed. */
static void catch_up(void) {
    edges.overflowed = false;
    for (int pin = 0; pin < GPIO_NUM_MAX; pin++) {
        if (is_watched(pin)) {
            record(as_argument(pin));
        }
    }
}

bool wee_edges_are_waiting(void) {
    return edges.added != edges.taken;
}

/* Only a level can wake the chip, and it would interrupt without end. */
void wee_edges_before_sleep(void) {
    for (int pin = 0; pin < GPIO_NUM_MAX; pin++) {
        if (is_watched(pin)) {
            gpio_intr_disable(pin);
            gpio_wakeup_enable(pin, edges.levels[pin] ? GPIO_INTR_LOW_LEVEL : GPIO_INTR_HIGH_LEVEL);
        }
    }
    catch_up();
}

void wee_edges_after_sleep(void) {
    for (int pin = 0; pin < GPIO_NUM_MAX; pin++) {
        if (is_watched(pin)) {
            gpio_wakeup_disable(pin);
            gpio_sleep_sel_dis(pin); /* or, in another use, it would float in the next sleep */
            gpio_set_intr_type(pin, GPIO_INTR_ANYEDGE);
            gpio_intr_enable(pin);
        }
    }
    catch_up();
}

bool wee_board_next_edge(wee_edge *edge) {
    if (edges.overflowed && !wee_edges_are_waiting()) {
        catch_up(); /* so that no button is left held */
    }
    portENTER_CRITICAL_SAFE(&lock);
    bool found = wee_edges_are_waiting();
    entry oldest = edges.queue[edges.taken % WEE_EDGES_MAX];
    edges.taken += found;
    portEXIT_CRITICAL_SAFE(&lock);
    if (found) {
        uint32_t now = wee_board_micros();
        *edge = (wee_edge){now - ((now - oldest.us) & TIME_MASK), oldest.pin, oldest.level};
    }
    return found;
}
#endif
