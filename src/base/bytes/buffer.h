// Bytes that grow at their end. Running out of memory is noted, to be checked once when finished.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bytes;
    size_t size, room;
    bool failed;
} buffer;

void buffer_add(buffer *b, const void *bytes, size_t size);
__attribute__((format(printf, 2, 3))) void buffer_print(buffer *b, const char *format, ...);
void buffer_free(buffer *b);
