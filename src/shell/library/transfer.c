#include "transfer.h"

#include <string.h>

#include "../../runtime/checksum.h"
#include "../words.h"
#include "library.h"

static wee_transfer transfer;

static const char *check_set(const wee_file *file, const char **owner, int *count) {
    const wee_game *game;
    const char *problem =
        wee_library_check_set(*owner, (const char *)file->bytes, file->size, &game, count);
    *owner = problem ? NULL : game->name;
    return problem;
}

static const char *check_cart(const wee_file *file, const char **owner, int *count) {
    *count = 0;
    return wee_library_admit_cart(file, owner);
}

static const wee_sent_kind kinds[] = {
    {WEE_FILE_LEVELS, "levels", "set", "LEVEL SET", WEE_SET_SIZE_MAX, check_set},
    {WEE_FILE_CART, "cart", "cart", "CART", WEE_CART_SIZE_MAX, check_cart},
};

const wee_sent_kind *wee_sent_kind_at(int index) {
    return (size_t)index < sizeof kinds / sizeof *kinds ? &kinds[index] : NULL;
}

const wee_transfer *wee_transfer_now(void) {
    return &transfer;
}

void wee_transfer_drop(void) {
    transfer.kind = NULL;
}

const char *wee_transfer_begin(const wee_transfer *file) {
    const wee_sent_kind *kind = file->kind;
    if (kind->kind == WEE_FILE_CART && !wee_library_carts()) {
        return "this firmware was built without carts";
    }
    if (wee_files_capacity(kind->kind) == 0) {
        return "this board's partition table has no room for files";
    }
    if (file->size > kind->size_max) {
        return wee_problem("the %s is too large: the limit is %d bytes", kind->noun,
                           (int)kind->size_max);
    }
    wee_transfer_drop();
    if (!wee_file_begin(kind->kind, file->size)) {
        return wee_problem("the %s has %d bytes, and the board has room for %d; remove a file",
                           kind->noun, (int)file->size, (int)wee_files_room(kind->kind));
    }
    transfer = *file;
    return NULL;
}

const char *wee_transfer_take(size_t offset, const uint8_t *bytes, size_t count) {
    if (offset + count <= transfer.received) {
        return NULL;
    }
    if (offset != transfer.received || offset + count > transfer.size) {
        return wee_problem("the next chunk starts at %d, and the %s ends at %d",
                           (int)transfer.received, transfer.kind->noun, (int)transfer.size);
    }
    if (!wee_file_append(bytes, count)) {
        wee_transfer_drop();
        return "the flash could not be written";
    }
    transfer.received += count;
    return NULL;
}

const char *wee_transfer_verify(void) {
    if (transfer.received < transfer.size) {
        return wee_problem("only %d of %d bytes arrived", (int)transfer.received,
                           (int)transfer.size);
    }
    wee_file file = wee_file_draft();
    bool is_whole = file.kind == transfer.kind->kind &&
                    wee_crc32(0, file.bytes, file.size) == transfer.checksum;
    return is_whole ? NULL : wee_problem("the %s does not match its checksum", transfer.kind->noun);
}

static bool is_stored_already(const wee_file *file, const char *owner) {
    wee_file old;
    return wee_file_find(file->kind, owner, &old) && strcmp(old.name, transfer.name) == 0 &&
           old.size == file->size && memcmp(old.bytes, file->bytes, old.size) == 0;
}

const char *wee_transfer_store(const char **owner, int *count) {
    const wee_sent_kind *kind = transfer.kind;
    wee_transfer_drop();
    wee_file file = wee_file_draft();
    *owner = transfer.owner[0] ? transfer.owner : NULL;
    const char *problem = kind->check(&file, owner, count);
    /* Keeping a file that is the same spares the game that is playing it. */
    if (problem || is_stored_already(&file, *owner) || wee_file_commit(*owner, transfer.name)) {
        return problem;
    }
    return wee_problem("the flash is failing, so the previous %s stays", kind->noun);
}
