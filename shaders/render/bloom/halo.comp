// Reads bloom_middle and bloom_coarse. Writes the sum of the three widest bands to bloom_halo.
#include "render/bloom/shares.glsl"
#include "render/bloom/spread.glsl"
#include "render/common/pixel.glsl"

uniform sampler2D bloom_middle;
uniform sampler2D bloom_coarse;
layout(rgba16f) writeonly uniform image2D bloom_halo;

void main() {
    vec2 centre = (vec2(own_pixel()) + 0.5) * float(BLOOM_HALO_SPAN);
    vec2 middle = centre / float(BLOOM_MIDDLE_SPAN), coarse = centre / float(BLOOM_COARSE_SPAN);
    vec4 light = shared_out(spread(bloom_middle, middle, 4.6, 2.0, 5), bloom.halo_shares) +
                 shared_out(spread(bloom_coarse, coarse, 2.5, 1.0, 5), bloom.wide_shares) +
                 shared_out(spread(bloom_coarse, coarse, 5.5, 2.0, 6), bloom.widest_shares);
    if (!beyond(imageSize(bloom_halo)))
        imageStore(bloom_halo, own_pixel(), light);
}
