/* The level set that was sent to the board. It is in one of two slots of flash, and a record says
 * which. A new set fills the other slot, so until the record changes, the old set is whole. */
#ifndef WEE_SHELL_LIBRARY_LEVEL_STORE_H
#define WEE_SHELL_LIBRARY_LEVEL_STORE_H

#include "weecade.h"

enum { WEE_SET_NAME_MAX = 16 };

typedef struct wee_stored_set {
    int slot;
    size_t size;
    uint32_t checksum;
    char name[WEE_SET_NAME_MAX + 1];
} wee_stored_set;

/* Returns false if there is none. */
bool wee_level_store_load(wee_stored_set *set);

/* The set's text, or NULL if its slot does not match its checksum. */
const char *wee_level_store_text(const wee_stored_set *set);

int wee_level_store_spare_slot(void);

/* Makes `set` the stored one, or with NULL leaves none. Returns false if the store fails. */
bool wee_level_store_keep(const wee_stored_set *set);

#endif
