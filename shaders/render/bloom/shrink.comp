// Reads bloom_fine. The first rows of groups write bloom_coarse, and the rest bloom_middle.
#include "render/bloom/spread.glsl"
#include "render/common/pixel.glsl"
#include "shared/bloom.h"

uniform sampler2D bloom_fine;
layout(rgba16f) writeonly uniform image2D bloom_middle;
layout(rgba16f) writeonly uniform image2D bloom_coarse;

void main() {
    int coarse_groups = (imageSize(bloom_coarse).y + PIXEL_GROUP_HEIGHT - 1) / PIXEL_GROUP_HEIGHT;
    bool is_coarse = int(gl_WorkGroupID.y) < coarse_groups;
    ivec2 texel = own_pixel() - ivec2(0, is_coarse ? 0 : coarse_groups * PIXEL_GROUP_HEIGHT);
    if (any(greaterThanEqual(texel, is_coarse ? imageSize(bloom_coarse) : imageSize(bloom_middle))))
        return;
    vec2 centre = (vec2(texel) + 0.5) * float(is_coarse ? BLOOM_COARSE_SPAN : BLOOM_MIDDLE_SPAN);
    vec4 light = spread(bloom_fine, centre, is_coarse ? 9.0 : 5.5, 2.0, is_coarse ? 8 : 3);
    if (is_coarse)
        imageStore(bloom_coarse, texel, light);
    else
        imageStore(bloom_middle, texel, light);
}
