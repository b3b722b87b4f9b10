#include "letters.h"

#include <string.h>

enum {
    LATIN_START = 0xA0,
    LATIN_END = 0x180,
    LATIN_ROW = 32,
    ACCENTS_START = 0x300,
    ACCENTS_END = 0x370,
    PLAIN = ' ', /* as a mark: none */
};

/* Latin-1 and Latin Extended-A: the plain letters, and under them their marks. */
static const char latin[][2][LATIN_ROW + 1] = {
    {" !cL?Y|? ca<?-R  +23'u?-,1o>?\??\?", " !/L /  :      -o              ?"},
    {"AAAAAAECEEEEIIIIDNOOOOOxOUUUUYPS", "`'^~:oA,`'^:`'^:/~`'^~: /`'^:' s"},
    {"aaaaaaeceeeeiiiidnooooo/ouuuuypy", "`'^~:oa,`'^:`'^:/~`'^~: /`'^:' :"},
    {"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGg", "--uu;;''^^..vvvv//--uu..;;vv^^uu"},
    {"GgGgHhHhIiIiIiIiIiYyJjKkkLlLlLlL", "..,,^^//~~--uu;;._::^^,, '',,vv "},
    {"lLlNnNnNnnNnOoOoOoEeRrRrRrSsSsSs", " //'',,vv'  --uu\"\"Aa'',,vv''^^,,"},
    {"SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs", "vv,,vv//~~--uuoo\"\";;^^^^:''..vv "},
};

/* The marks of the accents that Unicode writes after a letter. */
static const char accents[] = "`'^~- u.: o\"v                          ,;";

static const struct {
    uint16_t code;
    wee_letter letter;
} others[] = {
    {0x218, {'S', ','}},     {0x219, {'s', ','}},    {0x21A, {'T', ','}},
    {0x21B, {'t', ','}},     {0x2010, {'-', PLAIN}}, {0x2011, {'-', PLAIN}},
    {0x2013, {'-', PLAIN}},  {0x2014, {'-', PLAIN}}, {0x2018, {'\'', PLAIN}},
    {0x2019, {'\'', PLAIN}}, {0x201C, {'"', PLAIN}}, {0x201D, {'"', PLAIN}},
    {0x201E, {'"', PLAIN}},  {0x2022, {'*', PLAIN}}, {0x2026, {'.', 'e'}},
    {0x20AC, {'E', 'E'}},    {0x2212, {'-', PLAIN}},
};

/* Two rows go above a letter, one goes below it, and seven go across it or in its place. The
 * small font has room for one row, and 0 there leaves the letter plain. */
typedef enum mark_place { ABOVE, BELOW, ACROSS, INSTEAD } mark_place;
static const struct mark {
    char name;
    uint8_t place;
    uint8_t small_row;
    uint8_t rows[WEE_FONT_HEIGHT];
} marks[] = {
    {'`', ABOVE, 0x4, {0x08, 0x04}},
    {'\'', ABOVE, 0x1, {0x02, 0x04}},
    {'^', ABOVE, 0x2, {0x04, 0x0A}},
    {'~', ABOVE, 0x7, {0x0D, 0x16}},
    {'-', ABOVE, 0x7, {0x0E, 0x00}},
    {'u', ABOVE, 0x5, {0x11, 0x0E}},
    {'.', ABOVE, 0x2, {0x04, 0x00}},
    {':', ABOVE, 0x5, {0x0A, 0x00}},
    {'o', ABOVE, 0x2, {0x0E, 0x0A}},
    {'"', ABOVE, 0x3, {0x05, 0x0A}},
    {'v', ABOVE, 0x5, {0x0A, 0x04}},
    {'_', ABOVE, 0x0, {0x00, 0x00}},
    {',', BELOW, 0x2, {0x04}},
    {';', BELOW, 0x1, {0x03}},
    {'/', ACROSS, 0x2, {0x00, 0x00, 0x02, 0x04, 0x08, 0x00, 0x00}},
    {'!', INSTEAD, 0x0, {0x04, 0x00, 0x04, 0x04, 0x04, 0x04, 0x04}},
    {'?', INSTEAD, 0x0, {0x04, 0x00, 0x04, 0x0C, 0x10, 0x11, 0x0E}},
    {'A', INSTEAD, 0x0, {0x0F, 0x14, 0x14, 0x1F, 0x14, 0x14, 0x17}},
    {'a', INSTEAD, 0x0, {0x00, 0x00, 0x1A, 0x05, 0x1F, 0x14, 0x1B}},
    {'s', INSTEAD, 0x0, {0x0C, 0x12, 0x12, 0x16, 0x11, 0x11, 0x16}},
    {'L', INSTEAD, 0x0, {0x06, 0x09, 0x08, 0x1E, 0x08, 0x08, 0x1F}},
    {'E', INSTEAD, 0x0, {0x07, 0x08, 0x1E, 0x08, 0x1E, 0x08, 0x07}},
    {'e', INSTEAD, 0x0, {0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x15}},
};

static uint32_t take_code(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    int more = bytes[0] < 0xC2 || bytes[0] > 0xF4 ? 0 : 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & 0x3FU >> more;
    int taken = 0;
    while (taken < more && (bytes[taken + 1] & 0xC0) == 0x80) {
        code = code << 6 | (bytes[++taken] & 0x3F);
    }
    bool is_utf8 = more > 0 && taken == more;
    *text += is_utf8 ? 1 + more : 1;
    return is_utf8 ? code : bytes[0];
}

static wee_letter letter_of(uint32_t code) {
    if (code < 0x80) {
        return (wee_letter){(char)(code == '\t' ? ' ' : code), PLAIN};
    }
    if (code >= LATIN_START && code < LATIN_END) {
        uint32_t row = (code - LATIN_START) / LATIN_ROW;
        return (wee_letter){latin[row][0][code % LATIN_ROW], latin[row][1][code % LATIN_ROW]};
    }
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (others[i].code == code) {
            return others[i].letter;
        }
    }
    return (wee_letter){'?', PLAIN};
}

wee_letter wee_take_letter(const char **text) {
    wee_letter letter = letter_of(take_code(text));
    while ((uint8_t)(*text)[0] >= 0x80) {
        const char *after = *text;
        uint32_t code = take_code(&after);
        if (code < ACCENTS_START || code >= ACCENTS_END) {
            break;
        }
        if (code - ACCENTS_START < strlen(accents)) {
            letter.mark = accents[code - ACCENTS_START];
        }
        *text = after;
    }
    return letter;
}

static const struct mark *find_mark(char name) {
    for (size_t i = 0; name != PLAIN && i < sizeof marks / sizeof *marks; i++) {
        if (marks[i].name == name) {
            return &marks[i];
        }
    }
    return NULL;
}

static void add_mark(const struct mark *mark, char plain, uint8_t rows[WEE_FONT_HEIGHT]) {
    if (mark->place == ABOVE) {
        /* A tall letter gives up two rows. An i or a j gives up only its dot. */
        if ((rows[0] | rows[1]) != 0 && plain != 'i' && plain != 'j') {
            memmove(rows + 3, rows + 2, 3);
            rows[2] = rows[0];
        }
        memcpy(rows, mark->rows, 2);
    } else if (mark->place == BELOW) {
        memmove(rows + 1, rows + 2, WEE_FONT_HEIGHT - 2);
        rows[WEE_FONT_HEIGHT - 1] = mark->rows[0];
    } else {
        for (int row = 0; row < WEE_FONT_HEIGHT; row++) {
            rows[row] = mark->rows[row] | (mark->place == ACROSS ? rows[row] : 0);
        }
    }
}

/* The letter gives up its fourth row, to make room for the mark or for a gap under it. */
static void add_small_mark(const struct mark *mark, uint8_t rows[WEE_FONT_HEIGHT]) {
    uint8_t *letter = rows + WEE_SMALL_FONT_HEADROOM;
    if (mark->place == ABOVE) {
        memmove(letter + 1, letter, 3);
        letter[0] = 0;
        rows[0] = mark->small_row;
    } else if (mark->place == BELOW) {
        letter[3] = letter[4];
        letter[4] = mark->small_row;
    } else {
        letter[2] |= mark->small_row;
    }
}

void wee_compose_letter(wee_letter letter, bool small, uint8_t rows[WEE_FONT_HEIGHT]) {
    const uint8_t *glyph = wee_glyph(letter.plain, small);
    const int top = small ? WEE_SMALL_FONT_HEADROOM : 0;
    memset(rows, 0, WEE_FONT_HEIGHT);
    for (int row = 0; row < (small ? WEE_SMALL_FONT_HEIGHT : WEE_FONT_HEIGHT); row++) {
        rows[top + row] = glyph[row * WEE_GLYPH_PITCH];
    }
    const struct mark *mark = find_mark(letter.mark);
    if (mark && !small) {
        add_mark(mark, letter.plain, rows);
    } else if (mark && mark->small_row) {
        add_small_mark(mark, rows);
    }
}
