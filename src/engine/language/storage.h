// Memory that is handed out piece by piece and freed all at once. An empty storage is NULL.
#pragma once

#include <stddef.h>

typedef struct tree_storage tree_storage;

// Returns zeroed memory, aligned for pointers and doubles, or NULL when there is none left.
void *tree_storage_take(tree_storage **storage, size_t size);

// Returns a terminated copy of `length` bytes, or NULL.
char *tree_storage_copy(tree_storage **storage, const char *text, size_t length);

void tree_storage_free(tree_storage *storage);
