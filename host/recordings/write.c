#include <ctype.h>
#include <string.h>

#include "host/recordings/headings.h"
#include "host/recordings/recording.h"
#include "shell/controls/buttons.h"

enum { HEX_LINE_BYTES = 44 };

static void write_text(buffer *out, heading which, const char *text) {
    if (!text || !text[strspn(text, " \t\r\n\v\f")]) {
        return;
    }
    buffer_print(out, "%s ", heading_names[which]);
    for (; *text; text++) {
        buffer_add(out, isspace((unsigned char)*text) ? " " : text, 1);
    }
    buffer_add(out, "\n", 1);
}

static void write_number(buffer *out, heading which, bool is_given, uint32_t number) {
    if (is_given) {
        buffer_print(out, "%s %lu\n", heading_names[which], (unsigned long)number);
    }
}

static void write_flag(buffer *out, heading which, bool is_set) {
    if (is_set) {
        buffer_print(out, "%s\n", heading_names[which]);
    }
}

static void write_bytes(buffer *out, heading which, const char *bytes, size_t size) {
    for (size_t at = 0; at < size; at += HEX_LINE_BYTES) {
        buffer_print(out, "%s ", heading_names[which]);
        buffer_add_hex(out, bytes + at, size - at < HEX_LINE_BYTES ? size - at : HEX_LINE_BYTES);
        buffer_add(out, "\n", 1);
    }
}

/* Escapes whatever the reader would drop or change. */
static void write_typed(buffer *out, const char *line) {
    for (const char *at = line; *at; at++) {
        bool is_inner_space = *at == ' ' && at > line && at[1];
        if (is_inner_space || (isgraph((unsigned char)*at) && *at != '#' && *at != '%')) {
            buffer_add(out, at, 1);
        } else {
            buffer_add(out, "%", 1);
            buffer_add_hex(out, at, 1);
        }
    }
}

static void write_events(buffer *out, const recording *script) {
    const char *typed = script->typed;
    for (size_t i = 0; i < script->event_count; i++) {
        const input_event *event = &script->events[i];
        buffer_print(out, "%lu ", (unsigned long)event->tick);
        wee_names name = wee_control_names(event->control);
        if (event->control == WEE_DIAL) {
            buffer_print(out, "dial %d", event->x);
        } else if (event->control == WEE_TOUCH && event->down) {
            buffer_print(out, "touch %d %d", event->x, event->y);
        } else if (event->control == WEE_TOUCH) {
            buffer_print(out, "touch none");
        } else if (event->control) {
            buffer_print(out, "%c%s", event->down ? '+' : '-', name.text);
        } else {
            buffer_print(out, "type ");
            write_typed(out, typed);
            typed += strlen(typed) + 1;
        }
        buffer_add(out, "\n", 1);
    }
}

void recording_write(buffer *out, const recording *script) {
    const run_setup *setup = &script->setup;
    write_text(out, GAME, setup->game);
    write_text(out, BOARD, setup->board);
    write_text(out, PANEL, setup->panel);
    write_text(out, CHIP, setup->chip);
    write_text(out, SETTINGS, setup->settings);
    write_text(out, FAULTS, setup->faults);
    write_number(out, ROTATION, setup->rotation || setup->has_rotation, (uint32_t)setup->rotation);
    write_text(out, CONTROLS, wee_control_names(setup->controls).text);
    write_flag(out, FRESH, setup->fresh);
    write_flag(out, PRACTICE, setup->practice);
    write_number(out, SEED, setup->has_seed, setup->seed);
    write_number(out, TICKS, setup->has_length, setup->length);
    write_number(out, LEVEL, setup->first_level != 0, (uint32_t)setup->first_level);
    write_number(out, VERSION, script->format != 0, (uint32_t)script->format);
    write_bytes(out, LEVELS, setup->level_set, setup->level_set_size);
    write_bytes(out, CART, setup->cart, setup->cart_size);
    write_bytes(out, FLASH, script->save, script->save_size);
    write_events(out, script);
    if (script->result.state[0]) {
        buffer_print(out, "%s %s %d\n", heading_names[RESULT], script->result.state,
                     script->result.score);
    }
}
