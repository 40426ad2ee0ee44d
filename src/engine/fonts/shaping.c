#include "fonts/shaping.h"

#include "fonts/direction.h"

#include <utf8proc.h>

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_ACCENT_BYTE = 0xCC, // characters with a lower first byte need nothing
    FIRST_SELECTOR = 0xFE00,
    LAST_SELECTOR = 0xFE0F,
    FIRST_ARABIC = 0x620,
    LAST_ARABIC = 0x6D3,
    TATWEEL = 0x640,
    LAM = 0x644,
    JOINER = 0x200D,
    FIRST_LAM_ALEF = 0xFEF5, // then in pairs: alone, and joined to what comes before
    MOST_PARTS = 2,
};

static const utf8proc_option_t COMPOSED = UTF8PROC_STABLE | UTF8PROC_COMPOSE;

typedef struct {
    int32_t parts[MOST_PARTS];
} spelling;

static spelling spelling_of(int32_t character) {
    spelling s = {0};
    utf8proc_ssize_t count = utf8proc_decompose_char(
        character, s.parts, MOST_PARTS, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &(int){0});
    return count <= MOST_PARTS ? s : (spelling){0};
}

// A letter's form in a place in a word is the presentation form that decomposes as it does; or 0.
static int32_t form_of(int32_t letter, utf8proc_decomp_type_t place) {
    static const int32_t blocks[][2] = {{0xFE80, 0xFEF4}, {0xFB50, 0xFBB1}, {0xFBFC, 0xFBFF}};
    if (letter < FIRST_ARABIC || letter > LAST_ARABIC)
        return 0;
    spelling wanted = spelling_of(letter);
    for (size_t block = 0; block < sizeof blocks / sizeof *blocks; block++)
        for (int32_t form = blocks[block][0]; form <= blocks[block][1]; form++)
            if (utf8proc_get_property(form)->decomp_type == (int)place) {
                spelling found = spelling_of(form);
                if (memcmp(&found, &wanted, sizeof found) == 0)
                    return form;
            }
    return 0;
}

static bool joins(int32_t letter, utf8proc_decomp_type_t place) {
    return letter == TATWEEL || letter == JOINER || form_of(letter, place);
}

static bool is_mark(int32_t character) {
    return utf8proc_category(character) == UTF8PROC_CATEGORY_MN;
}

static int32_t lam_with(int32_t next) {
    static const int32_t alefs[] = {0x622, 0x623, 0x625, 0x627};
    for (int32_t i = 0; i < 4; i++)
        if (next == alefs[i])
            return FIRST_LAM_ALEF + 2 * i;
    return 0;
}

// Lam and alef become one character, and a joiner, which is dropped later, takes the other's place.
static void join_arabic(int32_t *text, size_t count) {
    bool is_joined = false; // to the letter before
    for (size_t i = 0, next = 0; i < count; i = next) {
        for (next = i + 1; next < count && is_mark(text[next]);)
            next++;
        int32_t following = next < count ? text[next] : 0;
        if (text[i] == LAM && lam_with(following)) {
            text[i] = lam_with(following) + is_joined;
            text[next++] = JOINER;
            is_joined = false;
            continue;
        }
        bool goes_on = joins(text[i], UTF8PROC_DECOMP_TYPE_INITIAL) &&
                       joins(following, UTF8PROC_DECOMP_TYPE_FINAL);
        int32_t form = is_joined ? form_of(text[i], goes_on ? UTF8PROC_DECOMP_TYPE_MEDIAL
                                                            : UTF8PROC_DECOMP_TYPE_FINAL)
                       : goes_on ? form_of(text[i], UTF8PROC_DECOMP_TYPE_INITIAL)
                                 : 0;
        text[i] = form ? form : text[i];
        is_joined = goes_on;
    }
}

static size_t drop_invisible(int32_t *text, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (utf8proc_category(text[i]) != UTF8PROC_CATEGORY_CF &&
            (text[i] < FIRST_SELECTOR || text[i] > LAST_SELECTOR))
            text[kept++] = text[i];
    return kept;
}

static bool needs_shaping(const char *text) {
    bool is_latin = true;
    size_t size = 0;
    for (; text[size]; size++)
        is_latin = is_latin && (unsigned char)text[size] < FIRST_ACCENT_BYTE;
    return !is_latin && size <= SHAPING_MOST_BYTES;
}

char *shaping_apply(const char *text) {
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    const utf8proc_option_t options = COMPOSED | UTF8PROC_NULLTERM;
    utf8proc_ssize_t room =
        needs_shaping(text) ? utf8proc_decompose(bytes, 0, NULL, 0, options) : 0;
    // After the characters come room for a terminator, and a byte for each one's level.
    int32_t *codes = room > 0 ? malloc(((size_t)room + 1) * (sizeof *codes + 1)) : NULL;
    if (!codes)
        return NULL;
    utf8proc_decompose(bytes, 0, codes, room, options);
    size_t count = (size_t)utf8proc_normalize_utf32(codes, room, COMPOSED);
    join_arabic(codes, count);
    direction_reorder(codes, count, (uint8_t *)(codes + room + 1));
    utf8proc_reencode(codes, (utf8proc_ssize_t)drop_invisible(codes, count), 0);
    return (char *)codes;
}
