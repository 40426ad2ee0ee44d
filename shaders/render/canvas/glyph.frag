// Writes a run of characters, premultiplied.
#include "render/canvas/glyph.glsl"

void main() {
    draw_glyph();
}
