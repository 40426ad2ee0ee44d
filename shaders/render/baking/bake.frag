// Reads `sprites`. Writes a texel of baked_sprites: exactly zero beyond the outline's fringe, and
// exactly opaque within the core.
#include "render/baking/bake.glsl"
#include "render/common/geometry.glsl"
#include "render/styles/sprites.glsl"

out vec4 baked;

void main() {
    vec4 texel =
        textureLod(sprites, quad.source_centre + quad.local / vec2(SPRITE_ATLAS_SIZE), 0.0);
    vec2 beyond = abs(quad.local) - quad.bounds;
    float outside = max(max(beyond.x, beyond.y), length(quad.local) - quad.reach);
    vec2 off_spine = segment_offset(quad.local, vec2(quad.core.x, 0.0), vec2(quad.core.y, 0.0));
    float alpha = length(off_spine) < quad.core.z - BAKED_INSET
                      ? 1.0
                      : texel.a * clamp(1.0 - outside / BAKED_FRINGE, 0.0, 1.0);
    baked = vec4(texel.rgb / max(texel.a, 1e-6) * sqrt(alpha), alpha);
}
