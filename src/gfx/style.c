#include "style.h"

#include "table.h"

#define WIDE(bits, scale)                                                                          \
    (WEE_WIDE_BIT(bits, 0, scale) | WEE_WIDE_BIT(bits, 1, scale) | WEE_WIDE_BIT(bits, 2, scale) |  \
     WEE_WIDE_BIT(bits, 3, scale) | WEE_WIDE_BIT(bits, 4, scale))
#define SINGLE(bits) WIDE(bits, 1)
#define DOUBLE(bits) WIDE(bits, 2)
#define TRIPLE(bits) WIDE(bits, 3)
#define QUADRUPLE(bits) WIDE(bits, 4)

const uint32_t wee_widened[WEE_STYLE_SCALE_MAX][32] = {
    {WEE_TABLE_16(SINGLE, 0), WEE_TABLE_16(SINGLE, 16)},
    {WEE_TABLE_16(DOUBLE, 0), WEE_TABLE_16(DOUBLE, 16)},
    {WEE_TABLE_16(TRIPLE, 0), WEE_TABLE_16(TRIPLE, 16)},
    {WEE_TABLE_16(QUADRUPLE, 0), WEE_TABLE_16(QUADRUPLE, 16)},
};
