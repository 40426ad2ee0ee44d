#include "language/storage.h"

#include <stdlib.h>
#include <string.h>

typedef union {
    void *pointer;
    double number;
} cell;

struct tree_storage {
    tree_storage *previous;
    size_t used, capacity; // in cells
    cell cells[];
};

enum {
    BLOCK_CELLS = 4096
};

void *tree_storage_take(tree_storage **storage, size_t size) {
    size_t cells = (size + sizeof(cell) - 1) / sizeof(cell);
    tree_storage *block = *storage;
    if (!block || block->capacity - block->used < cells) {
        size_t capacity = cells > BLOCK_CELLS ? cells : BLOCK_CELLS;
        block = calloc(1, sizeof *block + capacity * sizeof(cell));
        if (!block)
            return NULL;
        block->previous = *storage;
        block->capacity = capacity;
        *storage = block;
    }
    void *memory = block->cells + block->used;
    block->used += cells;
    return memory;
}

char *tree_storage_copy(tree_storage **storage, const char *text, size_t length) {
    char *copy = tree_storage_take(storage, length + 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void tree_storage_free(tree_storage *storage) {
    while (storage) {
        tree_storage *previous = storage->previous;
        free(storage);
        storage = previous;
    }
}
