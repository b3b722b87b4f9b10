/* `weecade decode`: what a panel would show for a trace. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "desktop/files/glass.h"
#include "desktop/files/png_file.h"
#include "host/trace.h"

enum { TRACE_SIZE_MAX = 1 << 30 };

typedef struct decoding {
    const char *trace, *png;
    const sim_module *module;
    int rotation;
    long long scale;
} decoding;

static bool take_option(decoding *job, int option) {
    switch (option) {
    case 'p': {
        int index = wee_option_choice("panel", optarg, wee_module_name_at);
        job->module = index < 0 ? NULL : sim_module_at(index);
        return index >= 0;
    }
    case 'o':
        job->png = optarg;
        return wee_option_path("png", optarg);
    case 'r':
        return wee_option_rotation(optarg, &job->rotation);
    case 's':
        return wee_option_number("--scale", optarg, 1, WEE_SCALE_MAX, &job->scale);
    default:
        return false;
    }
}

/* False has been reported, and is a wrong call. */
static bool read_options(decoding *job, int argc, char **argv) {
    static const struct option table[] = {
        {"panel", required_argument, NULL, 'p'},
        {"png", required_argument, NULL, 'o'},
        {"rotation", required_argument, NULL, 'r'},
        {"scale", required_argument, NULL, 's'},
        {0},
    };
    for (int option; (option = wee_next_option(argc, argv, table)) != WEE_OPTIONS_END;) {
        if (!take_option(job, option)) {
            return false;
        }
    }
    if (optind != argc - 1 || !job->module) {
        wee_misuse("decode needs one trace and its panel: decode TRACE --panel NAME --png FILE");
        return false;
    }
    job->trace = argv[optind];
    if (job->png && wee_same_file(job->png, job->trace)) {
        wee_misuse("--png would replace the trace %s; give it a file of its own", job->png);
        return false;
    }
    return true;
}

static void keep_violation(void *kept, sim_violation kind, const char *text) {
    (void)kind;
    buffer_add(kept, text, strlen(text) + 1);
}

static bool play_trace(const decoding *job) {
    size_t size;
    char *text = wee_read_file(job->trace, TRACE_SIZE_MAX, &size);
    if (!text) {
        return false;
    }
    /* A malformed line is reported alone, and not after the violations that come before it. */
    buffer kept = {0};
    sim_listen((sim_listener){.on_violation = keep_violation, .context = &kept});
    const char *problem = trace_decode(text, size, job->module, job->rotation);
    sim_listen((sim_listener){0});
    if (problem) {
        wee_fail("%s: %s", job->trace, problem);
    }
    for (size_t at = 0; !problem && at < kept.size; at += strlen(kept.bytes + at) + 1) {
        wee_warn("violation: %s", kept.bytes + at);
    }
    buffer_free(&kept);
    free(text);
    return !problem;
}

static void explain_blank_glass(const decoding *job) {
    if (sim_replayed_bytes() == 0) {
        wee_warn("nothing in %s is for %s, which takes %s", job->trace, job->module->name,
                 sim_module_has_color(job->module)
                     ? "spi lines"
                     : "spi lines, or i2c lines to the 7-bit address 3c or 3d");
    } else if (!sim_get_glass().showing) {
        wee_warn("the panel is off at the end of %s, so its screen is blank", job->trace);
    }
}

static int decode(int argc, char **argv) {
    decoding job = {.scale = 1};
    if (!read_options(&job, argc, argv)) {
        return WEE_EXIT_USAGE;
    }
    wee_output png = {0};
    bool done = (!job.png || wee_output_open(&png, job.png)) && play_trace(&job) &&
                (!job.png || wee_write_png(&png, wee_glass_picture(), (int)job.scale)) &&
                wee_output_commit(&png, 1);
    wee_output_discard(&png, 1);
    if (!done) {
        return WEE_EXIT_FAILURE;
    }
    wee_report_further_violations();
    explain_blank_glass(&job);
    if (!job.png || !wee_same_file(job.png, "-")) {
        printf("%lu violation%s\n", (unsigned long)sim_violations(),
               sim_violations() == 1 ? "" : "s");
    }
    return WEE_EXIT_OK;
}

const wee_command wee_decode_command = {
    .name = "decode",
    .arguments = "TRACE --panel NAME [OPTIONS]",
    .summary = "Show what a panel would make of any program's bus trace",
    .help = "Plays a trace to a strict model of the panel, and names its violations.\n"
            "\n"
            "  --panel NAME        the panel; `list` names them\n"
            "  --png FILE          the screen at the end\n"
            "  --rotation DEGREES  how the panel is mounted: 0, 90, 180 or 270\n"
            "  --scale N           enlarge the picture, 1 to 16 times\n",
    .run = decode,
};
