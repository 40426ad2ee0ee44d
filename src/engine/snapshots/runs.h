// Words with their runs of zeros left out. They alternate: a count of zeros, a count of words, and
// those words. Counts have seven bits in each byte, lowest first, and the top bit in all but the
// last.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    unsigned char *bytes; // NULL only to measure
    size_t size;
} run_writer;

typedef struct {
    const unsigned char *at, *end;
} run_reader;

// Sizes are rounded up to whole words.
void runs_write(run_writer *to, const void *words, size_t size);

// `words` starts as zeros. Fails if the bytes end too soon or hold too much.
bool runs_read(run_reader *from, void *words, size_t size);
