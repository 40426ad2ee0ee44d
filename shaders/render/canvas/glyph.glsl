// Reads `glyphs`. Writes one character, premultiplied. Its strokes are one figure, so that their
// joints are no brighter than the rest.
#include "render/canvas/item.glsl"
#include "render/common/geometry.glsl"

uniform sampler2D glyphs;

void draw_glyph() {
    vec2 point = quad.local / quad.unit;
    float squared = 1e12;
    for (uint stroke = 0u; stroke < quad.code >> GLYPH_STROKES_SHIFT; stroke++) {
        vec4 ends = texelFetch(glyphs, ivec2(stroke, quad.code & 0xFFFFu), 0);
        vec2 offset = segment_offset(point, ends.xy, ends.zw);
        squared = min(squared, dot(offset, offset));
    }
    result = ink(sqrt(squared) * quad.unit - quad.radius, quad.radius);
}
