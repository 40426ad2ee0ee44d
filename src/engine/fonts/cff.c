#include "fonts/cff.h"

#include <string.h>

// Keys of dictionaries. Those of two bytes start with ESCAPE.
enum {
    ESCAPE = 12,
    KEY_GLYPHS = 17,
    KEY_PRIVATE = 18,
    KEY_ROUTINES = 19,
    LAST_KEY = 21,
    KEY_GROUPS = ESCAPE << 8 | 36,
    KEY_GROUP_OF_GLYPH = ESCAPE << 8 | 37
};

// Operators of programs, and the first bytes of numbers.
enum {
    HSTEM = 1,
    VSTEM = 3,
    CALL = 10,
    RETURN = 11,
    END = 14,
    HSTEM_MASKED = 18,
    HINT_MASK = 19,
    COUNTER_MASK = 20,
    VSTEM_MASKED = 23,
    SHORT = 28,
    CALL_SHARED = 29,
    LONG_IN_DICTIONARY = 29,
    REAL = 30,
    FIRST_SMALL = 32,
    FIRST_POSITIVE = 247,
    FIRST_NEGATIVE = 251,
    FIXED = 255
};

enum {
    MOST_DEPTH = 10,
    MOST_STEPS = 2 * CFF_FLAT_BYTES,
    MOST_DICTIONARY_BYTES = 4096
};

static size_t index_count(font_span index) {
    return span_number(index, 0, 2);
}

static size_t item_start(font_span index, size_t item) {
    size_t bytes = span_number(index, 2, 1);
    return bytes > 4
               ? 0
               : 2 + (index_count(index) + 1) * bytes + span_number(index, 3 + item * bytes, bytes);
}

static font_span index_item(font_span index, size_t item) {
    size_t start = item_start(index, item);
    return item < index_count(index) ? span_part(index, start, item_start(index, item + 1) - start)
                                     : (font_span){0};
}

static font_span after_index(font_span index) {
    return span_from(index, index_count(index) ? item_start(index, index_count(index)) : 2);
}

// In the forms that dictionaries and programs share. It moves past the number.
static int take_number(font_span from, size_t *at) {
    int first = (int)span_number(from, (*at)++, 1);
    if (first == SHORT) {
        *at += 2;
        return span_short(from, *at - 2);
    }
    if (first < FIRST_POSITIVE)
        return first - 139;
    int size = (first - FIRST_POSITIVE) % 4 * 256 + (int)span_number(from, (*at)++, 1) + 108;
    return first < FIRST_NEGATIVE ? size : -size;
}

typedef struct {
    size_t earlier, last;
} operands;

// The last two numbers before a key, or zeros.
static operands look_up(font_span dictionary, uint32_t wanted) {
    operands found = {0};
    for (size_t at = 0; at < dictionary.size && at < MOST_DICTIONARY_BYTES;) {
        uint32_t first = dictionary.bytes[at];
        if (first <= LAST_KEY) {
            size_t bytes = first == ESCAPE ? 2 : 1;
            if (span_number(dictionary, at, bytes) == wanted)
                return found;
            at += bytes;
            found = (operands){0};
        } else if (first == REAL) {
            while (at < dictionary.size && (dictionary.bytes[at] & 15) != 15) // its last digit
                at++;
            at++;
        } else if (first == LONG_IN_DICTIONARY) {
            found = (operands){found.last, span_number(dictionary, at + 1, 4)};
            at += 5;
        } else {
            found = (operands){found.last, (uint32_t)take_number(dictionary, &at)};
        }
    }
    return (operands){0};
}

static font_span pointed_to(font_span from, font_span dictionary, uint32_t key) {
    size_t at = look_up(dictionary, key).last;
    return at ? span_from(from, at) : (font_span){0};
}

bool cff_open(cff_tables *tables, font_span cff) {
    font_span tops = after_index(span_from(cff, span_number(cff, 2, 1))), top = index_item(tops, 0);
    *tables = (cff_tables){
        cff, pointed_to(cff, top, KEY_GLYPHS), after_index(after_index(tops)),
        top, pointed_to(cff, top, KEY_GROUPS), pointed_to(cff, top, KEY_GROUP_OF_GLYPH)};
    return index_item(tables->glyphs, index_count(tables->glyphs) - 1).size > 0;
}

// The table has a byte for each glyph, or else ranges of them.
static size_t group_of(font_span table, size_t glyph) {
    if (span_number(table, 0, 1) == 0)
        return span_number(table, 1 + glyph, 1);
    size_t group = 0;
    for (size_t i = 0, at = 3; i < span_number(table, 1, 2) && span_number(table, at, 2) <= glyph;
         i++, at += 3)
        group = span_number(table, at + 2, 1);
    return group;
}

static font_span own_routines(const cff_tables *tables, size_t glyph) {
    font_span font = tables->groups.size
                         ? index_item(tables->groups, group_of(tables->group_of_glyph, glyph))
                         : tables->top;
    operands own = look_up(font, KEY_PRIVATE);
    return pointed_to(span_from(tables->whole, own.last),
                      span_part(tables->whole, own.last, own.earlier), KEY_ROUTINES);
}

typedef struct {
    font_span own_routines, shared_routines;
    uint8_t *flat;
    size_t size, number_start; // of what is written, and of the number that ends it, or 0
    int number, numbers, stems, steps;
    bool has_ended;
} flattening;

static font_span routine(font_span index, int number) {
    size_t count = index_count(index);
    int item = number + (count < 1240 ? 107 : count < 33900 ? 1131 : 32768);
    return index_item(index, (size_t)item);
}

// Moves past one number or operator. A mask has a bit for each stem so far, so those are counted.
static void pass_token(flattening *f, font_span program, size_t *at) {
    int first = program.bytes[*at];
    bool is_mask = first == HINT_MASK || first == COUNTER_MASK;
    if (first == FIXED) {
        f->number = span_short(program, *at + 1);
        *at += 5;
    } else if (first == SHORT || first >= FIRST_SMALL) {
        f->number = take_number(program, at);
    } else {
        if (is_mask || first == HSTEM || first == VSTEM || first == HSTEM_MASKED ||
            first == VSTEM_MASKED)
            f->stems += f->numbers / 2;
        *at += 1 + (size_t)(is_mask ? (f->stems + 7) / 8 : first == ESCAPE);
        f->has_ended = first == END;
        f->numbers = 0;
        f->number_start = 0;
        return;
    }
    f->numbers++;
    f->number_start = f->size;
}

static bool write_out(flattening *f, font_span program, int depth) {
    for (size_t at = 0; at < program.size && !f->has_ended && program.bytes[at] != RETURN;) {
        size_t start = at;
        int first = program.bytes[at];
        if (++f->steps > MOST_STEPS)
            return false;
        if (first == CALL || first == CALL_SHARED) {
            font_span called =
                routine(first == CALL ? f->own_routines : f->shared_routines, f->number);
            if (!f->number_start || depth == MOST_DEPTH || called.size == 0)
                return false;
            f->size = f->number_start;
            f->number_start = 0;
            f->numbers--;
            at++;
            if (!write_out(f, called, depth + 1))
                return false;
            continue;
        }
        pass_token(f, program, &at);
        if (at > program.size || at - start > CFF_FLAT_BYTES - f->size)
            return false;
        memcpy(f->flat + f->size, program.bytes + start, at - start);
        f->size += at - start;
    }
    return true;
}

size_t cff_flatten(const cff_tables *tables, int glyph, uint8_t flat[CFF_FLAT_BYTES]) {
    enum {
        HEADER_BYTES = 7
    };
    flattening f = {own_routines(tables, (size_t)glyph), tables->shared_routines, flat,
                    .size = HEADER_BYTES};
    if (!write_out(&f, index_item(tables->glyphs, (size_t)glyph), 0) || !f.has_ended)
        return 0;
    size_t end = f.size - HEADER_BYTES + 1; // places in an index count from 1
    const uint8_t header[HEADER_BYTES] = {0, 1, 2, 0, 1, (uint8_t)(end >> 8), (uint8_t)end};
    memcpy(flat, header, sizeof header);
    return f.size;
}
