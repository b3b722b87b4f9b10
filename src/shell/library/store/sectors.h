/* The board's flash, by sector, with every write read back. */
#ifndef WEE_SHELL_LIBRARY_STORE_SECTORS_H
#define WEE_SHELL_LIBRARY_STORE_SECTORS_H

#include "weecade_board.h"

enum { WEE_AREA_SECTORS_MAX = 4096 }; /* any more are not used */

/* A sector's area and its place there, as one number. The next sector of an area is one higher. */
typedef uint16_t wee_sector;

wee_sector wee_area_start(wee_flash_area area);
int wee_area_sectors(wee_flash_area area);

const uint8_t *wee_sector_bytes(wee_sector sector);

bool wee_is_blank(const uint8_t *bytes, size_t count);

/* Does nothing to one that is blank already. */
bool wee_sector_erase(wee_sector sector);

/* It may run on into the sectors that follow. Returns whether the flash now holds the bytes. */
bool wee_sector_write(wee_sector sector, size_t offset, const uint8_t *bytes, size_t count);

#endif
