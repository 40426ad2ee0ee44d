// How much of a pixel each form covers. `at` runs from -1 to 1 across the quad, and `pixel` is the
// width of a pixel in those units.
#include "particles/turning.glsl"

float glow_at(vec2 at) {
    float inside = max(1.0 - dot(at, at), 0.0);
    return inside * inside * inside / (1.0 + 16.0 * dot(at, at));
}

float disc_at(vec2 at, float pixel) {
    return clamp((1.0 - length(at)) / pixel + 0.5, 0.0, 1.0);
}

// From 0 at its outer edge to 1 at its inner one.
float depth_in_ring(vec2 at, float thickness) {
    return clamp((1.0 - length(at)) / thickness, 0.0, 1.0);
}

// Sharp outside, with a wake inside. One too thin for the pixels is widened and dimmed.
float ring_at(vec2 at, float thickness, float pixel) {
    float shown = max(thickness, 6.0 * pixel);
    float depth = depth_in_ring(at, shown);
    float wake = (1.0 - depth) * (1.0 - depth) * (1.0 - depth);
    return 17.65 * depth * wake * wake * thickness / shown;
}

// A smooth wave of period 1, from -1 to 1.
vec2 billow(vec2 turns) {
    vec2 t = abs(2.0 * fract(turns) - 1.0);
    return 2.0 * t * t * (3.0 - 2.0 * t) - 1.0;
}

// Waves that bend each other make lumps, which roll slowly and wear thin with age.
float smoke_at(vec2 at, float variety, float progress) {
    vec2 place = at * 0.62 + variety * vec2(17.0, 29.0);
    place += 0.17 * billow(place.yx * 1.3 + 0.4 * progress);
    vec2 coarse = billow(place);
    vec2 fine = billow(times(place, vec2(1.7, 1.5)) + 0.14 * coarse.yx - 0.3 * progress);
    float lumps = 0.27 * (coarse.x + coarse.y) + 0.3 * fine.x * fine.y;
    float inside = max(1.0 - dot(at, at), 0.0);
    float density = clamp(inside * (0.68 + lumps) - 0.12 * progress * (1.0 - inside), 0.0, 1.0);
    return density * density * (3.0 - 2.0 * density) * min(1.6 * inside, 1.0);
}

float flare_at(vec2 at, float pixel) {
    vec2 along = max(1.0 - abs(at), 0.0);
    vec2 spikes = along * along * max(1.0 - abs(at.yx) / (0.04 * along + 1.5 * pixel), 0.0);
    spikes *= spikes;
    return 0.7 * max(spikes.x, spikes.y) + 0.5 * glow_at(at * 2.5);
}

// A triangle, whose apex differs.
float shard_at(vec2 at, float variety, float pixel) {
    vec2 apex = vec2(1.2 * variety - 0.6, 0.7), left = vec2(-0.85, -0.4), right = vec2(0.85, -0.4);
    float depth = min(at.y - left.y, min(dot(at - right, across(normalize(apex - right))),
                                         dot(at - apex, across(normalize(left - apex)))));
    return clamp(depth / pixel + 0.5, 0.0, 1.0);
}

float ribbon_at(vec2 at) {
    float inside = max(1.0 - at.y * at.y, 0.0);
    return inside * inside;
}
