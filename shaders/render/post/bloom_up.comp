// Reads `source`, and blends it through a tent filter into `target`, which is twice its size.
#include "render/common/pixel.glsl"

uniform uvec4 parameters; // floats: the source's share of x the light and y the alpha

uniform sampler2D source;
layout(rgba16f) uniform image2D target;

void main() {
    if (beyond(imageSize(target)))
        return;
    vec2 centre = (vec2(own_pixel()) + 0.5) / vec2(imageSize(target));
    // Four bilinear taps half a texel out weigh the texels as a 3 x 3 tent does.
    vec2 out_by = 0.5 / vec2(textureSize(source, 0));
    vec4 tent = textureLod(source, centre + out_by, 0.0) +
                textureLod(source, centre - out_by, 0.0) +
                textureLod(source, centre + vec2(out_by.x, -out_by.y), 0.0) +
                textureLod(source, centre - vec2(out_by.x, -out_by.y), 0.0);
    vec4 share = uintBitsToFloat(parameters.xxxy);
    imageStore(target, own_pixel(), mix(imageLoad(target, own_pixel()), 0.25 * tent, share));
}
