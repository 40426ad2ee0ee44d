// A handle is a serial number and an index. Each world counts from a start of its own, so another
// world's handles, or those of a world that has gone, name nothing in it. Play never sees them.
#include "bullets/bullets.h"

#include "descriptors/units.h"
#include "shared/hash.h"

#include <sys/time.h>

enum {
    INDEX_BITS = 12
};

_Static_assert(ERGO_MAX_EMITTERS <= 1 << INDEX_BITS && ERGO_MAX_PATTERNS <= 1 << INDEX_BITS &&
                   ERGO_MAX_REGIONS <= 1 << INDEX_BITS,
               "every index fits");

// Living worlds differ in their addresses, and those that reuse an address in their times.
void handles_start(simulation *s) {
    struct timeval now = {0};
    gettimeofday(&now, NULL); // mingw-w64 has no timespec_get
    uvec2 mixed =
        hash_absorb(wide_from_bits((uintptr_t)s), uvec4((uint)now.tv_sec, (uint)now.tv_usec, 0, 0));
    s->last_serial = wide_bits(mixed) >> (INDEX_BITS + 1);
}

uint64_t handle_issue(simulation *s, int index) {
    return ++s->last_serial << INDEX_BITS | (uint64_t)index;
}

uint32_t handle_index(uint64_t handle) {
    return (uint32_t)handle & ((1u << INDEX_BITS) - 1);
}
