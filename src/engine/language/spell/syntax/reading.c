#include "language/spell/syntax/reading.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    RESERVE_BYTES = 1 << 20,
    FIRST_BUCKETS = 512,
    CAUSE_BYTES = 400,
    MOST_REPEATS = 10000, // of faults in a function, which are found again at each call
};

bool reading_start(reading *r) {
    *r = (reading){.reserve = malloc(RESERVE_BYTES),
                   .buckets = calloc(FIRST_BUCKETS, sizeof(symbol *)),
                   .bucket_count = FIRST_BUCKETS};
    if (r->reserve && r->buckets)
        return true;
    reading_end(r);
    return false;
}

void reading_end(reading *r) {
    free(r->reserve);
    free((void *)r->buckets);
}

void *reading_take_large(reading *r, size_t size) {
    void *memory = tree_storage_take(&r->storage, size);
    if (!memory)
        r->stopped = r->out_of_memory = true;
    return memory;
}

void *reading_take(reading *r, size_t size) {
    void *memory = reading_take_large(r, size);
    if (memory)
        return memory;
    memory = r->reserve + r->reserve_used;
    r->reserve_used += (size + 15) / 16 * 16;
    assert(r->reserve_used <= RESERVE_BYTES);
    return memset(memory, 0, size);
}

static bool is_listed(const spell_faults *list, source_place place) {
    for (int i = 0; i < list->count; i++)
        if (list->items[i].place.file == place.file && list->items[i].place.offset == place.offset)
            return true;
    return false;
}

bool is_refused(const reading *r, source_place place) {
    return r->stopped || is_listed(&r->faults, place);
}

__attribute__((format(printf, 4, 0))) static void
add_fault(reading *r, spell_faults *list, source_place place, const char *format, va_list values) {
    if (r->stopped || list->count == SPELL_MAX_FAULTS)
        return;
    if (is_listed(list, place)) {
        r->stopped |= list == &r->faults && ++r->repeats > MOST_REPEATS;
        return;
    }
    char *cause = reading_take(r, CAUSE_BYTES);
    const char *prefix = list == &r->warnings ? "warning: " : "";
    int used = snprintf(cause, CAUSE_BYTES, "%s", prefix);
    vsnprintf(cause + used, CAUSE_BYTES - (size_t)used, format, values);
    list->items[list->count++] = (spell_fault){place, cause};
    r->stopped |= r->faults.count == SPELL_MAX_FAULTS;
}

void refuse(reading *r, source_place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_fault(r, &r->faults, place, format, values);
    va_end(values);
}

void warn(reading *r, source_place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_fault(r, &r->warnings, place, format, values);
    va_end(values);
}

bool is_near(const text_nearest *nearest) {
    size_t length = strlen(nearest->written), distance = (size_t)nearest->distance;
    return nearest->name && distance < length && distance <= (length + 1) / 2;
}

void refuse_unknown(reading *r, source_place place, const char *what, const text_nearest *nearest) {
    if (is_near(nearest))
        refuse(r, place, "unknown %s \"%s\"; the nearest is \"%s\"", what, nearest->written,
               nearest->name);
    else
        refuse(r, place, "unknown %s \"%s\"", what, nearest->written);
}

static int by_place(const void *first, const void *second) {
    const source_place *a = first, *b = second;
    return a->file != b->file ? a->file->order - b->file->order : a->offset - b->offset;
}

int faults_list(spell_faults *list, ergo_error *errors, int capacity) {
    qsort(list->items, (size_t)list->count, sizeof *list->items, by_place);
    int count = list->count < capacity ? list->count : capacity;
    for (int i = 0; i < count; i++)
        source_fail(&errors[i], ERGO_BAD_PATTERN, list->items[i].place, list->items[i].cause);
    return count;
}

// It starts from an address, so that a file cannot be written to fill one bucket.
static symbol **bucket_of(const reading *r, const char *text, size_t length) {
    uint64_t hash = (uintptr_t)r->buckets;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ (unsigned char)text[i]) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 32;
    }
    return &r->buckets[hash & (r->bucket_count - 1)];
}

static void file_symbol(reading *r, symbol *name) {
    symbol **bucket = bucket_of(r, name->text, name->length);
    name->in_bucket = *bucket;
    *bucket = name;
}

// Without memory for more buckets the old ones serve.
static void add_buckets(reading *r) {
    symbol **more = (symbol **)calloc(4 * r->bucket_count, sizeof(symbol *));
    if (!more)
        return;
    free((void *)r->buckets);
    r->buckets = more;
    r->bucket_count *= 4;
    for (symbol *name = r->latest; name; name = name->earlier)
        file_symbol(r, name);
}

symbol *symbol_of(reading *r, const char *text, size_t length) {
    for (symbol *known = *bucket_of(r, text, length); known; known = known->in_bucket)
        if (known->length == length && memcmp(known->text, text, length) == 0)
            return known;
    if (r->symbol_count++ == r->bucket_count)
        add_buckets(r);
    symbol *name = TAKE(r, symbol);
    *name =
        (symbol){memcpy(reading_take(r, length + 1), text, length), length, .earlier = r->latest};
    file_symbol(r, name);
    return r->latest = name;
}

symbol *symbol_named(reading *r, const char *text) {
    return symbol_of(r, text, strlen(text));
}

bool symbol_is(const symbol *name, const char *text) {
    return name && name->text[0] == text[0] && strcmp(name->text, text) == 0;
}
