#include "language/spell/syntax/bundle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char mark[] = "\0spell bundle\n";

bool bundle_is(const void *bytes, size_t size) {
    return size >= sizeof mark && memcmp(bytes, mark, sizeof mark) == 0;
}

// Returns what follows the text, or NULL.
static const char *after_text(const char *at, const char *end) {
    const char *zero = at ? memchr(at, '\0', (size_t)(end - at)) : NULL;
    return zero ? zero + 1 : NULL;
}

bool bundle_find(const void *bytes, size_t size, const char *path, bundle_entry *found) {
    const char *end = (const char *)bytes + size;
    for (const char *at = (const char *)bytes + sizeof mark; at < end;) {
        const char *digits = after_text(at, end), *start = after_text(digits, end);
        if (!start)
            return false;
        *found = (bundle_entry){at, start, strtoul(digits, NULL, 10)};
        if (found->size > (size_t)(end - start))
            return false;
        if (strcmp(at, path) == 0)
            return true;
        at = start + found->size;
    }
    return false;
}

static size_t put(char *bytes, size_t used, const void *more, size_t size) {
    if (bytes && size > 0)
        memcpy(bytes + used, more, size);
    return used + size;
}

static size_t put_all(const bundle_entry *entries, int count, char *bytes) {
    size_t used = put(bytes, 0, mark, sizeof mark);
    for (int i = 0; i < count; i++) {
        char digits[24];
        snprintf(digits, sizeof digits, "%zu", entries[i].size);
        used = put(bytes, used, entries[i].path, strlen(entries[i].path) + 1);
        used = put(bytes, used, digits, strlen(digits) + 1);
        used = put(bytes, used, entries[i].bytes, entries[i].size);
    }
    return used;
}

size_t bundle_write(const bundle_entry *entries, int count, void *bytes, size_t capacity) {
    size_t size = put_all(entries, count, NULL);
    return size <= capacity ? put_all(entries, count, bytes) : size;
}
