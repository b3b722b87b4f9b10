# src/esp32 and firmware/main on a stand-in for ESP-IDF, for each chip and as sketches.
enable_language(CXX)
find_package(Threads REQUIRED)

get_directory_property(options COMPILE_OPTIONS)
list(TRANSFORM options REPLACE "^-W.*-prototypes$" "$<$<COMPILE_LANGUAGE:C>:\\0>")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
foreach(name driver/gpio driver/i2c_master driver/ledc driver/spi_master driver/uart
             driver/usb_serial_jtag esp_adc/adc_cali_scheme esp_adc/adc_oneshot esp_app_desc
             esp_attr
             esp_chip_info esp_cpu esp_efuse esp_efuse_table esp_idf_version esp_log esp_partition
             esp_random esp_rom_sys esp_sleep esp_system esp_timer freertos/FreeRTOS freertos/task
             nvs nvs_flash sdkconfig soc/gpio_reg soc/soc soc/soc_caps soc/spi_pins)
  file(GENERATE OUTPUT ${headers}/${name}.h CONTENT "#include \"standin/esp_idf.h\"\n")
endforeach()
foreach(name Arduino USB Wire)
  file(GENERATE OUTPUT ${headers}/${name}.h CONTENT "#include \"standin/arduino.h\"\n")
endforeach()

set(firmware ${PROJECT_SOURCE_DIR}/firmware)
include(${firmware}/main/game_list.cmake)
write_game_list(${headers}/game_list.h "")

# The stand-in checks its partitions against the firmware's table.
file(STRINGS ${firmware}/partitions.csv partition_rows REGEX "^wee_")
list(TRANSFORM partition_rows REPLACE "^([^,]+),.*, *(0x[0-9A-F]+)$" "{\"\\1\",\\2}")
list(JOIN partition_rows , partition_rows)

file(GLOB c_sources CONFIGURE_DEPENDS standin/*.c)
file(GLOB arduino_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/esp32/*.cpp standin/*.cpp)

# `chip` counts the virtual board's chips, and `parts` names the tests.
function(add_port variant target chip parts)
  add_library(esp32.${variant} OBJECT ${WEECADE_ESP32_SOURCES} ${firmware}/main/main.c
                                      ${c_sources} breadboard.c ${ARGN})
  target_include_directories(esp32.${variant} PUBLIC . ${headers})
  target_compile_definitions(
    esp32.${variant} PUBLIC ESP_PLATFORM CONFIG_IDF_TARGET_${target} STANDIN_CHIP=${chip}
                            CONFIG_WEECADE_BOARD="" CONFIG_WEECADE_SETTINGS="" CONFIG_WEECADE_CARTS=1
                            PARTITION_ROWS=${partition_rows})
  target_link_libraries(esp32.${variant} PUBLIC test_support Threads::Threads)
  foreach(part ${parts})
    add_executable(esp32.${variant}.${part} test_${part}.c)
    target_link_libraries(esp32.${variant}.${part} PRIVATE esp32.${variant})
    add_test(NAME esp32.${variant}.${part} COMMAND esp32.${variant}.${part})
  endforeach()
endfunction()

add_port(classic ESP32 0 "board;pins;firmware;boards")
add_port(s3 ESP32S3 1 "board;pins;firmware;boards")
add_port(c3 ESP32C3 2 "board;pins;firmware;boards")
add_port(arduino ESP32 0 "board;pins;firmware" ${arduino_sources})
add_port(arduino_usb ESP32C3 2 pins ${arduino_sources})
add_port(arduino_tinyusb ESP32S3 1 pins ${arduino_sources})
target_compile_definitions(esp32.arduino PUBLIC ARDUINO)
target_compile_definitions(esp32.arduino_usb PUBLIC ARDUINO ARDUINO_USB_CDC_ON_BOOT=1
                                                    ARDUINO_USB_MODE=1)
target_compile_definitions(esp32.arduino_tinyusb PUBLIC ARDUINO ARDUINO_USB_CDC_ON_BOOT=1
                                                        ARDUINO_USB_MODE=0)

add_executable(esp32.board_list board_list.c)
target_link_libraries(esp32.board_list PRIVATE weecade_core)
add_test(NAME esp32.script COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_script.sh
                                   $<TARGET_FILE:esp32.board_list>)
add_test(NAME esp32.sketches COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_sketches.sh
                                     ${CMAKE_C_COMPILER})
add_subdirectory(porting)
