#include "carts.h"

#include <string.h>

#include "../words.h"
#include "store/files.h"

_Static_assert((int)WEE_CART_SIZE_MAX == (int)WEE_FILE_SIZE_MAX, "any cart can be stored");

static struct shelf {
    wee_cart places[WEE_CARTS_MAX + 2]; /* with one that is given, and one that is open but gone */
    const wee_cart *listed[WEE_CARTS_MAX + 1];
    int count;
    wee_cart *open;
} shelf;

static const wee_cart *at(int index) {
    return index < shelf.count ? shelf.listed[index] : NULL;
}

static const char *describe(wee_cart *cart, const uint8_t *bytes, size_t size) {
    const char *problem = wee_cart_describe(cart, bytes, size);
    return !problem && strcmp(cart->game.name, WEE_LEVELS_ENTRY) == 0
               ? "has the name '" WEE_LEVELS_ENTRY "', which is taken"
               : problem;
}

static bool is_taken(const wee_cart *place) {
    for (int i = 0; i < shelf.count; i++) {
        if (shelf.listed[i] == place) {
            return true;
        }
    }
    return place == shelf.open;
}

/* The stage points into the open cart, so that one keeps its place. */
static wee_cart *place_for(const uint8_t *bytes) {
    if (shelf.open && shelf.open->bytes == bytes) {
        return shelf.open;
    }
    wee_cart *place = shelf.places;
    while (is_taken(place)) {
        place++;
    }
    return place;
}

static const char *add(const uint8_t *bytes, size_t size) {
    wee_cart *place = place_for(bytes);
    const char *problem = describe(place, bytes, size);
    if (!problem) {
        shelf.listed[shelf.count++] = place;
    }
    return problem;
}

static const char *add_given(const uint8_t *bytes, size_t size) {
    const char *problem = wee_cart_check(bytes, size);
    return problem ? problem : add(bytes, size);
}

static const char *load(const uint8_t *given, size_t size) {
    shelf.count = 0;
    const char *refusal = given ? add_given(given, size) : NULL;
    const char *hidden = shelf.count > 0 ? shelf.listed[0]->game.name : "";
    int most = shelf.count + WEE_CARTS_MAX;
    for (int i = 0; i < wee_file_count() && shelf.count < most; i++) {
        wee_file file = wee_file_at(i);
        if (file.kind != WEE_FILE_CART || strcmp(file.owner, hidden) == 0) {
            continue;
        }
        const char *problem = wee_file_is_whole(&file) ? add(file.bytes, file.size) : "is damaged";
        if (problem) {
            WEE_WARN("the cart '%s' is left out: it %s", file.owner, problem);
        }
    }
    return refusal ? wee_problem("the cart %s", refusal) : NULL;
}

static const char *admit(const wee_file *file, wee_cart *cart) {
    const char *problem = wee_cart_check(file->bytes, file->size);
    problem = problem ? problem : describe(cart, file->bytes, file->size);
    if (problem) {
        return wee_problem("the cart %s", problem);
    }
    wee_file old_file;
    if (!wee_file_find(WEE_FILE_CART, cart->game.name, &old_file)) {
        return wee_file_count_of(WEE_FILE_CART) < WEE_CARTS_MAX
                   ? NULL
                   : wee_problem("the board has %d carts already; remove one", WEE_CARTS_MAX);
    }
    wee_cart old;
    bool has_author = !wee_cart_describe(&old, old_file.bytes, old_file.size) && old.game.author;
    if (has_author && strcmp(old.game.author, cart->game.author ? cart->game.author : "") != 0) {
        return wee_problem("the board's '%s' is by %s; remove that first, or give this that author "
                           "to keep its saves",
                           old.game.name, old.game.author);
    }
    return NULL;
}

static wee_stage_memory open_cart(const wee_cart *cart) {
    shelf.open = &shelf.places[cart - shelf.places];
    return wee_cart_open(cart);
}

const struct wee_cart_shelf wee_carts = {
    .load = load,
    .at = at,
    .admit = admit,
    .open = open_cart,
    .trouble = wee_cart_get_trouble,
    .check_levels = wee_cart_check_levels,
};
