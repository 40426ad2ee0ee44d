// Reading a font's bytes, which are big-endian and cannot be trusted. Whatever lies outside a span
// reads as zeros, and a part that does not fit is empty.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} font_span;

static inline font_span span_part(font_span whole, size_t at, size_t size) {
    return at <= whole.size && size <= whole.size - at && size > 0
               ? (font_span){whole.bytes + at, size}
               : (font_span){0};
}

static inline font_span span_from(font_span whole, size_t at) {
    return span_part(whole, at, whole.size - at);
}

// Of 1 to 4 bytes.
static inline uint32_t span_number(font_span from, size_t at, size_t bytes) {
    font_span part = span_part(from, at, bytes);
    uint32_t number = 0;
    for (size_t i = 0; i < part.size; i++)
        number = number << 8 | part.bytes[i];
    return number;
}

static inline int span_short(font_span from, size_t at) {
    return (int)(span_number(from, at, 2) ^ 0x8000) - 0x8000;
}
