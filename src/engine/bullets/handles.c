// A handle is a serial number and an index. Each world counts from a start of its own, so another
// world's handles, or those of a world that has gone, name nothing in it. Play never sees them.
//
// A snapshot's bytes carry the handles of its emitters, regions and walls into another world, whose
// own are far from them. Patterns are not in it, so a pattern's handle is a serial number and half
// of its program's digest: once a world has restored bytes, a handle from before then names any
// pattern with that program, however many worlds it has come through.
#include "bullets/bullets.h"

#include "descriptors/serial.h"

enum {
    INDEX_BITS = 12
};

_Static_assert(ERGO_MAX_EMITTERS <= 1 << INDEX_BITS && ERGO_MAX_WALLS <= 1 << INDEX_BITS &&
                   ERGO_MAX_REGIONS <= 1 << INDEX_BITS,
               "every index fits");

void handles_start(simulation *s) {
    s->last_serial = serial_start(s, INDEX_BITS);
    s->last_pattern = (uint32_t)s->last_serial;
}

uint64_t handle_issue(simulation *s, int index) {
    return ++s->last_serial << INDEX_BITS | (uint64_t)index;
}

uint32_t handle_index(uint64_t handle) {
    return (uint32_t)handle & ((1u << INDEX_BITS) - 1);
}

uint64_t handle_serial(uint64_t handle) {
    return handle >> INDEX_BITS;
}

static uint64_t digest_part(uint64_t digest) {
    return (digest | 1) << 32;
}

uint64_t handle_issue_pattern(simulation *s, uint64_t digest) {
    return digest_part(digest) | ++s->last_pattern;
}

bool handle_may_name_pattern(const simulation *s, uint64_t handle, uint64_t digest) {
    uint32_t since = (uint32_t)handle - s->last_pattern_before_bytes - 1;
    return s->has_restored_bytes && handle >> 32 << 32 == digest_part(digest) &&
           since >= s->last_pattern - s->last_pattern_before_bytes;
}
