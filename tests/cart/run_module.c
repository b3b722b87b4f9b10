/* Runs plain WebAssembly modules for scripts. It reads lines, and answers each with one:
 *
 *     load ARENA_WORDS FILE     "loaded", "trap N" or "refused: PROBLEM"
 *     call NAME WORD...         "result WORD WORD" or "trap N"
 *     get NAME                  "result WORD WORD", for a global
 *
 * A WORD is 32 bits in hexadecimal, and so is each byte of a NAME, after an x. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cart/wasm/wasm.h"

enum { FILE_MAX = 1 << 20, STACK_WORDS = 1 << 14, CAPACITY = 1024 * WEE_WASM_PAGE };

static wee_wasm vm;
static uint32_t stack[STACK_WORDS];

static void call(uint32_t function) {
    vm.fuel = INT32_MAX / 4;
    if (wee_wasm_call(&vm, function)) {
        printf("trap %d\n", vm.trap);
    } else {
        printf("result %x %x\n", stack[0], stack[1]);
    }
}

/* Each part is allocated to size, so that the sanitizer sees a step past its end. */
static void load(size_t arena_words, const char *path) {
    static uint8_t bytes[FILE_MAX];
    static uint8_t ram[CAPACITY] __attribute__((aligned(8)));
    static uint8_t *file;
    FILE *stream = fopen(path, "rb");
    size_t size = fread(bytes, 1, sizeof bytes, stream);
    fclose(stream);
    free(file);
    free(vm.host.arena);
    file = memcpy(malloc(size + !size), bytes, size);
    memset(ram, 0, vm.memory.size);
    const wee_wasm_host host = {.stack = stack,
                                .stack_words = STACK_WORDS,
                                .arena = malloc(arena_words * sizeof(uint32_t)),
                                .arena_words = arena_words};
    if (wee_wasm_load(&vm, file, size, &host, &(wee_wasm_memory){ram, .capacity = CAPACITY})) {
        printf("refused: %s\n", vm.problem);
        return;
    }
    vm.fuel = INT32_MAX / 4;
    if (vm.start != WEE_WASM_NONE && wee_wasm_call(&vm, vm.start)) {
        printf("trap %d\n", vm.trap);
    } else {
        puts("loaded");
    }
}

static uint32_t find(wee_wasm_kind kind, char *name) {
    size_t length = strlen(name) / 2;
    for (size_t i = 0; i < length; i++) {
        name[i] = (char)strtoul((char[]){name[2 * i + 1], name[2 * i + 2], '\0'}, NULL, 16);
    }
    name[length] = '\0';
    return wee_wasm_export(wee_read_module(vm.file, vm.file_size, &vm.problem), kind, name);
}

int main(void) {
    for (char line[4096]; fgets(line, sizeof line, stdin); fflush(stdout)) {
        const char *command = strtok(line, " ");
        char *first = strtok(NULL, " \n");
        if (strcmp(command, "load") == 0) {
            load(strtoul(first, NULL, 10), strtok(NULL, "\n"));
            continue;
        }
        bool is_call = strcmp(command, "call") == 0;
        uint32_t index = find(is_call ? WEE_WASM_FUNCTION : WEE_WASM_GLOBAL, first);
        uint32_t *argument = stack;
        for (const char *word; (word = strtok(NULL, " \n"));) {
            *argument++ = (uint32_t)strtoul(word, NULL, 16);
        }
        if (index == UINT32_MAX) {
            puts("unknown");
        } else if (is_call) {
            call(index);
        } else {
            printf("result %x %x\n", vm.globals[index].words[0], vm.globals[index].words[1]);
        }
    }
    return 0;
}
