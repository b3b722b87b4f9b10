// A stopwatch on an OLED, from your own loop. Each frame is drawn whole, and only what changed is
// sent. SDA and SCL are the pins of the board that is chosen under Tools.
#include <weecade_display.h>

static const wee_display_config config = {.panel = "ssd1306", .pins = {.sda = SDA, .scl = SCL}};

void setup() {
    Serial.begin(115200);
    wee_display_open(&config);
}

void loop() {
    unsigned long now = millis();
    int degrees = static_cast<int>(now % 1000 * 360 / 1000);
    int middle = wee_height() / 2, hand = middle - 4;

    wee_clear(WEE_BLACK);
    wee_circle(middle, middle, middle - 1, WEE_WHITE);
    wee_line(middle, middle, middle + wee_floor(hand * wee_sin(degrees)),
             middle - wee_floor(hand * wee_sin(degrees + 90)), WEE_WHITE);
    wee_number(wee_width(), middle - 7, static_cast<int>(now / 1000), WEE_WHITE,
               WEE_DOUBLE | WEE_ALIGN_RIGHT);

    wee_display_show();
    wee_display_flush();
    if (wee_display_get_status()->answering) {
        delay(10);
    } else {
        Serial.println("No OLED answers on SDA and SCL. Check its four wires.");
        delay(1000);
    }
}
