/* The LX106 has no divide or long multiply, and Debian's libgcc leaves these routines to a ROM. */
#include <stdint.h>

uint64_t multiply_wide(uint32_t a, uint32_t b) __asm__("__umulsidi3");
uint64_t multiply_64(uint64_t a, uint64_t b) __asm__("__muldi3");
uint32_t divide_u32(uint32_t top, uint32_t bottom) __asm__("__udivsi3");
uint32_t remainder_u32(uint32_t top, uint32_t bottom) __asm__("__umodsi3");
int32_t divide_i32(int32_t top, int32_t bottom) __asm__("__divsi3");
uint64_t divide_u64(uint64_t top, uint64_t bottom) __asm__("__udivdi3");
uint64_t remainder_u64(uint64_t top, uint64_t bottom) __asm__("__umoddi3");
int64_t divide_i64(int64_t top, int64_t bottom) __asm__("__divdi3");

/* From four products of 16-bit halves. */
uint64_t multiply_wide(uint32_t a, uint32_t b) {
    uint32_t low = (a & 0xFFFF) * (b & 0xFFFF);
    uint32_t first = (a >> 16) * (b & 0xFFFF);
    uint32_t second = (a & 0xFFFF) * (b >> 16);
    uint32_t high = (a >> 16) * (b >> 16);
    return ((uint64_t)high << 32) + (((uint64_t)first + second) << 16) + low;
}

uint64_t multiply_64(uint64_t a, uint64_t b) {
    uint32_t crossed = (uint32_t)(a >> 32) * (uint32_t)b + (uint32_t)a * (uint32_t)(b >> 32);
    return multiply_wide((uint32_t)a, (uint32_t)b) + ((uint64_t)crossed << 32);
}

/* Long division, a bit at a time. */
uint64_t divide_u64(uint64_t top, uint64_t bottom) {
    uint64_t quotient = 0;
    for (int bit = top ? __builtin_clzll(bottom) - __builtin_clzll(top) : -1; bit >= 0; bit--) {
        quotient <<= 1;
        if (top >= bottom << bit) {
            top -= bottom << bit;
            quotient |= 1;
        }
    }
    return quotient;
}

uint64_t remainder_u64(uint64_t top, uint64_t bottom) {
    return top - multiply_64(divide_u64(top, bottom), bottom);
}

static uint64_t magnitude(int64_t value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

int64_t divide_i64(int64_t top, int64_t bottom) {
    uint64_t quotient = divide_u64(magnitude(top), magnitude(bottom));
    return (int64_t)((top ^ bottom) < 0 ? 0 - quotient : quotient);
}

uint32_t divide_u32(uint32_t top, uint32_t bottom) {
    return (uint32_t)divide_u64(top, bottom);
}

uint32_t remainder_u32(uint32_t top, uint32_t bottom) {
    return (uint32_t)remainder_u64(top, bottom);
}

int32_t divide_i32(int32_t top, int32_t bottom) {
    return (int32_t)divide_i64(top, bottom);
}
