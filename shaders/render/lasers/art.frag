// Reads `atlas`. Writes the premultiplied light of a laser that shows a sprite, and art_level.
#include "render/lasers/art.glsl"

layout(location = 0) out vec4 light;
layout(location = 1) out vec4 level;

void main() {
    float along = clamp(art.place.x, 0.0, 0.999999) * art.repeats;
    vec4 texel = art_texel(art.window, vec2(fract(along), art.place.y));
    float opacity =
        min(art.tint.a, 1.0) * segment.opacity * art_coverage(art.window, art.place, art.pixels);
    art_light(texel * opacity, art.tint.rgb, art.window.flags, light, level);
}
