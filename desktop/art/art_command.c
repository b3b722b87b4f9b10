/* `weecade art`: turns a game's folder of pictures, maps and palettes into art.c and art.h. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for nftw */
#include <errno.h>
#include <ftw.h>
#include <string.h>

#include "desktop/art/reader.h"
#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "host/art/convert.h"
#include "host/art/folder.h"
#include "host/art/source.h"

enum { OPEN_FOLDERS_MAX = 16, OUTPUTS = 2 };

/* nftw passes no context. */
static art_job job;
static const char *listed_folder;

static int list_file(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)place;
    return type == FTW_F && !art_add_file(&job, listed_folder, path);
}

static bool list_files(const char *folder) {
    listed_folder = folder;
    return nftw(art_print(&job, "%s/", folder), list_file, OPEN_FOLDERS_MAX, 0) == 0 ||
           art_fail(&job, "cannot read the folder %s: %s", folder, strerror(errno));
}

/* Only what has changed is written, so that only that is compiled again. */
static bool update_files(const char *folder, buffer *texts, bool only_checks) {
    wee_output outputs[OUTPUTS] = {0};
    bool going = true;
    bool changed = false;
    for (int i = 0; i < OUTPUTS && going; i++) {
        const char *path = art_print(&job, "%s/art.%c", folder, "ch"[i]);
        size_t size = 0;
        const char *old = job.reader->exists(&job, path) ? job.reader->read(&job, path, &size) : "";
        if (old && strcmp(old, texts[i].bytes) == 0) {
            continue;
        }
        changed = true;
        if (only_checks) {
            going = art_fail(&job, "%s is out of date", path);
        } else if (old && size > 0 && !strstr(old, ART_MADE_BY)) {
            going = art_fail(&job, "%s was not made from the art, so it is kept; move it", path);
        } else {
            going = old && wee_output_open(&outputs[i], path) &&
                    wee_output_write(&outputs[i], &texts[i]);
        }
    }
    going = going && wee_output_commit(outputs, OUTPUTS);
    wee_output_discard(outputs, OUTPUTS);
    if (going && changed) {
        wee_print_art_notes(&job);
    }
    return going;
}

static int make_art(int argc, char **argv) {
    static const struct option options[] = {
        {"prefix", required_argument, NULL, 'p'}, {"check", no_argument, NULL, 'c'}, {0}};
    const char *prefix = "";
    bool only_checks = false;
    for (int option; (option = wee_next_option(argc, argv, options)) != WEE_OPTIONS_END;) {
        if (option == WEE_OPTION_WRONG) {
            return WEE_EXIT_USAGE;
        }
        prefix = option == 'p' ? optarg : prefix;
        only_checks |= option == 'c';
    }
    if (strspn(prefix, "abcdefghijklmnopqrstuvwxyz0123456789_") != strlen(prefix) ||
        strspn(prefix, "0123456789") > 0) {
        return wee_misuse("--prefix takes a-z, 0-9 and _, with no digit first, not '%s'", prefix);
    }
    if (argc - optind > 1) {
        return wee_misuse("art takes one folder, but was given %d", argc - optind);
    }
    job = (art_job){.reader = &wee_art_reader};
    char *folder = art_print(&job, "%s", optind < argc ? argv[optind] : "art");
    for (size_t end = strlen(folder); end > 1 && folder[end - 1] == '/';) {
        folder[--end] = '\0';
    }
    buffer texts[OUTPUTS] = {0};
    bool done = list_files(folder) && art_convert_folder(&job, prefix, &texts[0], &texts[1]) &&
                update_files(folder, texts, only_checks);
    int status = done ? WEE_EXIT_OK : wee_fail_art(&job);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    art_job_free(&job);
    return status;
}

const wee_command wee_art_command = {
    .name = "art",
    .arguments = "[FOLDER] [OPTIONS]",
    .summary = "Turn a folder of pictures and maps into C",
    .help =
        "Writes art.c and art.h in FOLDER, which is art by default, from the PNGs, Tiled maps and\n"
        "palettes in it. In a game's folder, make does this for you.\n"
        "\n"
        "  --prefix TEXT   put this before each name for the linker, to keep games apart\n"
        "  --check         write nothing, and fail if the two files are out of date\n",
    .run = make_art,
};
