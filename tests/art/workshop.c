#include "workshop.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/weecade-art-XXXXXX";
static void *library;
char messages[4096];

int enter_folder(void **state) {
    (void)state;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

int leave_folder(void **state) {
    (void)state;
    return shell("rm -r '%s'", folder);
}

int shell(const char *format, ...) {
    char command[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    int status = system(command);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void save_text(const char *path, const char *format, ...) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    fclose(file);
}

int convert(const char *command, const char *arguments) {
    int status = shell("'%s' %s %s >out.h 2>messages", WEECADE, command, arguments);
    FILE *file = fopen("messages", "r");
    assert_non_null(file);
    messages[fread(messages, 1, sizeof messages - 1, file)] = '\0';
    fclose(file);
    return status;
}

void assert_command_refused(const char *command, const char *arguments, int status,
                            const char *reason) {
    if (convert(command, arguments) != status || !strstr(messages, reason) ||
        strchr(messages, '\n')[1] != '\0') {
        fail_msg("'%s' gave '%s'", arguments, messages);
    }
    assert_int_equal(shell("test ! -s out.h"), 0);
}

const void *compiled(const char *pointer) {
    if (library) {
        dlclose(library);
    }
    assert_int_equal(
        shell("echo 'const void *made = %s;' | '%s' -std=c11 -Wall -Wextra -Wpedantic -Werror "
              "-I'%s' -include out.h -shared -nostdlib -fPIC -o out.so -x c -",
              pointer, COMPILER, HEADERS),
        0);
    library = dlopen("./out.so", RTLD_NOW);
    assert_non_null(library);
    return *(const void **)dlsym(library, "made");
}
