# weecade as an ESP-IDF component. The root CMakeLists.txt comes here when ESP-IDF reads it.

# PlatformIO puts the objects of all sources outside the project in one folder, where two files
# named draw.c would clash. So each source is compiled through a file that is named for its path.
set(units "")
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  foreach(source ${WEECADE_SOURCES} ${WEECADE_ESP32_SOURCES})
    file(RELATIVE_PATH path ${WEECADE_ROOT}/src ${source})
    string(REPLACE "/" "-" unit "weecade/${path}")
    file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${unit} CONTENT "#include \"${path}\"\n")
    list(APPEND units ${CMAKE_CURRENT_BINARY_DIR}/${unit})
  endforeach()
  set_source_files_properties(${units} PROPERTIES GENERATED TRUE)
endif()

idf_component_register(
  SRCS ${units}
  INCLUDE_DIRS ${WEECADE_ROOT}/src
  PRIV_REQUIRES efuse esp_adc esp_app_format
                esp_driver_gpio esp_driver_i2c esp_driver_ledc esp_driver_spi esp_driver_uart
                esp_driver_usb_serial_jtag esp_partition esp_timer nvs_flash)

# Drawing and planning need the speed, whatever the rest of the project is built for.
target_compile_options(${COMPONENT_LIB} PRIVATE -O2)

if(CONFIG_WEECADE_OLED_ONLY)
  target_compile_definitions(${COMPONENT_LIB} PUBLIC WEE_OLED_ONLY)
endif()
