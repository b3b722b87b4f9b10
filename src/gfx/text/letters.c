#include "letters.h"

#include <string.h>

enum {
    LATIN_START = 0xA0,
    LATIN_END = 0x180,
    LATIN_ROW = 32,
    ACCENTS_START = 0x300,
    ACCENTS_END = 0x370,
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
    {0x218, {'S', ','}}, {0x219, {'s', ','}}, {0x21A, {'T', ','}},  {0x21B, {'t', ','}},
    {0x2010, {'-', 0}},  {0x2011, {'-', 0}},  {0x2013, {'-', 0}},   {0x2014, {'-', 0}},
    {0x2018, {'\'', 0}}, {0x2019, {'\'', 0}}, {0x201C, {'"', 0}},   {0x201D, {'"', 0}},
    {0x201E, {'"', 0}},  {0x2022, {'*', 0}},  {0x2026, {'.', 'e'}}, {0x20AC, {'E', 'E'}},
    {0x2212, {'-', 0}},
};

/* Two rows go above a letter, one goes below it, and seven go across it or in its place. */
typedef enum mark_place { ABOVE, BELOW, ACROSS, INSTEAD } mark_place;
static const struct mark {
    char name;
    uint8_t place;
    uint8_t rows[WEE_FONT_HEIGHT];
} marks[] = {
    {'`', ABOVE, {0x08, 0x04}},
    {'\'', ABOVE, {0x02, 0x04}},
    {'^', ABOVE, {0x04, 0x0A}},
    {'~', ABOVE, {0x0D, 0x16}},
    {'-', ABOVE, {0x0E, 0x00}},
    {'u', ABOVE, {0x11, 0x0E}},
    {'.', ABOVE, {0x04, 0x00}},
    {':', ABOVE, {0x0A, 0x00}},
    {'o', ABOVE, {0x0E, 0x0A}},
    {'"', ABOVE, {0x05, 0x0A}},
    {'v', ABOVE, {0x0A, 0x04}},
    {'_', ABOVE, {0x00, 0x00}},
    {',', BELOW, {0x04}},
    {';', BELOW, {0x03}},
    {'/', ACROSS, {0x00, 0x00, 0x02, 0x04, 0x08, 0x00, 0x00}},
    {'!', INSTEAD, {0x04, 0x00, 0x04, 0x04, 0x04, 0x04, 0x04}},
    {'?', INSTEAD, {0x04, 0x00, 0x04, 0x0C, 0x10, 0x11, 0x0E}},
    {'A', INSTEAD, {0x0F, 0x14, 0x14, 0x1F, 0x14, 0x14, 0x17}},
    {'a', INSTEAD, {0x00, 0x00, 0x1A, 0x05, 0x1F, 0x14, 0x1B}},
    {'s', INSTEAD, {0x0C, 0x12, 0x12, 0x16, 0x11, 0x11, 0x16}},
    {'L', INSTEAD, {0x06, 0x09, 0x08, 0x1E, 0x08, 0x08, 0x1F}},
    {'E', INSTEAD, {0x07, 0x08, 0x1E, 0x08, 0x1E, 0x08, 0x07}},
    {'e', INSTEAD, {0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x15}},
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

static uint8_t mark_named(char name) {
    return name == ' ' ? 0 : (uint8_t)name;
}

static wee_letter letter_of(uint32_t code) {
    if (code < 0x80) {
        return (wee_letter){(char)(code == '\t' ? ' ' : code), 0};
    }
    if (code >= LATIN_START && code < LATIN_END) {
        uint32_t row = (code - LATIN_START) / LATIN_ROW;
        return (wee_letter){latin[row][0][code % LATIN_ROW],
                            mark_named(latin[row][1][code % LATIN_ROW])};
    }
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (others[i].code == code) {
            return others[i].letter;
        }
    }
    return (wee_letter){'?', 0};
}

wee_letter wee_take_letter(const char **text) {
    wee_letter letter = letter_of(take_code(text));
    while ((uint8_t) * *text >= 0x80) {
        const char *after = *text;
        uint32_t code = take_code(&after);
        if (code < ACCENTS_START || code >= ACCENTS_END) {
            break;
        }
        if (code - ACCENTS_START < strlen(accents)) {
            letter.mark = mark_named(accents[code - ACCENTS_START]);
        }
        *text = after;
    }
    return letter;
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

void wee_compose_letter(wee_letter letter, uint8_t rows[WEE_FONT_HEIGHT]) {
    const uint8_t *glyph = wee_glyph(letter.plain, false);
    for (int row = 0; row < WEE_FONT_HEIGHT; row++) {
        rows[row] = glyph[row * WEE_GLYPH_PITCH];
    }
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        if (marks[i].name == (char)letter.mark) {
            add_mark(&marks[i], letter.plain, rows);
        }
    }
}
