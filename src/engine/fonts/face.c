#include "fonts/face.h"

#include "errors/fail.h"
#include "fonts/outline.h"

#include <math.h>
#include <string.h>

// Places and sizes in the tables, in bytes, as the OpenType specification has them.
enum {
    COLLECTION_COUNT = 8,
    COLLECTION_FONTS = 12,
    TABLE_COUNT = 4,
    TABLE_RECORDS = 12,
    TABLE_RECORD = 16,
    HEAD_UNITS = 18,
    HEAD_LONG_PLACES = 50,
    HEAD_SIZE = 54,
    HHEA_ASCENT = 4,
    HHEA_DESCENT = 6,
    HHEA_GAP = 8,
    HHEA_ADVANCES = 34,
    MAXP_GLYPHS = 4,
    HMTX_RECORD = 4,
    KERN_COVERAGE = 8,
    KERN_COUNT = 10,
    KERN_PAIRS = 18,
    KERN_PAIR = 6,
    CMAP_SEGMENTS = 4,
    CMAP_GROUPS = 12, // the two formats that hold Unicode
};

static const float USUAL_CAP_HEIGHT = 0.7f;

static bool has_tag(font_span from, size_t at, const char tag[4]) {
    font_span part = span_part(from, at, 4);
    return part.size > 0 && memcmp(part.bytes, tag, 4) == 0;
}

static font_span find_table(font_span file, font_span font, const char tag[4]) {
    for (size_t i = 0, at = TABLE_RECORDS; i < span_number(font, TABLE_COUNT, 2);
         i++, at += TABLE_RECORD)
        if (has_tag(font, at, tag))
            return span_part(file, span_number(font, at + 8, 4), span_number(font, at + 12, 4));
    return (font_span){0};
}

static font_span find_characters(font_span cmap) {
    enum {
        UNICODE = 0,
        WINDOWS = 3,
        WINDOWS_BASIC = 1,
        WINDOWS_FULL = 10
    };
    font_span best = {0};
    for (size_t i = 0, at = 4; i < span_number(cmap, 2, 2); i++, at += 8) {
        uint32_t platform = span_number(cmap, at, 2), encoding = span_number(cmap, at + 2, 2);
        font_span table = span_from(cmap, span_number(cmap, at + 4, 4));
        uint32_t format = span_number(table, 0, 2);
        bool is_unicode =
            platform == UNICODE ||
            (platform == WINDOWS && (encoding == WINDOWS_BASIC || encoding == WINDOWS_FULL));
        if (is_unicode && (format == CMAP_GROUPS || (format == CMAP_SEGMENTS && best.size == 0)))
            best = table;
    }
    return best;
}

// The first of `count` sorted keys, `stride` apart, that is at least `wanted`; or `count`.
static size_t search(font_span keys, size_t count, size_t stride, size_t bytes, uint32_t wanted) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (span_number(keys, middle * stride, bytes) < wanted)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

// Four arrays follow each other: the segments' ends, starts, shifts, and offsets to lists.
static uint32_t glyph_in_segments(font_span table, uint32_t character) {
    size_t count = span_number(table, 6, 2) / 2,
           found = search(span_from(table, 14), count, 2, 2, character);
    size_t start_at = 16 + 2 * (count + found), shift_at = start_at + 2 * count,
           list_at = shift_at + 2 * count;
    uint32_t start = span_number(table, start_at, 2), list = span_number(table, list_at, 2);
    if (found == count || character < start)
        return 0;
    uint32_t glyph =
        list ? span_number(table, list_at + list + 2 * (size_t)(character - start), 2) : character;
    return glyph ? (glyph + span_number(table, shift_at, 2)) & UINT16_MAX : 0;
}

// Each group is a first character, a last one and the first's glyph.
static uint32_t glyph_in_groups(font_span table, uint32_t character) {
    size_t count = span_number(table, 12, 4),
           found = search(span_from(table, 20), count, 12, 4, character);
    font_span group = span_part(table, 16 + 12 * found, 12);
    uint32_t first = span_number(group, 0, 4);
    return found < count && group.size > 0 && character >= first
               ? span_number(group, 8, 4) + character - first
               : 0;
}

int face_glyph(const font_face *face, uint32_t character) {
    uint32_t glyph = span_number(face->characters, 0, 2) == CMAP_GROUPS
                         ? glyph_in_groups(face->characters, character)
                         : glyph_in_segments(face->characters, character);
    return glyph < (uint32_t)face->glyph_count ? (int)glyph : 0;
}

// Glyphs past the last record share its advance.
float face_advance(const font_face *face, int glyph) {
    size_t at = HMTX_RECORD * (size_t)glyph, last = face->advances.size - HMTX_RECORD;
    return (float)span_number(face->advances, at < last ? at : last, 2) * face->unit;
}

float face_kerning(const font_face *face, int glyph, int next) {
    uint32_t pair = (uint32_t)glyph << 16 | (uint32_t)next;
    size_t at =
        KERN_PAIR * search(face->kerning, face->kerning.size / KERN_PAIR, KERN_PAIR, 4, pair);
    return span_number(face->kerning, at, 4) == pair
               ? (float)span_short(face->kerning, at + 4) * face->unit
               : 0;
}

static font_span find_kerning(font_span kern) {
    bool is_plain = span_number(kern, 0, 2) == 0 && span_number(kern, KERN_COVERAGE, 2) == 1;
    return is_plain
               ? span_part(kern, KERN_PAIRS, KERN_PAIR * (size_t)span_number(kern, KERN_COUNT, 2))
               : (font_span){0};
}

static float cap_height_of(const font_face *face) {
    int capital = face_glyph(face, 'H');
    float top = capital ? outline_top(&face->glyf, &face->cff, capital) * face->unit : 0;
    return top >= 0.25f && top <= 1.5f ? top : USUAL_CAP_HEIGHT;
}

// Returns the name of the table at fault, or NULL.
static const char *read_tables(font_face *face, font_span file, font_span font) {
    font_span head = find_table(file, font, "head"), hhea = find_table(file, font, "hhea");
    uint32_t units = span_number(head, HEAD_UNITS, 2);
    if (head.size < HEAD_SIZE || units < 16 || units > 16384)
        return "head";
    *face = (font_face){
        .characters = find_characters(find_table(file, font, "cmap")),
        .advances = span_part(find_table(file, font, "hmtx"), 0,
                              HMTX_RECORD * (size_t)span_number(hhea, HHEA_ADVANCES, 2)),
        .kerning = find_kerning(find_table(file, font, "kern")),
        .glyph_count = (int)span_number(find_table(file, font, "maxp"), MAXP_GLYPHS, 2),
        .unit = 1 / (float)units,
    };
    int line =
        span_short(hhea, HHEA_ASCENT) - span_short(hhea, HHEA_DESCENT) + span_short(hhea, HHEA_GAP);
    face->line_height = fminf(fmaxf((float)line * face->unit, 1), 4);
    if (face->glyph_count == 0)
        return "maxp";
    if (face->advances.size == 0)
        return "hhea or hmtx";
    if (face->characters.size == 0)
        return "Unicode cmap";
    if (has_tag(font, 0, "OTTO"))
        return cff_open(&face->cff, find_table(file, font, "CFF ")) ? NULL : "CFF";
    return glyf_open(&face->glyf, file, find_table(file, font, "glyf"),
                     find_table(file, font, "loca"), face->glyph_count,
                     span_short(head, HEAD_LONG_PLACES) != 0)
               ? NULL
               : "glyf or loca";
}

ergo_code face_open(font_face *face, font_span file, int index, const char *name,
                    ergo_error *error) {
    bool is_collection = has_tag(file, 0, "ttcf");
    uint32_t fonts = is_collection ? span_number(file, COLLECTION_COUNT, 4) : 1;
    font_span font = span_from(
        file, is_collection ? span_number(file, COLLECTION_FONTS + 4 * (size_t)index, 4) : 0);
    if ((uint32_t)index >= fonts)
        return fail_in_file(error, ERGO_BAD_FONT, name, 0,
                            "index is %d, and the file has %u font%s", index, fonts,
                            fonts == 1 ? "" : "s");
    if (span_number(font, 0, 4) != 0x10000 && !has_tag(font, 0, "true") &&
        !has_tag(font, 0, "OTTO"))
        return fail_in_file(error, ERGO_BAD_FONT, name, 0, "not a TrueType or OpenType font");
    const char *table = read_tables(face, file, font);
    if (table)
        return fail_in_file(error, ERGO_BAD_FONT, name, 0,
                            "the font's %s table is missing, cut short or damaged", table);
    face->cap_height = cap_height_of(face);
    return ERGO_OK;
}
