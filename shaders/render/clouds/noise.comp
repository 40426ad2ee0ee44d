// Writes `cloud_noise`, which repeats both ways: billows, veins, cells, and broad patches.
#include "render/common/pixel.glsl"
#include "shared/clouds.h"

layout(rgba8) uniform writeonly image2D cloud_noise;

// Two numbers from 0 to 1 for a corner of a lattice that repeats after `cells`, a power of two.
vec2 lattice(vec2 corner, float cells, uint salt) {
    uvec2 wrapped = uvec2(ivec2(corner) & (int(cells) - 1));
    uint bits =
        wrapped.x * 0x9E3779B1u + wrapped.y * 0x85EBCA6Bu + (salt + uint(cells)) * 0xC2B2AE35u;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 13) * 0x297A2D39u;
    return vec2(bits >> 16, (bits ^ bits >> 16) & 0xFFFFu) / 65535.0;
}

float slope(vec2 place, vec2 corner, float cells, uint salt) {
    return dot(2.0 * lattice(corner, cells, salt) - 1.0, place - corner);
}

// Perlin's, from about -0.7 to 0.7. Each octave is shifted, so that their zeros do not line up.
float gradient_noise(vec2 share, float cells, uint salt) {
    vec2 place = share * cells + lattice(vec2(0.0), cells, salt + 99u);
    vec2 low = floor(place), t = place - low;
    t = t * t * t * (t * (6.0 * t - 15.0) + 10.0);
    return mix(
        mix(slope(place, low, cells, salt), slope(place, low + vec2(1, 0), cells, salt), t.x),
        mix(slope(place, low + vec2(0, 1), cells, salt), slope(place, low + 1.0, cells, salt), t.x),
        t.y);
}

// Worley's: 0 along the borders between cells.
float cell_noise(vec2 share, float cells) {
    vec2 place = share * cells, nearest = vec2(9.0);
    for (int i = 0; i < 9; i++) {
        vec2 corner = floor(place) + vec2(i % 3 - 1, i / 3 - 1);
        float away = distance(place, corner + lattice(corner, cells, 7u));
        nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return nearest.y - nearest.x;
}

void main() {
    vec2 share = vec2(own_pixel()) / float(CLOUD_NOISE_TEXELS);
    float billows = 0.0, veins = 0.0, patches = 0.0, weight = 1.0;
    for (float cells = 4.0; cells <= 128.0; cells *= 2.0) {
        billows += weight * gradient_noise(share, cells, 1000u);
        veins += weight * gradient_noise(share, cells, 2000u);
        patches += weight * gradient_noise(share, 0.5 * cells, 3000u);
        weight *= 0.56;
    }
    float vein = max(1.0 - 2.2 * abs(veins), 0.0);
    float cell = sqrt(cell_noise(share, 16.0));
    imageStore(cloud_noise, own_pixel(),
               vec4(0.5 + 0.75 * billows, 0.15 + 0.7 * vein * vein,
                    0.12 + 0.75 * cell + 0.2 * billows, 0.5 + 0.75 * patches));
}
