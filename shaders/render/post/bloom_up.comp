// Reads `bloom_source`, and blends it through a tent filter into `bloom_target`, which is twice its
// size.
#include "render/common/pixel.glsl"

PARAMETERS(bloom_shares);

uniform sampler2D bloom_source;
layout(rgba16f) uniform image2D bloom_target;

void main() {
    if (beyond(imageSize(bloom_target)))
        return;
    vec2 centre = (vec2(own_pixel()) + 0.5) / vec2(imageSize(bloom_target));
    // Four bilinear taps half a texel out weigh the texels as a 3 x 3 tent does.
    vec2 out_by = 0.5 / vec2(textureSize(bloom_source, 0));
    vec4 tent = textureLod(bloom_source, centre + out_by, 0.0) +
                textureLod(bloom_source, centre - out_by, 0.0) +
                textureLod(bloom_source, centre + vec2(out_by.x, -out_by.y), 0.0) +
                textureLod(bloom_source, centre - vec2(out_by.x, -out_by.y), 0.0);
    vec4 share = vec4(vec3(given().light), given().shade);
    imageStore(bloom_target, own_pixel(),
               mix(imageLoad(bloom_target, own_pixel()), 0.25 * tent, share));
}
