// Writes a run of shapes, characters and built-in sprites, premultiplied.
#include "render/canvas/glyph.glsl"
#include "render/canvas/shape.glsl"
#include "render/canvas/sprite.glsl"

void main() {
    if (quad.kind == CANVAS_GLYPH)
        draw_glyph();
    else if (quad.kind == CANVAS_SPRITE)
        draw_sprite();
    else
        draw_shape();
}
