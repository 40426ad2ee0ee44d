// bullet.frag, for `packed_hostile` and full opacity. It keeps the same two promises.
#include "render/bullets/shading.glsl"
#include "render/common/packing.glsl"

layout(location = 0, index = 0) out vec4 stored;
layout(location = 0, index = 1) out vec4 cover;

void main() {
    vec4 light = neon_light(1.0);
    stored = light_packed(light);
    cover = vec4(light.a);
}
