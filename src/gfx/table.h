/* Fills a constant table with entry(n), entry(n + 1) and so on. */
#ifndef WEE_GFX_TABLE_H
#define WEE_GFX_TABLE_H

#define WEE_TABLE_4(entry, n) entry(n), entry((n) + 1), entry((n) + 2), entry((n) + 3)
#define WEE_TABLE_16(entry, n)                                                                     \
    WEE_TABLE_4(entry, n), WEE_TABLE_4(entry, (n) + 4), WEE_TABLE_4(entry, (n) + 8),               \
        WEE_TABLE_4(entry, (n) + 12)
#define WEE_TABLE_64(entry, n)                                                                     \
    WEE_TABLE_16(entry, n), WEE_TABLE_16(entry, (n) + 16), WEE_TABLE_16(entry, (n) + 32),          \
        WEE_TABLE_16(entry, (n) + 48)
#define WEE_TABLE_256(entry)                                                                       \
    WEE_TABLE_64(entry, 0), WEE_TABLE_64(entry, 64), WEE_TABLE_64(entry, 128),                     \
        WEE_TABLE_64(entry, 192)

/* Bit `n` of `bits`, made `scale` bits wide, and in its place among others as wide. */
#define WEE_WIDE_BIT(bits, n, scale) (((bits) >> (n)&1U) * ((1U << (scale)) - 1) << (n) * (scale))

#endif
