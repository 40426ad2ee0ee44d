#include "fonts/glyf.h"

enum {
    HEADER_BYTES = 10,
    MOST_POINTS = 4096,
    PART_COST = MOST_POINTS / 64, // which also ends a glyph that is part of itself
};

// A point's flags.
enum {
    ON_CURVE = 1,
    X_IS_BYTE = 2,
    Y_IS_BYTE = 4,
    REPEATS = 8,
    X_IS_SAME = 16,
    Y_IS_SAME = 32
};

// A part's.
enum {
    HAS_WORDS = 1,
    HAS_OFFSET = 2,
    HAS_SCALE = 8,
    HAS_NEXT = 32,
    HAS_TWO_SCALES = 64,
    HAS_MATRIX = 128
};

static size_t place_of(const glyf_tables *tables, size_t glyph) {
    return tables->long_places ? span_number(tables->places, 4 * glyph, 4)
                               : 2 * (size_t)span_number(tables->places, 2 * glyph, 2);
}

bool glyf_open(glyf_tables *tables, font_span file, font_span glyf, font_span loca, int glyph_count,
               bool long_places) {
    *tables = (glyf_tables){file, glyf,
                            span_part(loca, 0, ((size_t)glyph_count + 1) * (long_places ? 4 : 2)),
                            glyph_count, long_places};
    for (size_t glyph = 0; glyph < (size_t)glyph_count; glyph++)
        if (place_of(tables, glyph) > place_of(tables, glyph + 1))
            return false;
    return tables->places.size > 0 && glyf.size > 0 &&
           place_of(tables, (size_t)glyph_count) <= glyf.size;
}

static size_t coordinate_bytes(uint32_t flags, uint32_t is_byte, uint32_t is_same) {
    return flags & is_byte ? 1 : flags & is_same ? 0 : 2;
}

static bool are_contours_sound(font_span outline, int contours, int *budget) {
    int points = 0, last_start = 0;
    size_t at = HEADER_BYTES;
    for (int i = 0; i < contours; i++, at += 2) {
        last_start = points;
        points = (int)span_number(outline, at, 2) + 1;
        if (points <= last_start)
            return false;
    }
    if ((*budget -= points) < 0)
        return false;
    at += 2 + span_number(outline, at, 2); // its hinting
    size_t coordinates = 0;
    uint32_t flags = 0, repeats = 0;
    for (int i = 0; i < points; i++) {
        if (repeats > 0) {
            repeats--;
        } else {
            flags = span_number(outline, at++, 1);
            repeats = flags & REPEATS ? span_number(outline, at++, 1) : 0;
        }
        coordinates += coordinate_bytes(flags, X_IS_BYTE, X_IS_SAME) +
                       coordinate_bytes(flags, Y_IS_BYTE, Y_IS_SAME);
    }
    // After a contour's first point, if that is off the curve, it reads the next without a check.
    bool ends_alone = last_start == points - 1 && !(flags & ON_CURVE);
    return at + coordinates <= outline.size && !ends_alone;
}

static bool is_sound(const glyf_tables *tables, size_t glyph, int *budget) {
    if (glyph >= (size_t)tables->glyph_count)
        return false;
    size_t start = place_of(tables, glyph), at = HEADER_BYTES;
    font_span outline = span_part(tables->outlines, start, place_of(tables, glyph + 1) - start);
    int contours = span_short(outline, 0);
    if (contours >= 0)
        return contours ? are_contours_sound(outline, contours, budget) : outline.size != 1;
    for (uint32_t flags = HAS_NEXT; flags & HAS_NEXT;) {
        flags = span_number(outline, at, 2);
        size_t part = span_number(outline, at + 2, 2);
        at += flags & HAS_WORDS ? 8 : 6;
        at += flags & HAS_SCALE ? 2 : flags & HAS_TWO_SCALES ? 4 : flags & HAS_MATRIX ? 8 : 0;
        // It cannot place a part by matching points.
        if (!(flags & HAS_OFFSET) || at > outline.size || (*budget -= PART_COST) < 0 ||
            !is_sound(tables, part, budget))
            return false;
    }
    return true;
}

bool glyf_is_sound(const glyf_tables *tables, int glyph) {
    int budget = MOST_POINTS;
    return is_sound(tables, (size_t)glyph, &budget);
}
