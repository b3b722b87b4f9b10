#include "host/trace.h"

#include "host/lines.h"
#include "host/problem.h"

#define LATEST_US (UINT64_MAX / 2)

enum { HAS_ADDRESS = 1, HAS_HZ = 2, HAS_BYTES = 4, HAS_PIN = 8, ADDRESS_MAX = 0x7F, PIN_MAX = 255 };

static const struct form {
    const char *name, *variant;
    int fields;
} forms[SIM_EVENT_KINDS] = {
    [SIM_EVENT_RESET] = {"reset", NULL, 0},
    [SIM_EVENT_SPI_COMMAND] = {"spi", "c", HAS_BYTES},
    [SIM_EVENT_SPI_DATA] = {"spi", "d", HAS_BYTES},
    [SIM_EVENT_I2C_WRITE] = {"i2c", NULL, HAS_ADDRESS | HAS_BYTES},
    [SIM_EVENT_I2C_READ] = {"i2c-read", NULL, HAS_ADDRESS | HAS_BYTES},
    [SIM_EVENT_I2C_NAK] = {"i2c-nak", NULL, HAS_ADDRESS},
    [SIM_EVENT_CLOCK] = {"clock", NULL, HAS_HZ},
    [SIM_EVENT_TONE] = {"tone", NULL, HAS_HZ},
    [SIM_EVENT_FRAME] = {"frame", NULL, 0},
    [SIM_EVENT_PIN] = {"pin", NULL, HAS_PIN},
};

void trace_write(buffer *out, const sim_event *event) {
    const struct form *form = &forms[event->kind];
    buffer_print(out, "%llu %s%s%s", (unsigned long long)event->us, form->name,
                 form->variant ? " " : "", form->variant ? form->variant : "");
    if (form->fields & HAS_ADDRESS) {
        buffer_add(out, " ", 1);
        buffer_add_hex(out, &(uint8_t){(uint8_t)event->address}, 1);
    }
    if (form->fields & HAS_HZ) {
        buffer_print(out, " %lu", (unsigned long)event->hz);
    }
    if (form->fields & HAS_PIN) {
        buffer_print(out, " %d %d", event->pin, event->level);
    }
    if (event->count > 0) {
        buffer_add(out, " ", 1);
        buffer_add_hex(out, event->bytes, event->count);
    }
    buffer_add(out, "\n", 1);
}

typedef struct reader {
    trace_handler *handle;
    void *context;
    uint64_t last_us;
    buffer bytes;
} reader;

static const char *take_kind(span *line, sim_event_kind *kind) {
    span name = span_take_word(line);
    span after_variant = *line;
    span variant = span_take_word(&after_variant);
    for (*kind = 0; *kind < SIM_EVENT_KINDS; ++*kind) {
        const struct form *form = &forms[*kind];
        if (span_is(name, form->name) && (!form->variant || span_is(variant, form->variant))) {
            *line = form->variant ? after_variant : *line;
            return NULL;
        }
    }
    return host_problem("'%.*s' is not an event: use reset, spi c, spi d, i2c, i2c-read, i2c-nak, "
                        "clock, tone, frame or pin",
                        SPAN_QUOTE(name));
}

static const char *take_fields(span line, sim_event *event, buffer *bytes) {
    const struct form *form = &forms[event->kind];
    if (form->fields & HAS_ADDRESS) {
        bytes->size = 0;
        if (span_read_hex(span_take_word(&line), bytes) || bytes->size != 1 ||
            (uint8_t)bytes->bytes[0] > ADDRESS_MAX) {
            return host_problem("%s needs a 7-bit address, such as 3c", form->name);
        }
        event->address = (uint8_t)bytes->bytes[0];
    }
    if (form->fields & HAS_HZ) {
        uint64_t hz;
        if (!span_take_number(&line, UINT32_MAX, &hz)) {
            return host_problem("%s needs a whole number of Hz", form->name);
        }
        event->hz = (uint32_t)hz;
    }
    if (form->fields & HAS_PIN) {
        uint64_t pin, level;
        if (!span_take_number(&line, PIN_MAX, &pin) || !span_take_number(&line, 1, &level)) {
            return "pin needs a GPIO's number and then 0 or 1, as in '1200 pin 4 1'";
        }
        event->pin = (int)pin;
        event->level = level;
    }
    if (!(form->fields & HAS_BYTES)) {
        return span_size(line) > 0
                   ? host_problem("'%.*s' is too much for %s", SPAN_QUOTE(line), form->name)
                   : NULL;
    }
    bytes->size = 0;
    const char *problem = span_read_hex(line, bytes);
    event->bytes = (const uint8_t *)bytes->bytes;
    event->count = bytes->size;
    return problem;
}

static const char *read_event(void *context, span line, int number) {
    (void)number;
    reader *from = context;
    sim_event event = {0};
    if (!span_take_number(&line, LATEST_US, &event.us)) {
        return "a line starts with its time in microseconds, as in '1200 reset'";
    }
    if (event.us < from->last_us) {
        return "its time is before that of the line above";
    }
    from->last_us = event.us;
    const char *problem = take_kind(&line, &event.kind);
    problem = problem ? problem : take_fields(line, &event, &from->bytes);
    if (!problem) {
        from->handle(from->context, &event);
    }
    return problem;
}

const char *trace_read(const char *text, size_t size, trace_handler *handle, void *context) {
    reader from = {.handle = handle, .context = context};
    const char *problem = lines_read(text, size, read_event, &from);
    buffer_free(&from.bytes);
    return problem;
}

static void replay(void *has_events, const sim_event *event) {
    *(bool *)has_events = true;
    sim_replay(event);
}

const char *trace_decode(const char *text, size_t size, const sim_module *module, int rotation) {
    sim_power_on(
        &(sim_hardware){.module = module, .rotation = rotation, .pins = {.backlight = WEE_NO_PIN}});
    bool has_events = false;
    const char *problem = trace_read(text, size, replay, &has_events);
    return problem || has_events ? problem : "it has no events, such as '1200 spi c 29'";
}
