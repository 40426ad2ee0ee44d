// A handle is a serial number and an index. Each world counts from a start of its own, so another
// world's handles, or those of a world that has gone, name nothing in it. Play never sees them.
#include "bullets/bullets.h"

#include "descriptors/serial.h"

enum {
    INDEX_BITS = 12
};

_Static_assert(ERGO_MAX_EMITTERS <= 1 << INDEX_BITS && ERGO_MAX_PATTERNS <= 1 << INDEX_BITS &&
                   ERGO_MAX_REGIONS <= 1 << INDEX_BITS,
               "every index fits");

void handles_start(simulation *s) {
    s->last_serial = serial_start(s, INDEX_BITS);
}

uint64_t handle_issue(simulation *s, int index) {
    return ++s->last_serial << INDEX_BITS | (uint64_t)index;
}

uint32_t handle_index(uint64_t handle) {
    return (uint32_t)handle & ((1u << INDEX_BITS) - 1);
}
