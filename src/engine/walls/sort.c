// A radix sort, because qsort may allocate and a tick must not.
#include "walls/walls.h"

enum {
    DIGITS = 256
};

const uint64_t *sort_by_keys(uint64_t *items, size_t count) {
    uint64_t *spare = items + count;
    for (int shift = 32; shift < 56; shift += 8) {
        uint starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(items[i] >> shift) % DIGITS + 1]++;
        for (int digit = 1; digit < DIGITS; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[(items[i] >> shift) % DIGITS]++] = items[i];
        uint64_t *sorted = spare;
        spare = items;
        items = sorted;
    }
    return items;
}
