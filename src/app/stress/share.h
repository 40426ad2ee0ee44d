// Deals a population out among emitters or ticks. Each part is the difference of two rounded
// running totals, so the parts add up to the whole exactly.
#pragma once

#include <stdint.h>

// The size of one part, counted from 0, when `total` is dealt out as evenly as whole numbers allow.
static inline int even_share(int total, int part, int parts) {
    return (int)((int64_t)total * (part + 1) / parts - (int64_t)total * part / parts);
}
