// Any bytes as the opening of an Ogg file.
#include "sound/ogg.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    ogg_headers_are_sound(bytes, size);
    return 0;
}
