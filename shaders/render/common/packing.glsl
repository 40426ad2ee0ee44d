// Premultiplied light in 8 bits, for `packed_hostile`. The colour is linear, so it blends as light
// does, and is scaled down to at most 1. The lower half of alpha is the coverage, and the upper
// half says by how much it was scaled: only what is nearly opaque is ever that bright.
#include "render/common/tone.glsl"

const float PACKED_OPAQUE = 127.0 / 255.0;
const float PACKED_RANGE = 16.0; // the gain for each unit of alpha

vec4 light_packed(vec4 light) {
    float gain = max(peak_of(light.rgb), 1.0);
    return vec4(light.rgb / gain, light.a * PACKED_OPAQUE + (gain - 1.0) / PACKED_RANGE);
}

// `is_packed` is 1, or 0 for a texel that is plain light.
vec4 light_unpacked(vec4 texel, float is_packed) {
    float gain = 1.0 + is_packed * PACKED_RANGE * max(texel.a - PACKED_OPAQUE, 0.0);
    return vec4(texel.rgb * gain, min(texel.a * mix(1.0, 1.0 / PACKED_OPAQUE, is_packed), 1.0));
}
