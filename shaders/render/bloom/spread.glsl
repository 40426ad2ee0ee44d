// A bell-shaped blur that is read at a coarser level than its source.
#include "gpu/loops.glsl"

// The mean round `centre`, out to `reach`, both in texels. It reads `taps` squared cells of `pitch`
// texels, 1 or 2. Those lie on a fixed lattice, so every texel counts once wherever the centre is.
vec4 spread(sampler2D source, vec2 centre, float reach, float pitch, int taps) {
    vec2 texel_size = 1.0 / vec2(textureSize(source, 0));
    vec2 first = (floor(centre / pitch - 0.5 * float(taps) + 0.5) + 0.5) * pitch;
    ivec2 tap = ivec2(0);
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    do {
        vec2 place = first + vec2(tap) * pitch;
        vec2 away = (place - centre) / reach;
        vec2 near = max(1.0 - away * away, 0.0);
        float weight = near.x * near.x * near.y * near.y;
        sum += weight * textureLod(source, place * texel_size, 0.0);
        weights += weight;
    } while (next_cell(tap, ivec4(0, 0, taps - 1, taps - 1)));
    return sum / weights;
}
