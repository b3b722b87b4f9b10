/* The chip, its clock, one task and the watchdog. */
#include "standin.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    WATCHDOG_US = 5 * 1000 * 1000,
    WAKE_UP_US = 50, /* a shorter sleep is over before the idle task can run */
};

standin_chip standin = {.us_per_clock_read = 1};
int standin_idf_version = ESP_IDF_VERSION_VAL(5, 5, 5);

static struct esp_timer {
    esp_timer_create_args_t args;
    bool armed;
    uint64_t due_us;
} timer;

static struct task {
    void (*main)(void);
    sem_t may_run, has_paused;
    uint64_t pause_at_us;
    uint32_t notifications;
} task;

static uint64_t idle_ran_at_us;
static const char *silenced_tag = "";

void standin_require(bool condition, const char *call, const char *rule) {
    if (!condition) {
        fprintf(stderr, "ESP-IDF stand-in: %s: %s\n", call, rule);
        _exit(1);
    }
}

void ESP_ERROR_CHECK(esp_err_t error) {
    REQUIRE(error == ESP_OK, "the call failed");
}

esp_reset_reason_t esp_reset_reason(void) {
    return standin.reset_reason;
}

void esp_chip_info(esp_chip_info_t *info) {
    info->features = standin.memory_in_package ? CHIP_FEATURE_EMB_FLASH : 0;
}

esp_err_t esp_efuse_read_field_blob(const char *field, void *value, size_t bits) {
    REQUIRE(strcmp(field, ESP_EFUSE_PSRAM_CAP) == 0 && bits == 2, "no such field");
    *(uint8_t *)value = standin.memory_in_package ? 1 /* 8 MB */ : 2 /* 2 MB */;
    return ESP_OK;
}

uint32_t esp_random(void) {
    return sim_get_hardware()->entropy;
}

const esp_app_desc_t *esp_app_get_description(void) {
    static const esp_app_desc_t description = {{0x78, 0x56, 0x34, 0x12}};
    return &description;
}

void esp_log_level_set(const char *tag, int level) {
    silenced_tag = level == ESP_LOG_NONE ? tag : "";
}

bool standin_log_is_silenced(const char *tag) {
    return strcmp(tag, silenced_tag) == 0;
}

int64_t esp_timer_get_time(void) {
    if (!standin.in_interrupt) {
        sim_advance(standin.us_per_clock_read);
    }
    REQUIRE(!task.main || sim_now_us() - idle_ran_at_us < WATCHDOG_US, "the watchdog is starved");
    return (int64_t)(sim_now_us() + sim_get_hardware()->clock_start_us);
}

void esp_rom_delay_us(uint32_t us) {
    sim_advance(us);
}

esp_err_t esp_timer_create(const esp_timer_create_args_t *args, esp_timer_handle_t *handle) {
    REQUIRE(args->callback && !timer.args.callback, "there is one timer, and it needs a callback");
    timer.args = *args;
    *handle = &timer;
    return ESP_OK;
}

esp_err_t esp_timer_start_once(esp_timer_handle_t handle, uint64_t us) {
    REQUIRE(!handle->armed, "the timer is already running");
    handle->armed = true;
    handle->due_us = sim_now_us() + us;
    return ESP_OK;
}

void *xTaskGetCurrentTaskHandle(void) {
    return &task;
}

void xTaskNotifyGive(void *notified) {
    ((struct task *)notified)->notifications++;
}

void portENTER_CRITICAL_SAFE(portMUX_TYPE *lock) {
    *lock = true;
}

void portEXIT_CRITICAL_SAFE(portMUX_TYPE *lock) {
    *lock = false;
}

void standin_let_test_run(void) {
    if (task.main && sim_now_us() >= task.pause_at_us) {
        sem_post(&task.has_paused);
        sem_wait(&task.may_run);
    }
}

void vTaskDelay(TickType_t ticks) {
    sim_advance(1000 * (uint64_t)ticks * portTICK_PERIOD_MS);
    idle_ran_at_us = ticks > 0 ? sim_now_us() : idle_ran_at_us;
    standin_let_test_run();
}

uint32_t ulTaskNotifyTake(int clear, TickType_t wait) {
    REQUIRE(clear && wait == portMAX_DELAY && timer.armed, "nothing would wake the task");
    uint64_t asleep_us = timer.due_us - sim_now_us();
    sim_advance(asleep_us + WAKE_UP_US);
    standin.slept_us += asleep_us;
    if (asleep_us > WAKE_UP_US) {
        idle_ran_at_us = sim_now_us();
    }
    standin_let_test_run();
    if (standin.on_sleep) {
        standin.on_sleep();
    }
    timer.armed = false;
    timer.args.callback(timer.args.arg);
    REQUIRE(task.notifications == 1, "the timer did not wake the task");
    return task.notifications--;
}

static void *run_task(void *unused) {
    sem_wait(&task.may_run);
    task.main();
    REQUIRE(false, "the main task returned");
    return unused;
}

void standin_start(void (*main_task)(void)) {
    pthread_t thread;
    task.main = main_task;
    sem_init(&task.may_run, 0, 0);
    sem_init(&task.has_paused, 0, 0);
    REQUIRE(pthread_create(&thread, NULL, run_task, NULL) == 0, "no thread");
}

void standin_run_ms(uint32_t ms) {
    task.pause_at_us = sim_now_us() + 1000 * (uint64_t)ms;
    sem_post(&task.may_run);
    sem_wait(&task.has_paused);
}
