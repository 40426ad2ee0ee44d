// UTF-8, decoded by utf8proc. Text from outside can be any bytes, so decoding never fails: a byte
// that starts no well-formed character is a character of its own, UTF8_INVALID, and the text
// resumes right after it. Overlong forms and surrogates are not well formed.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MOST_BYTES = 4,
    UTF8_INVALID = -1,
    UTF8_NO_BREAK_SPACE = 0xA0,
    UTF8_IDEOGRAPHIC_SPACE = 0x3000,
    UTF8_BYTE_ORDER_MARK = 0xFEFF,
};

typedef struct {
    int32_t code; // a code point, or UTF8_INVALID
    size_t bytes; // 0 only where there is no text
} utf8_character;

// The first character of `length` bytes.
utf8_character utf8_first_of(const char *text, size_t length);

// The first character of a string. Its terminator is one, with the code 0.
static inline utf8_character utf8_first(const char *text) {
    return utf8_first_of(text, SIZE_MAX);
}

// The bytes that `code` takes if it is the first character of `length` bytes, or else 0.
size_t utf8_match(const char *text, size_t length, int32_t code);

// How many cells of a fixed-width font it takes: 0, 1 or 2.
int utf8_cells(int32_t code);

// Where a string can be cut: the start of the character that holds byte `at`.
size_t utf8_start(const char *text, size_t at);
