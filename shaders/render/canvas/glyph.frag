// Reads `glyphs`. Writes one character, premultiplied. Its strokes are one figure, so that their
// joints are no brighter than the rest.
#include "render/canvas/item.glsl"
#include "render/common/geometry.glsl"

uniform sampler2D glyphs;

void main() {
    vec2 point = local / extras.y;
    float squared = 1e12;
    for (uint stroke = 0u; stroke < code >> GLYPH_STROKES_SHIFT; stroke++) {
        vec4 ends = texelFetch(glyphs, ivec2(stroke, code & 0xFFFFu), 0);
        vec2 offset = segment_offset(point, ends.xy, ends.zw);
        squared = min(squared, dot(offset, offset));
    }
    result = ink(sqrt(squared) * extras.y - box.z, box.z);
}
