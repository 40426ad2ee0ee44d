#include "fonts/direction.h"

#include <utf8proc.h>

#include <string.h>

// A number among leftward text runs rightward inside it, and counts as leftward to its neighbours.
enum {
    RIGHTWARD,
    LEFTWARD,
    NUMBER,
    NEUTRAL
};

static int class_of(int32_t character) {
    return utf8proc_get_property(character)->bidi_class;
}

static uint8_t strong_kind(int32_t character) {
    int class = class_of(character);
    return class == UTF8PROC_BIDI_CLASS_L                                      ? RIGHTWARD
           : class == UTF8PROC_BIDI_CLASS_R || class == UTF8PROC_BIDI_CLASS_AL ? LEFTWARD
                                                                               : NEUTRAL;
}

static bool is_digit(int32_t character) {
    return class_of(character) == UTF8PROC_BIDI_CLASS_EN ||
           class_of(character) == UTF8PROC_BIDI_CLASS_AN;
}

// Such as the point in 1.5 and the sign in 50%.
static bool is_of_number(const int32_t *line, size_t count, size_t i) {
    bool follows = i > 0 && is_digit(line[i - 1]),
         precedes = i + 1 < count && is_digit(line[i + 1]);
    switch (class_of(line[i])) {
    case UTF8PROC_BIDI_CLASS_CS:
    case UTF8PROC_BIDI_CLASS_ES: return follows && precedes;
    case UTF8PROC_BIDI_CLASS_ET: return follows || precedes;
    default: return is_digit(line[i]);
    }
}

static void find_kinds(const int32_t *line, size_t count, uint8_t base, uint8_t *kinds) {
    uint8_t last_strong = base;
    for (size_t i = 0; i < count; i++) {
        kinds[i] = strong_kind(line[i]);
        if (kinds[i] != NEUTRAL)
            last_strong = kinds[i];
        else if (is_of_number(line, count, i))
            kinds[i] = last_strong == LEFTWARD ? NUMBER : RIGHTWARD;
        else if (i > 0 && class_of(line[i]) == UTF8PROC_BIDI_CLASS_NSM)
            kinds[i] = kinds[i - 1];
    }
}

// Neutrals go with their neighbours where those agree, and otherwise with the line.
static void settle_neutrals(uint8_t *kinds, size_t count, uint8_t base) {
    for (size_t start = 0, end = 0; start < count; start = end + 1) {
        for (end = start; end < count && kinds[end] == NEUTRAL;)
            end++;
        uint8_t before = start > 0 ? kinds[start - 1] != RIGHTWARD : base,
                after = end < count ? kinds[end] != RIGHTWARD : base;
        memset(kinds + start, before == after ? before : base, end - start);
    }
}

static int32_t mirrored(int32_t character) {
    static const int32_t pairs[] = {'(', ')', '[', ']', '{', '}', '<', '>', 0xAB, 0xBB};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        if (pairs[i] == character)
            return pairs[i ^ 1];
    return character;
}

static void reverse_runs(int32_t *line, const uint8_t *levels, size_t count, uint8_t least) {
    for (size_t start = 0, end = 0; start < count; start = end + 1) {
        for (end = start; end < count && levels[end] >= least;)
            end++;
        for (size_t low = start, high = end; low + 1 < high; low++, high--) {
            int32_t first = line[low];
            line[low] = line[high - 1];
            line[high - 1] = first;
        }
    }
}

static void reorder_line(int32_t *line, size_t count, uint8_t *levels) {
    uint8_t base = NEUTRAL;
    for (size_t i = 0; i < count && base == NEUTRAL; i++)
        base = strong_kind(line[i]);
    if (base == NEUTRAL)
        return;
    find_kinds(line, count, base, levels);
    settle_neutrals(levels, count, base);
    for (size_t i = 0; i < count; i++) {
        levels[i] = levels[i] == RIGHTWARD && base == LEFTWARD ? NUMBER : levels[i];
        line[i] = levels[i] == LEFTWARD ? mirrored(line[i]) : line[i];
    }
    reverse_runs(line, levels, count, NUMBER);
    reverse_runs(line, levels, count, LEFTWARD);
}

void direction_reorder(int32_t *text, size_t count, uint8_t *levels) {
    for (size_t start = 0, end = 0; start < count; start = end + 1) {
        for (end = start; end < count && text[end] != '\n' && text[end] != '\r';)
            end++;
        reorder_line(text + start, end - start, levels);
    }
}
