// What outlasts the reading, in the book's own memory.
#include "language/book/binder.h"

#include <stdio.h>
#include <string.h>

void *keep(binder *b, const void *bytes, size_t size) {
    void *kept = tree_storage_take(&b->book->storage, size);
    if (!kept)
        b->lowering.reading->stopped = b->lowering.reading->out_of_memory = true;
    return kept && bytes && size > 0 ? memcpy(kept, bytes, size) : kept;
}

const char *keep_text(binder *b, const char *text) {
    const char *kept = keep(b, text, strlen(text) + 1);
    return kept ? kept : "";
}

void *append_item(binder *b, book_array *list, size_t item_size) {
    if (list->count == list->capacity) {
        int capacity = list->capacity ? 2 * list->capacity : 16;
        void *items = keep(b, NULL, (size_t)capacity * item_size);
        if (!items)
            return reading_take(b->lowering.reading, item_size);
        if (list->count > 0)
            memcpy(items, list->items, (size_t)list->count * item_size);
        *list = (book_array){items, list->count, capacity};
    }
    return memset((char *)list->items + (size_t)list->count++ * item_size, 0, item_size);
}

source_place kept_place(binder *b, source_place place) {
    return (source_place){&b->book->files[place.file->order % ERGO_MAX_BOOK_FILES],
                          .line = place.line};
}

int add_part(binder *b, part_kind kind, const char *text, source_place place) {
    int index = b->book->parts[kind].count;
    ergo_part *part = append_item(b, &b->book->parts[kind], sizeof *part);
    *part = (ergo_part){keep_text(b, text), kept_place(b, place).file->name, .line = place.line};
    return index;
}

ergo_part *part_at(binder *b, part_kind kind, int index) {
    book_array *parts = &b->book->parts[kind];
    return index < parts->count ? (ergo_part *)parts->items + index
                                : TAKE(b->lowering.reading, ergo_part);
}

void add_error(binder *b, const ergo_error *error) {
    if (b->error_count < b->error_capacity)
        b->errors[b->error_count++] = *error;
}

book_meaning *own_meaning(binder *b, symbol *name) {
    meaning *means = meaning_of(&b->lowering, name);
    if (!means->own)
        means->own = TAKE(b->lowering.reading, book_meaning);
    return means->own;
}

book_pattern *add_pattern(binder *b, tree *document, const char *name, source_place place) {
    if (b->trees.count == ERGO_MAX_PATTERNS) {
        FAULT(b, place, "a book can have %d patterns", ERGO_MAX_PATTERNS);
        b->lowering.reading->stopped = true;
    }
    *(tree **)append_item(b, &b->trees, sizeof(tree *)) = document;
    add_part(b, PARTS_PATTERN, name, place);
    book_pattern *pattern = append_item(b, &b->book->patterns, sizeof *pattern);
    pattern->name = b->book->files[0].name;
    return pattern;
}

const char *name_in_messages(binder *b, const char *path) {
    const char *folder = b->desc->folder ? b->desc->folder : "";
    size_t length = strlen(folder), room = length + strlen(path) + 2;
    char *name = keep(b, NULL, room);
    if (name)
        snprintf(name, room, "%s%s%s", folder, length && folder[length - 1] != '/' ? "/" : "",
                 path);
    return name ? name : "";
}
