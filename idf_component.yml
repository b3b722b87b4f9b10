version: "0.2.0"
description: A pocket arcade and a fast display library for an ESP32 and a cheap OLED or TFT
license: MIT
tags: [game, display, oled, tft]
targets: [esp32, esp32s3, esp32c3]
dependencies:
  idf: ">=5.3"
files:
  exclude: ["bench/**/*", "desktop/**/*", "host/**/*", "sim/**/*", "tests/**/*", "web/**/*"]
