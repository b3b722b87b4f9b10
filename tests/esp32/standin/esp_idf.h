/* The part of ESP-IDF's interface that src/esp32 uses. Each of its headers leads here. */
#ifndef STANDIN_ESP_IDF_H
#define STANDIN_ESP_IDF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- The chip, as chosen by CONFIG_IDF_TARGET_... ---- */

#if defined(CONFIG_IDF_TARGET_ESP32)
#define CONFIG_IDF_TARGET "esp32"
#define GPIO_NUM_MAX 40
#define SOC_GPIO_VALID_GPIO_MASK UINT64_C(0xFF0EEFFFFF)
#define SOC_GPIO_VALID_OUTPUT_GPIO_MASK UINT64_C(0x030EEFFFFF)
#define SPI3_IOMUX_PIN_NUM_CLK 18
#elif defined(CONFIG_IDF_TARGET_ESP32S3)
#define CONFIG_IDF_TARGET "esp32s3"
#define GPIO_NUM_MAX 49
#define SOC_GPIO_VALID_GPIO_MASK UINT64_C(0x1FFFFFC3FFFFF)
#else
#define CONFIG_IDF_TARGET "esp32c3"
#define GPIO_NUM_MAX 22
#define SOC_GPIO_VALID_GPIO_MASK UINT64_C(0x3FFFFF)
#endif
#ifndef CONFIG_IDF_TARGET_ESP32
#define SOC_GPIO_VALID_OUTPUT_GPIO_MASK SOC_GPIO_VALID_GPIO_MASK
#define SOC_LEDC_SUPPORT_XTAL_CLOCK 1
#define ADC_CALI_SCHEME_CURVE_FITTING_SUPPORTED 1
#define CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED 1
#endif

#define ESP_IDF_VERSION_VAL(major, minor, patch) ((major) << 16 | (minor) << 8 | (patch))
#define ESP_IDF_VERSION standin_idf_version
extern int standin_idf_version;

typedef enum {
    ESP_OK,
    ESP_FAIL,
    ESP_ERR_INVALID_STATE,
    ESP_ERR_NOT_FOUND,
    ESP_ERR_NVS_NOT_FOUND,
    ESP_ERR_NVS_INVALID_LENGTH,
    ESP_ERR_NVS_NO_FREE_PAGES,
    ESP_ERR_NVS_NEW_VERSION_FOUND,
} esp_err_t;
void ESP_ERROR_CHECK(esp_err_t error);

typedef enum {
    ESP_RST_POWERON,
    ESP_RST_SW,
    ESP_RST_PANIC,
    ESP_RST_INT_WDT,
    ESP_RST_TASK_WDT,
    ESP_RST_WDT,
    ESP_RST_DEEPSLEEP,
    ESP_RST_BROWNOUT,
    ESP_RST_USB,
} esp_reset_reason_t;
esp_reset_reason_t esp_reset_reason(void);

enum { CHIP_FEATURE_EMB_FLASH = 1 << 0, CHIP_FEATURE_EMB_PSRAM = 1 << 7 };
typedef struct {
    uint32_t features;
} esp_chip_info_t;
void esp_chip_info(esp_chip_info_t *info);

#define ESP_EFUSE_PSRAM_CAP "PSRAM_CAP"
esp_err_t esp_efuse_read_field_blob(const char *field, void *value, size_t bits);

uint32_t esp_random(void);

typedef struct {
    uint8_t app_elf_sha256[32];
} esp_app_desc_t;
const esp_app_desc_t *esp_app_get_description(void);

enum { ESP_LOG_NONE };
void esp_log_level_set(const char *tag, int level);

/* ---- Time and tasks ---- */

typedef uint32_t TickType_t;
#define portMAX_DELAY UINT32_MAX
enum { portTICK_PERIOD_MS = 10, pdTRUE = 1 };
#define pdMS_TO_TICKS(ms) ((ms) / portTICK_PERIOD_MS)
void vTaskDelay(TickType_t ticks);
void *xTaskGetCurrentTaskHandle(void);
void xTaskNotifyGive(void *notified);
uint32_t ulTaskNotifyTake(int clear, TickType_t wait);

typedef struct {
    void (*callback)(void *arg);
    void *arg;
    const char *name;
} esp_timer_create_args_t;
typedef struct esp_timer *esp_timer_handle_t;
esp_err_t esp_timer_create(const esp_timer_create_args_t *args, esp_timer_handle_t *handle);
esp_err_t esp_timer_start_once(esp_timer_handle_t handle, uint64_t us);
int64_t esp_timer_get_time(void);
void esp_rom_delay_us(uint32_t us);
uint32_t esp_cpu_get_cycle_count(void);
uint32_t esp_rom_get_cpu_ticks_per_us(void);

#define IRAM_ATTR
#define portMUX_INITIALIZER_UNLOCKED false
typedef bool portMUX_TYPE;
void portENTER_CRITICAL_SAFE(portMUX_TYPE *lock);
void portEXIT_CRITICAL_SAFE(portMUX_TYPE *lock);

typedef enum {
    ESP_SLEEP_WAKEUP_TIMER,
    ESP_SLEEP_WAKEUP_GPIO,
    ESP_SLEEP_WAKEUP_UART
} esp_sleep_source_t;
esp_err_t esp_sleep_enable_timer_wakeup(uint64_t us);
esp_err_t esp_sleep_enable_gpio_wakeup(void);
esp_err_t esp_sleep_enable_uart_wakeup(int port);
esp_err_t esp_sleep_disable_wakeup_source(esp_sleep_source_t source);
void esp_sleep_enable_gpio_switch(bool enable);
esp_err_t esp_light_sleep_start(void);
esp_sleep_source_t esp_sleep_get_wakeup_cause(void);

/* ---- GPIO and LEDC ---- */

#define GPIO_IS_VALID_GPIO(pin) ((pin) >= 0 && (SOC_GPIO_VALID_GPIO_MASK >> (pin)&1))
#define GPIO_IS_VALID_OUTPUT_GPIO(pin) ((pin) >= 0 && (SOC_GPIO_VALID_OUTPUT_GPIO_MASK >> (pin)&1))

typedef enum {
    GPIO_MODE_DISABLE,
    GPIO_MODE_INPUT,
    GPIO_MODE_OUTPUT,
    GPIO_MODE_INPUT_OUTPUT_OD
} gpio_mode_t;
enum { GPIO_PULLUP_DISABLE, GPIO_PULLUP_ENABLE };
enum { GPIO_PULLDOWN_DISABLE, GPIO_PULLDOWN_ENABLE };
typedef struct {
    uint64_t pin_bit_mask;
    gpio_mode_t mode;
    int pull_up_en, pull_down_en;
} gpio_config_t;
esp_err_t gpio_config(const gpio_config_t *config);
esp_err_t gpio_reset_pin(int pin);
esp_err_t gpio_set_direction(int pin, gpio_mode_t mode);
esp_err_t gpio_set_level(int pin, uint32_t level);
int gpio_get_level(int pin);

typedef enum { GPIO_INTR_ANYEDGE = 3, GPIO_INTR_LOW_LEVEL, GPIO_INTR_HIGH_LEVEL } gpio_int_type_t;
esp_err_t gpio_install_isr_service(int flags);
esp_err_t gpio_isr_handler_add(int pin, void (*handler)(void *argument), void *argument);
esp_err_t gpio_isr_handler_remove(int pin);
esp_err_t gpio_set_intr_type(int pin, gpio_int_type_t trigger);
esp_err_t gpio_intr_enable(int pin);
esp_err_t gpio_intr_disable(int pin);
esp_err_t gpio_wakeup_enable(int pin, gpio_int_type_t trigger);
esp_err_t gpio_wakeup_disable(int pin);
esp_err_t gpio_sleep_sel_dis(int pin);

enum { GPIO_FUNC0_OUT_SEL_CFG_REG = 0x530 };
uint32_t REG_READ(uint32_t address);
void REG_WRITE(uint32_t address, uint32_t value);

enum { LEDC_LOW_SPEED_MODE = 1, LEDC_USE_APB_CLK = 4, LEDC_USE_XTAL_CLK, LEDC_TIMER_10_BIT = 10 };
typedef enum { LEDC_TIMER_2 = 2, LEDC_TIMER_3, LEDC_TIMER_MAX } ledc_timer_t;
typedef enum { LEDC_CHANNEL_4 = 4, LEDC_CHANNEL_5, LEDC_CHANNEL_MAX } ledc_channel_t;
typedef struct {
    int speed_mode, duty_resolution;
    ledc_timer_t timer_num;
    uint32_t freq_hz;
    int clk_cfg;
} ledc_timer_config_t;
typedef struct {
    int gpio_num, speed_mode;
    ledc_channel_t channel;
    ledc_timer_t timer_sel;
    uint32_t duty;
} ledc_channel_config_t;
esp_err_t ledc_timer_config(const ledc_timer_config_t *config);
esp_err_t ledc_channel_config(const ledc_channel_config_t *config);
esp_err_t ledc_set_freq(int mode, ledc_timer_t timer, uint32_t hz);
esp_err_t ledc_set_duty(int mode, ledc_channel_t channel, uint32_t duty);
esp_err_t ledc_update_duty(int mode, ledc_channel_t channel);
esp_err_t ledc_stop(int mode, ledc_channel_t channel, uint32_t idle_level);

/* ---- ADC ---- */

typedef enum { ADC_UNIT_1, ADC_UNIT_2 } adc_unit_t;
typedef int adc_channel_t;
enum { ADC_ATTEN_DB_12 = 3 };
typedef struct {
    adc_unit_t unit_id;
} adc_oneshot_unit_init_cfg_t;
typedef struct {
    int atten;
} adc_oneshot_chan_cfg_t;
typedef struct adc_unit *adc_oneshot_unit_handle_t;
esp_err_t adc_oneshot_new_unit(const adc_oneshot_unit_init_cfg_t *config,
                               adc_oneshot_unit_handle_t *unit);
esp_err_t adc_oneshot_io_to_channel(int pin, adc_unit_t *unit, adc_channel_t *channel);
esp_err_t adc_oneshot_config_channel(adc_oneshot_unit_handle_t unit, adc_channel_t channel,
                                     const adc_oneshot_chan_cfg_t *config);
esp_err_t adc_oneshot_read(adc_oneshot_unit_handle_t unit, adc_channel_t channel, int *raw);

typedef struct {
    adc_unit_t unit_id;
    int atten, default_vref;
} standin_fitting, adc_cali_line_fitting_config_t, adc_cali_curve_fitting_config_t;
typedef struct adc_calibration *adc_cali_handle_t;
#define adc_cali_create_scheme_line_fitting standin_calibrate
#define adc_cali_create_scheme_curve_fitting standin_calibrate
esp_err_t standin_calibrate(const standin_fitting *config, adc_cali_handle_t *calibration);
esp_err_t adc_cali_raw_to_voltage(adc_cali_handle_t calibration, int raw, int *millivolts);

/* ---- SPI ---- */

typedef enum { SPI2_HOST = 1, SPI3_HOST } spi_host_device_t;
typedef enum { SPI_DMA_DISABLED, SPI_DMA_CH_AUTO = 3 } spi_dma_chan_t;
enum { SPI_DEVICE_HALFDUPLEX = 1 << 4, SPI_DEVICE_NO_DUMMY = 1 << 6 };
typedef struct {
    int mosi_io_num, miso_io_num, sclk_io_num, quadwp_io_num, quadhd_io_num, max_transfer_sz;
} spi_bus_config_t;
typedef struct {
    uint8_t mode;
    int clock_speed_hz, spics_io_num;
    uint32_t flags;
    int queue_size;
} spi_device_interface_config_t;
typedef struct {
    size_t length; /* in bits */
    const void *tx_buffer;
} spi_transaction_t;
typedef struct spi_device *spi_device_handle_t;
esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t *config,
                             spi_dma_chan_t dma);
esp_err_t spi_bus_free(spi_host_device_t host);
esp_err_t spi_bus_add_device(spi_host_device_t host, const spi_device_interface_config_t *config,
                             spi_device_handle_t *device);
esp_err_t spi_bus_remove_device(spi_device_handle_t device);
esp_err_t spi_device_acquire_bus(spi_device_handle_t device, TickType_t wait);
void spi_device_release_bus(spi_device_handle_t device);
esp_err_t spi_device_polling_start(spi_device_handle_t device, spi_transaction_t *transaction,
                                   TickType_t wait);
esp_err_t spi_device_polling_end(spi_device_handle_t device, TickType_t wait);

/* ---- I2C ---- */

enum { I2C_CLK_SRC_DEFAULT = 4 };
typedef struct {
    int i2c_port, sda_io_num, scl_io_num, clk_source;
    uint8_t glitch_ignore_cnt;
    struct {
        bool enable_internal_pullup;
    } flags;
} i2c_master_bus_config_t;
typedef struct {
    uint16_t device_address;
    uint32_t scl_speed_hz;
} i2c_device_config_t;
typedef struct i2c_bus *i2c_master_bus_handle_t;
typedef struct i2c_device *i2c_master_dev_handle_t;
esp_err_t i2c_new_master_bus(const i2c_master_bus_config_t *config, i2c_master_bus_handle_t *bus);
esp_err_t i2c_del_master_bus(i2c_master_bus_handle_t bus);
esp_err_t i2c_master_bus_add_device(i2c_master_bus_handle_t bus, const i2c_device_config_t *config,
                                    i2c_master_dev_handle_t *device);
esp_err_t i2c_master_bus_rm_device(i2c_master_dev_handle_t device);
esp_err_t i2c_master_probe(i2c_master_bus_handle_t bus, uint16_t address, int timeout_ms);
esp_err_t i2c_master_transmit(i2c_master_dev_handle_t device, const uint8_t *bytes, size_t count,
                              int timeout_ms);
esp_err_t i2c_master_receive(i2c_master_dev_handle_t device, uint8_t *bytes, size_t count,
                             int timeout_ms);

/* ---- Serial ports ---- */

enum { UART_NUM_0, UART_STOP_BITS_1, UART_DATA_8_BITS = 3, UART_SCLK_DEFAULT };
typedef struct {
    int baud_rate, data_bits, stop_bits, source_clk;
} uart_config_t;
bool uart_is_driver_installed(int port);
esp_err_t uart_driver_install(int port, int rx_size, int tx_size, int queue_size, void *queue,
                              int interrupt_flags);
esp_err_t uart_param_config(int port, const uart_config_t *config);
esp_err_t uart_set_rx_full_threshold(int port, int bytes);
esp_err_t uart_set_wakeup_threshold(int port, int edges);
int uart_read_bytes(int port, void *bytes, uint32_t capacity, TickType_t wait);
int uart_tx_chars(int port, const char *bytes, uint32_t count);

typedef struct {
    uint32_t tx_buffer_size, rx_buffer_size;
} usb_serial_jtag_driver_config_t;
esp_err_t usb_serial_jtag_driver_install(usb_serial_jtag_driver_config_t *config);
bool usb_serial_jtag_is_connected(void);
int usb_serial_jtag_read_bytes(void *bytes, uint32_t capacity, TickType_t wait);
int usb_serial_jtag_write_bytes(const void *bytes, size_t count, TickType_t wait);

/* ---- Flash ---- */

typedef uint32_t nvs_handle_t;
enum { NVS_READWRITE = 1 };
esp_err_t nvs_flash_init(void);
esp_err_t nvs_flash_erase(void);
esp_err_t nvs_open(const char *name_space, int mode, nvs_handle_t *handle);
esp_err_t nvs_get_blob(nvs_handle_t handle, const char *key, void *bytes, size_t *size);
esp_err_t nvs_set_blob(nvs_handle_t handle, const char *key, const void *bytes, size_t size);
esp_err_t nvs_erase_key(nvs_handle_t handle, const char *key);
esp_err_t nvs_erase_all(nvs_handle_t handle);
esp_err_t nvs_commit(nvs_handle_t handle);

#define NVS_DEFAULT_PART_NAME "nvs"
enum { NVS_TYPE_BLOB = 0x42 };
typedef struct nvs_iterator *nvs_iterator_t;
typedef struct {
    char key[16];
} nvs_entry_info_t;
esp_err_t nvs_entry_find(const char *partition, const char *name_space, int type,
                         nvs_iterator_t *iterator);
esp_err_t nvs_entry_next(nvs_iterator_t *iterator);
esp_err_t nvs_entry_info(nvs_iterator_t iterator, nvs_entry_info_t *info);
void nvs_release_iterator(nvs_iterator_t iterator);

enum { ESP_PARTITION_MMAP_DATA, ESP_PARTITION_TYPE_DATA, ESP_PARTITION_SUBTYPE_ANY = 0xFF };
typedef struct {
    uint32_t size;
} esp_partition_t;
typedef uint32_t esp_partition_mmap_handle_t;
const esp_partition_t *esp_partition_find_first(int type, int subtype, const char *label);
esp_err_t esp_partition_mmap(const esp_partition_t *partition, size_t offset, size_t size,
                             int memory, const void **mapped, esp_partition_mmap_handle_t *handle);
esp_err_t esp_partition_erase_range(const esp_partition_t *partition, size_t offset, size_t size);
esp_err_t esp_partition_write(const esp_partition_t *partition, size_t offset, const void *bytes,
                              size_t size);

#endif
