/* A session's figures as JSON. */
#include "host/session.h"

static void add_string(buffer *out, const char *text) {
    buffer_add(out, "\"", 1);
    for (; *text; text++) {
        unsigned char character = (unsigned char)*text;
        bool is_plain = character >= ' ' && character != '"' && character != '\\';
        buffer_print(out, is_plain ? "%c" : "\\u%04x", character);
    }
    buffer_add(out, "\"", 1);
}

static void add_name(buffer *out, const char *name) {
    buffer_add(out, ", ", 2);
    add_string(out, name);
    buffer_add(out, ": ", 2);
}

static void add_text(buffer *out, const char *name, const char *text) {
    add_name(out, name);
    add_string(out, text);
}

static void add_number(buffer *out, const char *name, int64_t number) {
    add_name(out, name);
    buffer_print(out, "%lld", (long long)number);
}

void session_write_stats(buffer *out) {
    wee_status status = wee_system_status();
    buffer_print(out, "{\"game\": ");
    add_string(out, status.game);
    add_text(out, "board", status.wiring);
    add_text(out, "panel", status.panel);
    add_number(out, "seed", status.seed);
    add_number(out, "ticks", wee_system_ticks());
    add_number(out, "frames", session_get_counts().frames);
    add_text(out, "state", status.state);
    add_number(out, "score", status.score);
    add_number(out, "best", status.best);
    buffer_print(out, ", \"hash\": \"%08lx\"", (unsigned long)status.hash);
    add_number(out, "violations", sim_violations());
    add_number(out, "time_us", (int64_t)sim_now_us());
    add_number(out, "bus_us", (int64_t)(sim_get_traffic().busy_ns / 1000));
    add_number(out, "bus_bytes", (int64_t)sim_get_traffic().bytes);
    add_number(out, "bus_errors", session_get_counts().bus_errors);
    for (const wee_stat *stat = status.stats; stat < status.stats + WEE_STATS_MAX; stat++) {
        if (stat->name && stat->is_pair) {
            add_name(out, stat->name);
            buffer_print(out, "[%d, %d]", stat->values[0], stat->values[1]);
        } else if (stat->name) {
            add_number(out, stat->name, stat->values[0]);
        }
    }
    buffer_add(out, "}\n", 2);
}
