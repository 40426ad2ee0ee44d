// Any bytes as a font, and as text to shape.
#include "fonts/face.h"
#include "fonts/outline.h"
#include "fonts/shaping.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void shape(const uint8_t *bytes, size_t size) {
    char text[64] = "";
    memcpy(text, bytes, size < sizeof text ? size : sizeof text - 1);
    free(shaping_apply(text));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    font_face face;
    shape(bytes, size);
    if (face_open(&face, (font_span){bytes, size}, 0, "fuzz", NULL) != ERGO_OK)
        return 0;
    for (int glyph = 0; glyph < face.glyph_count && glyph < 12; glyph++) {
        free(
            outline_picture(&face.glyf, &face.cff, glyph, 24 * face.unit, glyph % 4 == 0).coverage);
        face_advance(&face, glyph);
        face_kerning(&face, glyph, face_glyph(&face, (uint32_t)(glyph * glyph * glyph * 65)));
    }
    return 0;
}
