/* A game's own lines in the log. */
#include <stdarg.h>
#include <stdio.h>

#include "../serial.h"
#include "../stage.h"

enum { TEXT_MAX = 200 };

static unsigned dropped;

void wee_log(const char *format, ...) {
    if (wee_stage_get_course()->is_demo) {
        return;
    }
    if (!wee_serial_has_room()) {
        dropped++;
        return;
    }
    char text[TEXT_MAX + 1] = "";
    va_list arguments;
    va_start(arguments, format);
    if (format) {
        (void)vsnprintf(text, sizeof text, format, arguments);
    }
    va_end(arguments);

    /* One line of plain text, so that it cannot pass for the console's answer to a command. */
    int length = 0;
    for (int i = 0; text[i]; i++) {
        if ((unsigned char)text[i] < ' ' || text[i] == 0x7F) {
            text[i] = ' ';
        }
        length = text[i] == ' ' ? length : i + 1;
    }
    if (dropped > 0) {
        WEE_LOG("game: (%u lines came too fast to print)", dropped);
        dropped = 0;
    }
    WEE_LOG("game: %.*s", length, text);
}
