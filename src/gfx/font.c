/* The glyphs in ASCII order from the space, eight side by side, drawn as they look. */
#include "font.h"

/* Names every row of three and of five pixels: DOTS_XX_X is binary 01101. */
#define NAME_1(name, bits) name##_ = (bits)*2, name##X = (bits)*2 + 1
#define NAME_2(name, bits) NAME_1(name##_, (bits)*2), NAME_1(name##X, (bits)*2 + 1)
#define NAME_3(name, bits) NAME_2(name##_, (bits)*2), NAME_2(name##X, (bits)*2 + 1)
#define NAME_4(name, bits) NAME_3(name##_, (bits)*2), NAME_3(name##X, (bits)*2 + 1)
#define NAME_5(name, bits) NAME_4(name##_, (bits)*2), NAME_4(name##X, (bits)*2 + 1)
enum { NAME_3(DOTS, 0), NAME_5(DOTS, 0) };

#define ROW(a, b, c, d, e, f, g, h)                                                                \
    DOTS##a, DOTS##b, DOTS##c, DOTS##d, DOTS##e, DOTS##f, DOTS##g, DOTS##h

/* clang-format off */
static const uint8_t large_font[] = {
    ROW(_____, __X__, _X_X_, _X_X_, __X__, XX__X, _XX__, __X__),
    ROW(_____, __X__, _X_X_, _X_X_, _XXXX, XX__X, X__X_, __X__),
    ROW(_____, __X__, _____, XXXXX, X_X__, ___X_, X__X_, _____),
    ROW(_____, __X__, _____, _X_X_, _XXX_, __X__, _XX_X, _____),
    ROW(_____, __X__, _____, XXXXX, __X_X, _X___, X__X_, _____),
    ROW(_____, _____, _____, _X_X_, XXXX_, X__XX, X__X_, _____),
    ROW(_____, __X__, _____, _X_X_, __X__, X__XX, _XX_X, _____),

    ROW(___X_, _X___, _____, _____, _____, _____, _____, ____X),
    ROW(__X__, __X__, X_X_X, __X__, _____, _____, _____, ___X_),
    ROW(__X__, __X__, _XXX_, __X__, _____, _____, _____, ___X_),
    ROW(__X__, __X__, XXXXX, XXXXX, _____, _XXX_, _____, __X__),
    ROW(__X__, __X__, _XXX_, __X__, __X__, _____, _____, _X___),
    ROW(__X__, __X__, X_X_X, __X__, __X__, _____, _____, _X___),
    ROW(___X_, _X___, _____, _____, _X___, _____, __X__, X____),

    ROW(_XXX_, __X__, _XXX_, XXXX_, X__X_, XXXXX, _XXX_, XXXXX),
    ROW(X___X, XXX__, X___X, ____X, X__X_, X____, X____, ____X),
    ROW(X___X, __X__, ____X, ____X, X__X_, XXXX_, XXXX_, ____X),
    ROW(X_X_X, __X__, __XX_, _XXX_, X__X_, ____X, X___X, ___X_),
    ROW(X___X, __X__, _X___, ____X, XXXXX, ____X, X___X, __X__),
    ROW(X___X, __X__, X____, ____X, ___X_, ____X, X___X, __X__),
    ROW(_XXX_, XXXXX, XXXXX, XXXX_, ___X_, XXXX_, _XXX_, __X__),

    ROW(_XXX_, _XXX_, _____, _____, _____, _____, _____, _XXX_),
    ROW(X___X, X___X, _____, _____, ___X_, _____, _X___, X___X),
    ROW(X___X, X___X, __X__, __X__, __X__, XXXXX, __X__, ____X),
    ROW(_XXX_, _XXXX, _____, _____, _X___, _____, ___X_, __XX_),
    ROW(X___X, ____X, _____, __X__, __X__, XXXXX, __X__, __X__),
    ROW(X___X, ____X, __X__, __X__, ___X_, _____, _X___, _____),
    ROW(_XXX_, _XXX_, _____, _X___, _____, _____, _____, __X__),

    ROW(_XXX_, _XXX_, XXXX_, _XXXX, XXXX_, XXXXX, XXXXX, _XXXX),
    ROW(X___X, X___X, X___X, X____, X___X, X____, X____, X____),
    ROW(X_XXX, X___X, X___X, X____, X___X, X____, X____, X____),
    ROW(X_X_X, XXXXX, XXXX_, X____, X___X, XXXX_, XXXX_, X__XX),
    ROW(X_XXX, X___X, X___X, X____, X___X, X____, X____, X___X),
    ROW(X____, X___X, X___X, X____, X___X, X____, X____, X___X),
    ROW(_XXXX, X___X, XXXX_, _XXXX, XXXX_, XXXXX, X____, _XXXX),

    ROW(X___X, XXXXX, __XXX, X___X, X____, X___X, X___X, _XXX_),
    ROW(X___X, __X__, ____X, X___X, X____, XX_XX, XX__X, X___X),
    ROW(X___X, __X__, ____X, X__X_, X____, X_X_X, X_X_X, X___X),
    ROW(XXXXX, __X__, ____X, XXX__, X____, X_X_X, X__XX, X___X),
    ROW(X___X, __X__, ____X, X__X_, X____, X___X, X___X, X___X),
    ROW(X___X, __X__, X___X, X___X, X____, X___X, X___X, X___X),
    ROW(X___X, XXXXX, _XXX_, X___X, XXXXX, X___X, X___X, _XXX_),

    ROW(XXXX_, _XXX_, XXXX_, _XXXX, XXXXX, X___X, X___X, X___X),
    ROW(X___X, X___X, X___X, X____, __X__, X___X, X___X, X___X),
    ROW(X___X, X___X, X___X, X____, __X__, X___X, X___X, X___X),
    ROW(X___X, X___X, X___X, _XXX_, __X__, X___X, X___X, X_X_X),
    ROW(XXXX_, X___X, XXXX_, ____X, __X__, X___X, _X_X_, X_X_X),
    ROW(X____, X__X_, X__X_, ____X, __X__, X___X, _X_X_, XX_XX),
    ROW(X____, _XX_X, X___X, XXXX_, __X__, _XXX_, __X__, X___X),

    ROW(X___X, X___X, XXXXX, __XX_, X____, _XX__, __X__, _____),
    ROW(X___X, X___X, ____X, __X__, _X___, __X__, _X_X_, _____),
    ROW(_X_X_, X___X, ___X_, __X__, _X___, __X__, X___X, _____),
    ROW(__X__, _XXX_, __X__, __X__, __X__, __X__, _____, _____),
    ROW(_X_X_, __X__, _X___, __X__, ___X_, __X__, _____, _____),
    ROW(X___X, __X__, X____, __X__, ___X_, __X__, _____, _____),
    ROW(X___X, __X__, XXXXX, __XX_, ____X, _XX__, _____, XXXXX),

    ROW(_X___, _____, X____, _____, ____X, _____, __XXX, _____),
    ROW(__X__, _____, X____, _____, ____X, _____, _X___, _____),
    ROW(_____, _XXX_, XXXX_, _XXXX, _XXXX, _XXX_, XXXX_, _XXXX),
    ROW(_____, ____X, X___X, X____, X___X, X___X, _X___, X___X),
    ROW(_____, _XXXX, X___X, X____, X___X, XXXXX, _X___, _XXXX),
    ROW(_____, X___X, X___X, X____, X___X, X____, _X___, ____X),
    ROW(_____, _XXXX, XXXX_, _XXXX, _XXXX, _XXXX, _X___, XXXX_),

    ROW(X____, __X__, ___X_, X____, _XX__, _____, _____, _____),
    ROW(X____, _____, _____, X____, __X__, _____, _____, _____),
    ROW(XXXX_, _XX__, __XX_, X___X, __X__, XXXX_, XXXX_, _XXX_),
    ROW(X___X, __X__, ___X_, X__X_, __X__, X_X_X, X___X, X___X),
    ROW(X___X, __X__, ___X_, XXX__, __X__, X_X_X, X___X, X___X),
    ROW(X___X, __X__, ___X_, X__X_, __X__, X_X_X, X___X, X___X),
    ROW(X___X, _XXX_, XXX__, X___X, ___XX, X_X_X, X___X, _XXX_),

    ROW(_____, _____, _____, _____, _X___, _____, _____, _____),
    ROW(_____, _____, _____, _____, _X___, _____, _____, _____),
    ROW(XXXX_, _XXXX, X_XXX, _XXXX, XXXX_, X___X, X___X, X___X),
    ROW(X___X, X___X, XX___, X____, _X___, X___X, X___X, X_X_X),
    ROW(X___X, X___X, X____, _XXX_, _X___, X___X, _X_X_, X_X_X),
    ROW(XXXX_, _XXXX, X____, ____X, _X___, X___X, _X_X_, X_X_X),
    ROW(X____, ____X, X____, XXXX_, __XXX, _XXXX, __X__, _X_X_),

    ROW(_____, _____, _____, ___XX, __X__, XX___, _____, _____),
    ROW(_____, _____, _____, __X__, __X__, __X__, _____, _____),
    ROW(X___X, X___X, XXXXX, __X__, __X__, __X__, _X___, _____),
    ROW(_X_X_, X___X, ___X_, _X___, __X__, ___X_, X_X_X, _____),
    ROW(__X__, _XXXX, __X__, __X__, __X__, __X__, ___X_, _____),
    ROW(_X_X_, ____X, _X___, __X__, __X__, __X__, _____, _____),
    ROW(X___X, XXXX_, XXXXX, ___XX, __X__, XX___, _____, _____),
};

/* With no lower case, { follows `. */
static const uint8_t small_font[] = {
    ROW(___, _X_, X_X, X_X, _XX, X__, _X_, _X_),
    ROW(___, _X_, X_X, XXX, XX_, __X, X_X, _X_),
    ROW(___, _X_, ___, X_X, _X_, _X_, _X_, ___),
    ROW(___, ___, ___, XXX, _XX, X__, X_X, ___),
    ROW(___, _X_, ___, X_X, XX_, __X, _XX, ___),

    ROW(__X, X__, ___, ___, ___, ___, ___, __X),
    ROW(_X_, _X_, X_X, _X_, ___, ___, ___, __X),
    ROW(_X_, _X_, _X_, XXX, ___, XXX, ___, _X_),
    ROW(_X_, _X_, X_X, _X_, _X_, ___, ___, X__),
    ROW(__X, X__, ___, ___, X__, ___, _X_, X__),

    ROW(XXX, _X_, XXX, XXX, X_X, XXX, XXX, XXX),
    ROW(X_X, XX_, __X, __X, X_X, X__, X__, __X),
    ROW(X_X, _X_, XXX, _XX, XXX, XXX, XXX, __X),
    ROW(X_X, _X_, X__, __X, __X, __X, X_X, _X_),
    ROW(XXX, XXX, XXX, XXX, __X, XXX, XXX, _X_),

    ROW(XXX, XXX, ___, ___, __X, ___, X__, XX_),
    ROW(X_X, X_X, _X_, _X_, _X_, XXX, _X_, __X),
    ROW(XXX, XXX, ___, ___, X__, ___, __X, _X_),
    ROW(X_X, __X, _X_, _X_, _X_, XXX, _X_, ___),
    ROW(XXX, XXX, ___, X__, __X, ___, X__, _X_),

    ROW(_XX, _X_, XX_, _XX, XX_, XXX, XXX, _XX),
    ROW(X_X, X_X, X_X, X__, X_X, X__, X__, X__),
    ROW(X_X, XXX, XX_, X__, X_X, XX_, XX_, X_X),
    ROW(X__, X_X, X_X, X__, X_X, X__, X__, X_X),
    ROW(_XX, X_X, XX_, _XX, XX_, XXX, X__, _XX),

    ROW(X_X, XXX, __X, X_X, X__, X_X, XX_, _X_),
    ROW(X_X, _X_, __X, X_X, X__, XXX, X_X, X_X),
    ROW(XXX, _X_, __X, XX_, X__, XXX, X_X, X_X),
    ROW(X_X, _X_, X_X, X_X, X__, X_X, X_X, X_X),
    ROW(X_X, XXX, _X_, X_X, XXX, X_X, X_X, _X_),

    ROW(XX_, _X_, XX_, _XX, XXX, X_X, X_X, X_X),
    ROW(X_X, X_X, X_X, X__, _X_, X_X, X_X, X_X),
    ROW(XX_, X_X, XX_, _X_, _X_, X_X, X_X, XXX),
    ROW(X__, XX_, X_X, __X, _X_, X_X, _X_, XXX),
    ROW(X__, _XX, X_X, XX_, _X_, XXX, _X_, X_X),

    ROW(X_X, X_X, XXX, _XX, X__, XX_, _X_, ___),
    ROW(X_X, X_X, __X, _X_, X__, _X_, X_X, ___),
    ROW(_X_, _X_, _X_, _X_, _X_, _X_, ___, ___),
    ROW(X_X, _X_, X__, _X_, __X, _X_, ___, ___),
    ROW(X_X, _X_, XXX, _XX, __X, XX_, ___, XXX),

    ROW(X__, _XX, _X_, XX_, ___, ___, ___, ___),
    ROW(_X_, _X_, _X_, _X_, __X, ___, ___, ___),
    ROW(___, XX_, _X_, _XX, XXX, ___, ___, ___),
    ROW(___, _X_, _X_, _X_, X__, ___, ___, ___),
    ROW(___, _XX, _X_, XX_, ___, ___, ___, ___),
};
/* clang-format on */

const uint8_t *wee_glyph(char character, bool small) {
    unsigned code = character >= ' ' && character <= '~' ? character : '?';
    if (small && code >= 'a') { /* it has no lower case, so '{' comes straight after '`' */
        code -= code <= 'z' ? 'a' - 'A' : '{' - 'a';
    }
    unsigned band = (code - ' ') / WEE_GLYPH_PITCH;
    unsigned height = small ? WEE_SMALL_FONT_HEIGHT : WEE_FONT_HEIGHT;
    const uint8_t *font = small ? small_font : large_font;
    return font + band * height * WEE_GLYPH_PITCH + code % WEE_GLYPH_PITCH;
}
