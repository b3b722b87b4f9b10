#include "sectors.h"

#include <string.h>

_Static_assert(WEE_AREAS <= UINT16_MAX / WEE_AREA_SECTORS_MAX, "a sector's number is too small");

static wee_flash_area area_of(wee_sector sector) {
    return (wee_flash_area)(sector / WEE_AREA_SECTORS_MAX);
}

static size_t offset_of(wee_sector sector) {
    return (size_t)(sector % WEE_AREA_SECTORS_MAX) * WEE_SECTOR_SIZE;
}

wee_sector wee_area_start(wee_flash_area area) {
    return (wee_sector)(area * WEE_AREA_SECTORS_MAX);
}

int wee_area_sectors(wee_flash_area area) {
    size_t size;
    size_t sectors = wee_board_flash(area, &size) ? size / WEE_SECTOR_SIZE : 0;
    return sectors < WEE_AREA_SECTORS_MAX ? (int)sectors : WEE_AREA_SECTORS_MAX;
}

const uint8_t *wee_sector_bytes(wee_sector sector) {
    size_t size;
    return wee_board_flash(area_of(sector), &size) + offset_of(sector);
}

bool wee_is_blank(const uint8_t *bytes, size_t count) {
    return count == 0 || (bytes[0] == 0xFF && memcmp(bytes, bytes + 1, count - 1) == 0);
}

bool wee_sector_erase(wee_sector sector) {
    return wee_is_blank(wee_sector_bytes(sector), WEE_SECTOR_SIZE) ||
           wee_board_flash_write(area_of(sector), offset_of(sector), NULL, WEE_SECTOR_SIZE) ==
               WEE_OK;
}

bool wee_sector_write(wee_sector sector, size_t offset, const uint8_t *bytes, size_t count) {
    return wee_board_flash_write(area_of(sector), offset_of(sector) + offset, bytes, count) ==
               WEE_OK &&
           memcmp(wee_sector_bytes(sector) + offset, bytes, count) == 0;
}
