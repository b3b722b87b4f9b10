#include "host/recordings/recording.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "host/lines.h"
#include "host/problem.h"
#include "host/saves/save.h"

enum { FORMAT = 1, HEX_LINE_BYTES = 44, BUTTONS = 3, ESCAPE_SIZE = 3 };

static const char *const button_names[BUTTONS] = {"left", "right", "a"};

/* The lines that come before the events. Each kind of value has its run of them. */
typedef enum heading {
    GAME,
    BOARD,
    PANEL,
    CHIP,
    SETTINGS,
    FAULTS,
    LEVELS, /* bytes, over as many lines as they need */
    FLASH,
    SEED, /* numbers */
    TICKS,
    LEVEL,
    ROTATION,
    VERSION,
    FRESH, /* nothing */
    HEADINGS
} heading;

static const char *const heading_names[HEADINGS] = {
    "game",  "board", "panel", "chip",  "settings", "faults", "levels",
    "flash", "seed",  "ticks", "level", "rotation", "format", "fresh",
};

struct recording_memory {
    buffer values[SEED];
    buffer events, typed;
    uint32_t last_tick;
};

const char *recording_button_name(wee_buttons button) {
    return button_names[button == WEE_LEFT ? 0 : button == WEE_RIGHT ? 1 : 2];
}

/* ---- Reading ---- */

static const char *read_press(input_event *event, span line) {
    event->down = span_take_character(&line, '+');
    if (!event->down && !span_take_character(&line, '-')) {
        return "the tick needs + or - and a button after it, as in '60 +left'";
    }
    for (int i = 0; i < BUTTONS; i++) {
        event->button |= span_is(line, button_names[i]) ? 1U << i : 0;
    }
    return event->button ? NULL
                         : host_problem("'%.*s' is not a button: use one of left, right and a",
                                        SPAN_QUOTE(line));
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
    const char *problem = span_is(span_take_word(&text), "type") ? read_typed(&memory->typed, text)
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
        result->brings_flash = true;
        return number > FORMAT ? "this was recorded by a newer weecade" : NULL;
    }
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
    if (which == FRESH) {
        result->setup.fresh = true;
        return span_size(line) > 0 ? "fresh takes no value" : NULL;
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

/* ---- Writing ---- */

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
        if (event->button) {
            buffer_print(out, "%c%s", event->down ? '+' : '-',
                         recording_button_name(event->button));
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
    if (setup->fresh) {
        buffer_print(out, "%s\n", heading_names[FRESH]);
    }
    write_number(out, SEED, setup->has_seed, setup->seed);
    write_number(out, TICKS, setup->has_length, setup->length);
    write_number(out, LEVEL, setup->first_level != 0, (uint32_t)setup->first_level);
    write_number(out, VERSION, script->brings_flash, FORMAT);
    write_bytes(out, LEVELS, setup->level_set, setup->level_set_size);
    write_bytes(out, FLASH, script->save, script->save_size);
    write_events(out, script);
}
