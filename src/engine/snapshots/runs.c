#include "snapshots/runs.h"

#include <stdint.h>
#include <string.h>

enum {
    WORD = sizeof(uint32_t),
    MORE = 0x80,
    MOST_COUNT_BITS = 35
};

static void put(run_writer *to, const void *bytes, size_t size) {
    if (to->bytes)
        memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
}

static void put_count(run_writer *to, size_t count) {
    do {
        put(to, &(unsigned char){(unsigned char)(count % MORE + (count >= MORE ? MORE : 0))}, 1);
        count /= MORE;
    } while (count > 0);
}

static size_t end_of_run(const char *words, size_t at, size_t count, bool of_zeros) {
    while (at < count && (memcmp(words + at * WORD, &(uint32_t){0}, WORD) == 0) == of_zeros)
        at++;
    return at;
}

void runs_write(run_writer *to, const void *words, size_t size) {
    size_t count = (size + WORD - 1) / WORD;
    for (size_t at = 0; at < count;) {
        size_t first = end_of_run(words, at, count, true);
        size_t end = end_of_run(words, first, count, false);
        put_count(to, first - at);
        put_count(to, end - first);
        put(to, (const char *)words + first * WORD, (end - first) * WORD);
        at = end;
    }
}

static bool take_count(run_reader *from, size_t most, size_t *count) {
    uint64_t value = 0;
    for (int shift = 0; shift < MOST_COUNT_BITS && from->at < from->end; shift += 7) {
        unsigned char byte = *from->at++;
        value |= (uint64_t)(byte % MORE) << shift;
        *count = (size_t)value;
        if (byte < MORE)
            return value <= most;
    }
    return false;
}

bool runs_read(run_reader *from, void *words, size_t size) {
    size_t count = (size + WORD - 1) / WORD, zeros = 0, given = 0;
    for (size_t at = 0; at < count; at += zeros + given) {
        if (!take_count(from, count - at, &zeros) ||
            !take_count(from, count - at - zeros, &given) ||
            given * WORD > (size_t)(from->end - from->at))
            return false;
        memcpy((char *)words + (at + zeros) * WORD, from->at, given * WORD);
        from->at += given * WORD;
    }
    return true;
}
