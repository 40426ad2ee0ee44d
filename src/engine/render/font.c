#include "render/font.h"

#include <assert.h>

enum {
    GRID_WIDTH = 8,
    GRID_CAP_HEIGHT = 12,
    GLYPH_COUNT = FONT_LAST_CHARACTER + 1,
};

// A glyph is a list of polylines parted by commas, and a point is two hex digits: x from 0 to 8,
// then y, with capitals at 0, small letters at 4, the baseline at c and descenders at f.
// clang-format off
#define SMALL_A "14 64 86 8c 1c 0b 09 18 88"
#define SMALL_C "84 24 06 0a 2c 8c"
#define SMALL_E "08 88 86 64 24 06 0a 2c 7c"
#define DOTLESS_I "14 44 4c,1c 7c"
#define SMALL_N "0c 04 64 86 8c"
#define SMALL_O "24 64 86 8a 6c 2c 0a 06 24"
#define SMALL_U "04 0a 2c 8c 84"
#define SMALL_Y "04 09 2b 8b,84 8d 6f 1f"
#define GRAVE ",20 51"
#define ACUTE ",31 60"
#define CIRCUMFLEX ",12 40 72"
#define TILDE ",11 30 51 70"
#define DIAERESIS ",20 21,60 61"

static const char *const GLYPHS[GLYPH_COUNT] = {
    [' '] = "",
    ['!'] = "40 47,4b 4c",
    ['"'] = "20 23,60 63",
    ['#'] = "31 1b,71 5b,04 84,08 88",
    ['$'] = "82 22 03 05 26 66 87 89 6a 0a,40 4c",
    ['%'] = "00 30 33 03 00,59 89 8c 5c 59,82 0a",
    ['&'] = "8c 13 11 20 50 61 63 08 0a 2c 4c 87",
    ['\''] = "40 43",
    ['('] = "60 33 3a 6d",
    [')'] = "20 53 5a 2d",
    ['*'] = "41 49,13 77,73 17",
    ['+'] = "43 4b,07 87",
    [','] = "4b 4c 2e",
    ['-'] = "17 77",
    ['.'] = "4b 4c",
    ['/'] = "70 1c",
    ['0'] = "20 60 82 8a 6c 2c 0a 02 20,55 37",
    ['1'] = "13 40 4c,1c 7c",
    ['2'] = "02 20 60 82 84 66 26 08 0c 8c",
    ['3'] = "02 20 60 82 84 66 88 8a 6c 2c 0a,36 66",
    ['4'] = "6c 60 07 09 89",
    ['5'] = "80 00 05 65 87 8a 6c 2c 0a",
    ['6'] = "70 30 03 0a 2c 6c 8a 87 65 05",
    ['7'] = "00 80 82 38 3c",
    ['8'] = "26 04 02 20 60 82 84 66 26 08 0a 2c 6c 8a 88 66",
    ['9'] = "1c 5c 89 82 60 20 02 05 27 87",
    [':'] = "44 45,4b 4c",
    [';'] = "44 45,4b 4c 2e",
    ['<'] = "73 17 7b",
    ['='] = "05 85,09 89",
    ['>'] = "13 77 1b",
    ['?'] = "02 20 60 82 84 47 48,4b 4c",
    ['@'] = "7d 2d 0b 03 21 61 83 89 49 38 36 45 85",
    ['A'] = "0c 03 30 50 83 8c,07 87",
    ['B'] = "66 84 82 60 00 0c 6c 8a 88 66 06",
    ['C'] = "82 60 20 02 0a 2c 6c 8a",
    ['D'] = "00 50 83 89 5c 0c 00",
    ['E'] = "80 00 0c 8c,06 66",
    ['F'] = "80 00 0c,06 66",
    ['G'] = "82 60 20 02 0a 2c 6c 8a 86 46",
    ['H'] = "00 0c,80 8c,06 86",
    ['I'] = "10 70,40 4c,1c 7c",
    ['J'] = "40 80 8a 6c 2c 0a 08",
    ['K'] = "00 0c,80 36 8c,06 36",
    ['L'] = "00 0c 8c",
    ['M'] = "0c 00 46 80 8c",
    ['N'] = "0c 00 8c 80",
    ['O'] = "20 60 82 8a 6c 2c 0a 02 20",
    ['P'] = "0c 00 60 82 85 67 07",
    ['Q'] = "20 60 82 8a 6c 2c 0a 02 20,49 8e",
    ['R'] = "0c 00 60 82 85 67 07,47 8c",
    ['S'] = "82 60 20 02 04 26 66 88 8a 6c 2c 0a",
    ['T'] = "00 80,40 4c",
    ['U'] = "00 0a 2c 6c 8a 80",
    ['V'] = "00 03 4c 83 80",
    ['W'] = "00 0c 46 8c 80",
    ['X'] = "00 01 8b 8c,80 81 0b 0c",
    ['Y'] = "00 02 47 82 80,47 4c",
    ['Z'] = "00 80 82 0a 0c 8c",
    ['['] = "60 30 3d 6d",
    ['\\'] = "10 7c",
    [']'] = "20 50 5d 2d",
    ['^'] = "14 40 74",
    ['_'] = "0e 8e",
    ['`'] = "30 52",
    ['a'] = SMALL_A,
    ['b'] = "00 0c 6c 8a 86 64 04",
    ['c'] = SMALL_C,
    ['d'] = "80 8c 2c 0a 06 24 84",
    ['e'] = SMALL_E,
    ['f'] = "80 50 32 3c,04 74",
    ['g'] = "8b 2b 09 06 24 84 8d 6f 1f",
    ['h'] = "00 0c,04 64 86 8c",
    ['i'] = DOTLESS_I ",40 41",
    ['j'] = "24 64 6d 4f 1f,60 61",
    ['k'] = "10 1c,74 38 8c,18 38",
    ['l'] = "10 40 4a 6c 8c",
    ['m'] = "0c 04 64 86 8c,44 4c",
    ['n'] = SMALL_N,
    ['o'] = SMALL_O,
    ['p'] = "0f 04 64 86 8a 6c 0c",
    ['q'] = "8f 84 24 06 0a 2c 8c",
    ['r'] = "14 1c,17 44 74 85",
    ['s'] = "74 14 05 07 18 78 89 8b 7c 0c",
    ['t'] = "31 3a 5c 8c,04 74",
    ['u'] = SMALL_U,
    ['v'] = "04 4c 84",
    ['w'] = "04 1c 47 7c 84",
    ['x'] = "04 8c,84 0c",
    ['y'] = SMALL_Y,
    ['z'] = "04 84 0c 8c",
    ['{'] = "70 50 41 45 26 47 4c 5d 7d,16 26",
    ['|'] = "40 4e",
    ['}'] = "10 30 41 45 66 47 4c 3d 1d,66 76",
    ['~'] = "08 26 36 58 68 86",

    // The small letters of Latin-1, which are on the keys of many keyboards.
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): a letter joins its accent
    [0xDF] = "0c 02 20 50 72 73 45 88 8a 6c 3c",
    SMALL_A GRAVE, SMALL_A ACUTE, SMALL_A CIRCUMFLEX, SMALL_A TILDE, SMALL_A DIAERESIS,
    SMALL_A ",30 50 52 32 30", "14 74 85 88 08 0b 1c 8c,44 4c", SMALL_C ",4c 5e 3f",
    SMALL_E GRAVE, SMALL_E ACUTE, SMALL_E CIRCUMFLEX, SMALL_E DIAERESIS,
    DOTLESS_I GRAVE, DOTLESS_I ACUTE, DOTLESS_I CIRCUMFLEX, DOTLESS_I DIAERESIS,
    "20 84 8a 6c 2c 0a 07 25 85,33 70", SMALL_N TILDE,
    SMALL_O GRAVE, SMALL_O ACUTE, SMALL_O CIRCUMFLEX, SMALL_O TILDE, SMALL_O DIAERESIS,
    "07 87,43 44,4a 4b", SMALL_O ",83 0d",
    SMALL_U GRAVE, SMALL_U ACUTE, SMALL_U CIRCUMFLEX, SMALL_U DIAERESIS,
    SMALL_Y ACUTE, "00 0f,04 64 86 8a 6c 0c", SMALL_Y DIAERESIS,
    // NOLINTEND(bugprone-suspicious-missing-comma)
};
// clang-format on

static const char BOX[] = "00 80 8c 0c 00";

static float cap_heights(char hex_digit) {
    int steps = hex_digit <= '9' ? hex_digit - '0' : hex_digit - 'a' + 10;
    return (float)steps / GRID_CAP_HEIGHT;
}

static font_stroke stroke_between(const char *from, const char *to) {
    const float bearing = (FONT_ADVANCE - (float)GRID_WIDTH / GRID_CAP_HEIGHT) / 2;
    return (font_stroke){bearing + cap_heights(from[0]), cap_heights(from[1]),
                         bearing + cap_heights(to[0]), cap_heights(to[1])};
}

bool font_has(unsigned code_point) {
    return code_point < GLYPH_COUNT && GLYPHS[code_point];
}

int font_strokes(unsigned code_point, font_stroke strokes[FONT_MAX_STROKES]) {
    const char *glyph = font_has(code_point) ? GLYPHS[code_point] : BOX;
    int count = 0;
    for (const char *point = glyph; point[0] && point[2]; point += 3) {
        if (point[2] == ',')
            continue;
        assert(count < FONT_MAX_STROKES);
        strokes[count++] = stroke_between(point, point + 3);
    }
    return count;
}
