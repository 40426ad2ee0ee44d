// stb_vorbis trusts the lengths in a file's tags, and writes past its memory if they are wrong. So
// they are checked before it sees them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_OGG_TAG_BYTES = 256 << 10
};

// Whether the second packet is Vorbis's tags, within that limit, and each lies inside it.
bool ogg_headers_are_sound(const uint8_t *bytes, size_t size);
