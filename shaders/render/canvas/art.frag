// Reads `atlas`. Writes one of the host's own sprites, premultiplied, and art_level.
#include "render/canvas/art.glsl"
#include "render/common/geometry.glsl"

layout(location = 0) out vec4 result;
layout(location = 1) out vec4 level;

void main() {
    // Interpolation is off by a little, which would show in sharp art. The pixel's centre is exact.
    vec2 place = to_axis(floor(quad.pixel) + 0.5 - quad.centre, quad.axis) / quad.size + 0.5;
    uint flags = quad.window.flags;
    vec2 edge_place = place + quad.lean;
    float opacity = min(quad.paint.a, 1.0) * art_coverage(quad.window, edge_place, abs(quad.size));
    vec4 texel = art_texel(quad.window, (flags & ART_NEAREST) != 0u ? edge_place : place) * opacity;
    art_light(texel, quad.paint.rgb, flags, result, level);
    if (quad.to_host != 0u)
        result = vec4(texel.rgb * quad.paint.rgb, (flags & ART_ADDITIVE) != 0u ? 0.0 : texel.a);
}
