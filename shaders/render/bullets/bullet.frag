// Reads `baked_sprites`. Writes a bullet's premultiplied light. Culling relies on two promises: the
// result is exactly zero outside the outline, and at full opacity exactly opaque inside the core.
#include "render/bullets/shading.glsl"

out vec4 light;

void main() {
    light = neon_light(quad.opacity);
}
