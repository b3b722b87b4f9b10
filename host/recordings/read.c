#include "host/recordings/recording.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "host/lines.h"
#include "host/problem.h"
#include "host/recordings/headings.h"
#include "host/saves/save.h"
#include "shell/controls/buttons.h"

enum { ESCAPE_SIZE = 3, PIXEL_MAX = 9999 };

struct recording_memory {
    buffer values[SEED];
    buffer events, typed;
    uint32_t last_tick;
};

static wee_buttons control_named(span name) {
    char lower[16] = "";
    for (size_t i = 0; i < span_size(name) && i < sizeof lower - 1; i++) {
        lower[i] = (char)tolower((unsigned char)name.start[i]);
    }
    return wee_control_named(lower);
}

static const char *read_press(input_event *event, span line) {
    const wee_buttons buttons = wee_button_bit(WEE_BUTTONS) - 1;
    event->down = span_take_character(&line, '+');
    if (!event->down && !span_take_character(&line, '-')) {
        return "the tick needs + or - and a button after it, as in '60 +left', or else dial, touch "
               "or type";
    }
    event->control = control_named(line) & buttons;
    return event->control ? NULL
                          : host_problem("'%.*s' is not a button: use one of %s", SPAN_QUOTE(line),
                                         wee_control_names(buttons).text);
}

static bool take_int(span *line, int limit, int *value) {
    uint64_t number = 0;
    bool taken = span_take_number(line, (uint64_t)limit, &number);
    *value = taken ? (int)number : 0;
    return taken;
}

static const char *read_dial(input_event *event, span line) {
    event->control = WEE_DIAL;
    event->down = take_int(&line, WEE_DIAL_MAX, &event->x);
    return event->down && span_size(line) == 0 ? NULL : "dial needs a whole number from 0 to 1000";
}

static const char *read_touch(input_event *event, span line) {
    event->control = WEE_TOUCH;
    event->down = !span_is(line, "none");
    bool is_sound = !event->down || (take_int(&line, PIXEL_MAX, &event->x) &&
                                     take_int(&line, PIXEL_MAX, &event->y) && span_size(line) == 0);
    return is_sound ? NULL : "touch needs a pixel, as in '60 touch 120 200', or 'none'";
}

static const char *read_typed(buffer *typed, span line) {
    while (span_size(line) > 0) {
        if (*line.start != '%') {
            buffer_add(typed, line.start++, 1);
        } else if (span_size(line) < ESCAPE_SIZE ||
                   span_read_hex((span){line.start + 1, line.start + ESCAPE_SIZE}, typed) ||
                   typed->size == 0 || typed->bytes[typed->size - 1] == '\0') {
            return "% needs a character's two hexadecimal digits after it; %25 is % itself";
        } else {
            line.start += ESCAPE_SIZE;
        }
    }
    buffer_add(typed, "", 1);
    return typed->failed ? HOST_NO_MEMORY : NULL;
}

static const char *read_event(struct recording_memory *memory, span line, int number) {
    uint64_t tick;
    if (!span_take_number(&line, UINT32_MAX, &tick)) {
        return "the tick is too large";
    }
    input_event event = {.tick = (uint32_t)tick, .line = number};
    span text = line;
    span kind = span_take_word(&text);
    const char *problem = span_is(kind, "type")    ? read_typed(&memory->typed, text)
                          : span_is(kind, "dial")  ? read_dial(&event, text)
                          : span_is(kind, "touch") ? read_touch(&event, text)
                                                   : read_press(&event, line);
    if (problem) {
        return problem;
    }
    if (event.tick < memory->last_tick) {
        return host_problem("tick %lu comes after tick %lu; put the events in order",
                            (unsigned long)event.tick, (unsigned long)memory->last_tick);
    }
    memory->last_tick = event.tick;
    buffer_add(&memory->events, &event, sizeof event);
    return memory->events.failed ? HOST_NO_MEMORY : NULL;
}

static const char *read_text(buffer *value, heading which, span line) {
    if (span_size(line) == 0) {
        return host_problem("%s needs a value", heading_names[which]);
    }
    value->size = 0;
    char *text = buffer_extend(value, span_size(line));
    for (size_t i = 0; text && i < value->size; i++) {
        text[i] = (char)tolower((unsigned char)line.start[i]);
    }
    return text ? NULL : HOST_NO_MEMORY;
}

static const char *read_number(recording *result, heading which, span line) {
    uint64_t limit = which == SEED || which == TICKS ? UINT32_MAX : INT_MAX;
    uint64_t number;
    if (!span_take_number(&line, limit, &number) || span_size(line) > 0) {
        return host_problem("%s needs a whole number from 0 to %lu", heading_names[which],
                            (unsigned long)limit);
    }
    run_setup *setup = &result->setup;
    switch (which) {
    case SEED:
        setup->has_seed = true;
        setup->seed = (uint32_t)number;
        return NULL;
    case TICKS:
        setup->has_length = true;
        setup->length = (uint32_t)number;
        return NULL;
    case LEVEL:
        setup->first_level = (int)number;
        return NULL;
    case ROTATION:
        setup->has_rotation = true;
        setup->rotation = (int)number;
        return NULL;
    default:
        result->format = wee_max((int)number, 1);
        result->brings_flash = true;
        return number > RECORDING_FORMAT ? "this was recorded by a newer weecade" : NULL;
    }
}

static const char *read_controls(run_setup *setup, span line) {
    while (span_size(line) > 0) {
        span name = span_take_word(&line);
        if (!control_named(name)) {
            return host_problem("'%.*s' is not a control: use any of %s", SPAN_QUOTE(name),
                                wee_control_names(~0U).text);
        }
        setup->controls |= control_named(name);
    }
    return NULL;
}

static const char *read_result(run_result *result, span line) {
    span state = span_take_word(&line);
    *result = (run_result){.score = 0};
    for (size_t i = 0; i < span_size(state) && i < sizeof result->state - 1; i++) {
        result->state[i] = (char)tolower((unsigned char)state.start[i]);
    }
    bool is_sound = take_int(&line, INT_MAX, &result->score) && span_size(line) == 0;
    return is_sound ? NULL : "result needs a state and a score, as in 'result over 120'";
}

static const char *read_line(void *context, span line, int number) {
    recording *result = context;
    if (isdigit((unsigned char)*line.start)) {
        return read_event(result->memory, line, number);
    }
    span name = span_take_word(&line);
    heading which = 0;
    while (which < HEADINGS && !span_is(name, heading_names[which])) {
        which++;
    }
    if (which < LEVELS) {
        return read_text(&result->memory->values[which], which, line);
    }
    if (which < SEED) {
        return span_read_hex(line, &result->memory->values[which]);
    }
    if (which < FRESH) {
        return read_number(result, which, line);
    }
    if (which < CONTROLS) {
        *(which == FRESH ? &result->setup.fresh : &result->setup.practice) = true;
        return span_size(line) > 0 ? host_problem("%s takes no value", heading_names[which]) : NULL;
    }
    if (which < HEADINGS) {
        return which == CONTROLS ? read_controls(&result->setup, line)
                                 : read_result(&result->result, line);
    }
    return host_problem("'%.*s' is neither a tick, as in '60 +left', nor a heading such as game, "
                        "board or seed",
                        SPAN_QUOTE(name));
}

const char *recording_read(recording *result, const char *text, size_t size) {
    *result = (recording){.memory = calloc(1, sizeof *result->memory)};
    if (!result->memory) {
        return HOST_NO_MEMORY;
    }
    const char *problem = lines_read(text, size, read_line, result);
    const buffer *values = result->memory->values;
    result->setup.game = values[GAME].bytes;
    result->setup.board = values[BOARD].bytes;
    result->setup.panel = values[PANEL].bytes;
    result->setup.chip = values[CHIP].bytes;
    result->setup.settings = values[SETTINGS].bytes;
    result->setup.faults = values[FAULTS].bytes;
    result->setup.level_set = values[LEVELS].bytes;
    result->setup.level_set_size = values[LEVELS].size;
    result->setup.cart = values[CART].bytes;
    result->setup.cart_size = values[CART].size;
    result->brings_flash |= values[FLASH].size > 0;
    result->save = values[FLASH].bytes;
    result->save_size = values[FLASH].size;
    result->events = (const input_event *)result->memory->events.bytes;
    result->event_count = result->memory->events.size / sizeof(input_event);
    result->typed = result->memory->typed.bytes;
    bool is_damaged = !problem && save_is_damaged((save_image){result->save, result->save_size});
    return is_damaged ? "its flash lines are damaged, or some are missing" : problem;
}

void recording_free(recording *script) {
    if (script->memory) {
        for (heading which = 0; which < SEED; which++) {
            buffer_free(&script->memory->values[which]);
        }
        buffer_free(&script->memory->events);
        buffer_free(&script->memory->typed);
        free(script->memory);
    }
    *script = (recording){0};
}
