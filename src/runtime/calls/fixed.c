/* Fixed-point maths. */
#include "weecade.h"

static wee_fixed saturate(int64_t value) {
    return (wee_fixed)(value > INT32_MAX ? INT32_MAX : value < INT32_MIN ? INT32_MIN : value);
}

wee_fixed wee_mul(wee_fixed a, wee_fixed b) {
    return saturate((int64_t)a * b / WEE_ONE);
}

wee_fixed wee_div(wee_fixed a, wee_fixed b) {
    if (b == 0) {
        return a < 0 ? INT32_MIN : INT32_MAX;
    }
    return saturate((int64_t)a * WEE_ONE / b);
}

/* The whole square root, a binary digit at a time. */
static int64_t root(uint64_t square) {
    uint64_t digit = (uint64_t)1 << 62;
    while (digit > square) {
        digit >>= 2;
    }
    uint64_t result = 0;
    for (; digit != 0; digit >>= 2) {
        uint64_t trial = result + digit;
        result >>= 1;
        if (square >= trial) {
            square -= trial;
            result += digit;
        }
    }
    return (int64_t)result;
}

wee_fixed wee_sqrt(wee_fixed value) {
    return value > 0 ? (wee_fixed)root((uint64_t)value * WEE_ONE) : 0;
}

wee_fixed wee_length(wee_fixed x, wee_fixed y) {
    return saturate(root((uint64_t)((int64_t)x * x) + (uint64_t)((int64_t)y * y)));
}

wee_fixed wee_sin(int degrees) {
    /* From 0 to 89 degrees. The sine of 90 needs a 17th bit. */
    static const uint16_t quarter[90] = {
        0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
        14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
        28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
        41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
        51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
        59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
        64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526,
    };
    int turn = (degrees % 360 + 360) % 360;
    int half = turn % 180;
    wee_fixed size = half == 90 ? WEE_ONE : quarter[wee_min(half, 180 - half)];
    return turn < 180 ? size : -size;
}
