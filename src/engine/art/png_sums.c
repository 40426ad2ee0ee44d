#include "art/png_sums.h"

#include "bytes/checksum.h"

#include <string.h>

// After the signature, each chunk has a length, a name, that much data, and the sum of those two.
enum {
    SIGNATURE = 8,
    WORD = 4,
    FRAMING = 3 * WORD,
    IS_ANCILLARY = 0x20, // in a name's first letter
};

static uint32_t word_at(const unsigned char *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

bool png_sums_match(const unsigned char *file, size_t size) {
    for (size_t at = SIGNATURE; at + FRAMING <= size;) {
        const unsigned char *name = file + at + WORD;
        size_t length = word_at(file + at);
        if (memcmp(name, "IEND", WORD) == 0)
            return true;
        if (length > size - at - FRAMING)
            return false;
        bool is_read = !(name[0] & IS_ANCILLARY) || memcmp(name, "tRNS", WORD) == 0;
        if (is_read && checksum_of(name, WORD + length) != word_at(name + WORD + length))
            return false;
        at += FRAMING + length;
    }
    return false;
}
