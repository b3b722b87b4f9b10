#include "format.h"

#include <string.h>

#include "pointers.h"

#define NOT_PACKED "is WebAssembly, but was not made by `make cart`"

bool wee_is_cart(const void *bytes, size_t size) {
    return size >= 4 && memcmp(bytes, "\0asm", 4) == 0;
}

bool wee_cart_is_label(const char *text, size_t most) {
    for (size_t i = 0; text && text[i]; i++) {
        if (i == most || (unsigned char)text[i] < ' ' || text[i] == 0x7F) {
            return false;
        }
    }
    return true;
}

static void read_header(wee_reader sections, wee_cart_header *header) {
    wee_reader in = wee_read_section(sections, WEE_SECTION_CUSTOM, WEE_CART_SECTION);
    wee_read_require(&in, wee_read_left(&in) > 0, NOT_PACKED);
    wee_read_require(&in, wee_read_u32(&in) == WEE_CART_FORMAT, WEE_CART_IS_NEWER);
    header->game = wee_read_u32(&in);
    header->constants_end = wee_read_u32(&in);
    header->globals_end = wee_read_u32(&in);
}

/* There is one segment, and it lies in the file as it would in memory, so it is read in place. */
static void read_data(wee_reader sections, wee_cart_contents *contents) {
    const wee_cart_header *header = &contents->header;
    wee_reader in = wee_read_section(sections, WEE_SECTION_DATA, NULL);
    wee_read_require(&in, wee_read_u32(&in) == 1, NOT_PACKED);
    wee_read_require(&in, wee_read_u32(&in) == 0, NOT_PACKED);
    uint32_t start = (uint32_t)wee_read_constant(&in, WEE_I32);
    wee_reader data = wee_read_part(&in);
    uint32_t size = (uint32_t)wee_read_left(&data);
    bool is_in_order = start > 0 && start < WEE_CART_SIZE_MAX && start <= header->constants_end &&
                       header->constants_end <= start + size && start + size <= header->globals_end;
    wee_read_require(&in, is_in_order && ((uintptr_t)data.at - start) % sizeof(uint32_t) == 0,
                     NOT_PACKED);
    wee_read_require(&in, header->globals_end - header->constants_end <= WEE_CART_GLOBALS_MAX,
                     "has over 16 KB of variables; make its pictures and tables const");
    contents->data = data.at;
    contents->data_start = start;
    contents->data_size = size;
}

static const char *read_game(wee_cart_contents *contents) {
    wee_wasm image = {
        .memory.windows = {{contents->data, contents->data_start, contents->data_size}}};
    const wee_cart_game *game = WEE_READABLE(&image, contents->header.game, wee_cart_game, 1);
    if (!game || !game->name) {
        return "has no name, or a wee_game that is not a constant";
    }
    size_t length;
    contents->game = game;
    contents->title = wee_cart_text(&image, game->title, &length);
    contents->author = wee_cart_text(&image, game->author, &length);
    contents->instructions = wee_cart_text(&image, game->instructions, &length);
    if (length > WEE_CART_INSTRUCTIONS_MAX) {
        return "has over 1,000 bytes of instructions";
    }
    contents->title_music = wee_cart_text(&image, game->title_music, &length);
    if (length > WEE_CART_TUNE_MAX) {
        return "has a tune of over 16 KB";
    }
    contents->palette = WEE_READABLE(&image, game->palette, uint32_t, WEE_COLORS);
    contents->name = wee_cart_text(&image, game->name, &length);
    wee_cart_read_sprite(&image, game->icon, &contents->icon);
    if (image.trap) {
        return "has a text, icon or palette in its wee_game that is not a constant";
    }
    if (length < 1 || length > WEE_NAME_MAX ||
        length != strspn(contents->name, "abcdefghijklmnopqrstuvwxyz0123456789_")) {
        return "has a .name that is not 1 to 12 of a-z, 0-9 and _";
    }
    if (!wee_cart_is_label(contents->title, WEE_CART_LABEL_MAX) ||
        !wee_cart_is_label(contents->author, WEE_CART_LABEL_MAX)) {
        return "has a title or an author that is not one line of up to 48 bytes";
    }
    if (game->state_size > WEE_STATE_MAX) {
        return "has a state of over 4,096 bytes";
    }
    return game->update && game->draw ? NULL : "has no `update` or no `draw`";
}

const char *wee_cart_read(const uint8_t *bytes, size_t size, wee_cart_contents *contents) {
    const char *problem = NULL;
    *contents = (wee_cart_contents){0};
    wee_reader sections = wee_read_module(bytes, size, &problem);
    wee_read_require(&sections, size <= WEE_CART_SIZE_MAX, "is larger than 256 KB");
    read_header(sections, &contents->header);
    read_data(sections, contents);
    return problem ? problem : read_game(contents);
}
