// A field with no sources or sinks, so that it stirs particles and never gathers them. It is a sum
// of plane waves, each of which pushes only along its own crests, and so has no divergence. Their
// directions and lengths share no period, and each slides at its own rate.
#include "particles/turning.glsl"

vec2 wave(vec2 place, float phase, vec2 way, float waves, float rate, float strength) {
    float turns = dot(place, way) * waves + phase * rate + waves;
    return across(way) * (strength * heading(turns).y);
}

// `place` is in wavelengths, and `phase` in cycles. The mean square of its length is 1.
vec2 turbulence_at(vec2 place, float phase) {
    return wave(place, phase, vec2(0.9781, 0.2079), 0.71, 0.83, 0.72) +
           wave(place, phase, vec2(0.2924, 0.9563), 0.97, -1.09, 0.68) +
           wave(place, phase, vec2(-0.6947, 0.7193), 1.19, 0.61, 0.64) +
           wave(place, phase, vec2(0.7431, 0.6691), 1.87, -1.37, 0.50) +
           wave(place, phase, vec2(-0.1908, 0.9816), 2.53, 1.71, 0.45) +
           wave(place, phase, vec2(-0.9511, 0.3090), 3.11, -1.93, 0.40);
}
