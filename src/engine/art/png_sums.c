#include "art/png_sums.h"

#include <stdint.h>
#include <string.h>

// After the signature, each chunk has a length, a name, that much data, and the sum of those two.
enum {
    SIGNATURE = 8,
    WORD = 4,
    FRAMING = 3 * WORD,
    IS_ANCILLARY = 0x20, // in a name's first letter
    BYTE_VALUES = 256,
};

static uint32_t word_at(const unsigned char *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static void fill_table(uint32_t table[BYTE_VALUES]) {
    const uint32_t polynomial = 0xEDB88320;
    for (uint32_t byte = 0; byte < BYTE_VALUES; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? polynomial : 0);
    }
}

static uint32_t sum_of(const uint32_t table[BYTE_VALUES], const unsigned char *bytes, size_t size) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        sum = table[(sum ^ bytes[i]) % BYTE_VALUES] ^ sum >> 8;
    return ~sum;
}

bool png_sums_match(const unsigned char *file, size_t size) {
    uint32_t table[BYTE_VALUES];
    fill_table(table);
    for (size_t at = SIGNATURE; at + FRAMING <= size;) {
        const unsigned char *name = file + at + WORD;
        size_t length = word_at(file + at);
        if (memcmp(name, "IEND", WORD) == 0)
            return true;
        if (length > size - at - FRAMING)
            return false;
        bool is_read = !(name[0] & IS_ANCILLARY) || memcmp(name, "tRNS", WORD) == 0;
        if (is_read && sum_of(table, name, WORD + length) != word_at(name + WORD + length))
            return false;
        at += FRAMING + length;
    }
    return false;
}
