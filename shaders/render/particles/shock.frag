// Reads `unbent`, a copy of the scene. Writes it as seen through a ring that bulges like a lens.
#include "render/particles/form.glsl"
#include "render/particles/forms.glsl"
#include "shared/streak.h"

uniform sampler2D unbent;

out vec4 colour;

void main() {
    vec2 at = 2.0 * quad.offset / quad.extent;
    float depth = depth_in_ring(at, quad.thickness);
    float swell = 4.0 * depth * (1.0 - depth);
    // Out in its leading half and in behind, with a peak of 1.
    float push =
        3.494 * swell * swell * (1.0 - 2.0 * depth) * quad.progress * min(quad.opacity, 1.0);
    vec2 source = gl_FragCoord.xy - times(with_length(at, push), quad.axis);
    vec3 seen = min(textureLod(unbent, source / vec2(textureSize(unbent, 0)), 0.0).rgb, 1e4);
    // It covers only as far as it bends, so that it does not undo another shock.
    float cover = min(4.0 * swell * abs(quad.progress) * quad.opacity, 1.0);
    colour = vec4(seen * cover, cover);
}
