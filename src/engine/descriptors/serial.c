#include "descriptors/serial.h"

#include "descriptors/units.h"
#include "shared/hash.h"

#include <sys/time.h>

// Living owners differ in their addresses, and those that reuse an address in their times.
uint64_t serial_start(const void *owner, int index_bits) {
    struct timeval now = {0};
    gettimeofday(&now, NULL); // mingw-w64 has no timespec_get
    uvec2 mixed = hash_absorb(wide_from_bits((uintptr_t)owner),
                              uvec4((uint)now.tv_sec, (uint)now.tv_usec, 0, 0));
    return wide_bits(mixed) >> (index_bits + 1);
}
