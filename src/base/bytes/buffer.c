#include "bytes/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PRINTED_BYTES = 1024
};

void buffer_add(buffer *b, const void *bytes, size_t size) {
    if (!b->failed && size > b->room - b->size) {
        b->room = 2 * (b->size + size);
        char *grown = realloc(b->bytes, b->room);
        b->failed = !grown;
        b->bytes = grown ? grown : b->bytes;
    }
    if (b->failed || size == 0)
        return;
    memcpy(b->bytes + b->size, bytes, size);
    b->size += size;
}

void buffer_print(buffer *b, const char *format, ...) {
    char text[PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    b->failed |= length >= sizeof text;
    buffer_add(b, text, length);
}

void buffer_free(buffer *b) {
    free(b->bytes);
    *b = (buffer){0};
}
