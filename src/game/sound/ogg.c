#include "sound/ogg.h"

#include <stdlib.h>
#include <string.h>

// From RFC 3533: a page's header ends with a count of segments, and then comes the length of each.
// One that is not full ends a packet.
enum {
    PAGE_HEADER_BYTES = 27,
    FULL_SEGMENT = 255,
};

// Returns its size, or 0.
static size_t copy_second_packet(const uint8_t *bytes, size_t size, uint8_t *packet) {
    size_t at = 0, copied = 0;
    int packets = 0;
    while (size - at >= PAGE_HEADER_BYTES && memcmp(bytes + at, "OggS", 4) == 0) {
        const uint8_t *lengths = bytes + at + PAGE_HEADER_BYTES;
        size_t segments = lengths[-1];
        at += PAGE_HEADER_BYTES + segments;
        for (size_t i = 0; i < segments; at += lengths[i++]) {
            if (at > size || lengths[i] > size - at || copied + lengths[i] > MAX_OGG_TAG_BYTES)
                return 0;
            if (packets == 1) {
                memcpy(packet + copied, bytes + at, lengths[i]);
                copied += lengths[i];
            }
            if (lengths[i] < FULL_SEGMENT && ++packets == 2)
                return copied;
        }
    }
    return 0;
}

static bool take_number(const uint8_t **at, const uint8_t *end, size_t *number) {
    const uint8_t *b = *at;
    if (end - b < 4)
        return false;
    *number = b[0] | (size_t)b[1] << 8 | (size_t)b[2] << 16 | (size_t)b[3] << 24;
    *at += 4;
    return *number <= (size_t)(end - *at);
}

static bool skip_text(const uint8_t **at, const uint8_t *end) {
    size_t length = 0;
    if (!take_number(at, end, &length))
        return false;
    *at += length;
    return true;
}

static bool tags_fit(const uint8_t *at, const uint8_t *end) {
    static const char opening[] = "\3vorbis";
    if (end - at < (ptrdiff_t)strlen(opening) || memcmp(at, opening, strlen(opening)) != 0)
        return false;
    at += strlen(opening);
    size_t count = 0;
    bool fits = skip_text(&at, end) && take_number(&at, end, &count);
    for (size_t i = 0; fits && i < count; i++)
        fits = skip_text(&at, end);
    return fits;
}

bool ogg_headers_are_sound(const uint8_t *bytes, size_t size) {
    uint8_t *packet = malloc(MAX_OGG_TAG_BYTES);
    bool sound = packet && tags_fit(packet, packet + copy_second_packet(bytes, size, packet));
    free(packet);
    return sound;
}
