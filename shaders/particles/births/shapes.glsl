// Where on its source's shape a particle is born.
#include "particles/packing.glsl"
#include "particles/turning.glsl"
#include "shared/emit.h"

READS(particle_spots);

const float GOLDEN_SHARE = 0.618034;
const float FINEST_KINKS = 24.0;

// One particle's place in its burst.
struct turn_in_burst {
    float index, count;
    uint burst_seed;
};

struct spot {
    vec2 place;
    vec2 outward;
    float in_arm; // from 0 to 1 across it
    float arm;
};

float kink(uint seed, float corner, float corners) {
    uint bits = hash_mix(seed, uint(corner + 64.0 * corners));
    return corner > 0.0 && corner < corners ? 2.0 * share_in(bits) - 1.0 : 0.0;
}

// Zigzags on zigzags, each twice as fine and half as deep, with none at either end.
float kinks_at(float along, float depth, uint seed) {
    float sum = 0.0, corners = 3.0;
    do {
        float corner = floor(along * corners);
        sum += depth * mix(kink(seed, corner, corners), kink(seed, corner + 1.0, corners),
                           along * corners - corner);
        depth *= 0.6;
        corners *= 2.0;
    } while (depth != 0.0 && corners <= FINEST_KINKS);
    return sum;
}

spot on_ring(particle_source source, float around, float out_by, float turns, inout uint seed) {
    float_range radius = source.radius;
    float arms = float(int(source.parts));
    spot at;
    at.arm = floor(around * arms);
    at.in_arm = 0.5 * (draw(seed) + draw(seed));
    if (arms > 0.0)
        around =
            (at.arm + 0.5 + (at.in_arm - 0.5) * source.arm_width) / arms + source.twist * out_by;
    at.outward = heading(around + turns);
    at.place = at.outward *
               (arms > 0.0 ? mix(radius.low, radius.high, out_by)
                           : sqrt(mix(radius.low * radius.low, radius.high * radius.high, out_by)));
    return at;
}

// `turns` turns a round shape.
spot spot_on_shape(particle_source source, turn_in_burst turn, float turns, inout uint seed) {
    bool even = (source.flags & SOURCE_EVEN_PLACES) != 0u;
    vec2 drawn = vec2(draw(seed), draw(seed));
    // An even area is a sunflower: one way in equal steps, and the other by the golden ratio.
    vec2 shares =
        even ? vec2(fract(turn.index * GOLDEN_SHARE), (turn.index + 0.5) / turn.count) : drawn;
    if (source.shape == SHAPE_RING) {
        bool is_circle = source.radius.low == source.radius.high;
        return on_ring(source, even && is_circle ? turn.index / turn.count : shares.x, shares.y,
                       turns, seed);
    }
    spot at = spot(source.far * (2.0 * shares - 1.0), vec2(0.0), 0.0, 0.0);
    if (source.shape == SHAPE_SPRITE) {
        uint which = min(uint(shares.y * float(source.parts)), source.parts - 1u);
        vec2 in_pixel = (vec2(draw(seed), draw(seed)) - 0.5) * source.near;
        at.place = unpackSnorm2x16(fetch(particle_spots, source.first_spot + which)) * source.far +
                   in_pixel;
    }
    at.outward = at.place == vec2(0.0) ? heading(drawn.x) : with_length(at.place, 1.0);
    if (source.shape == SHAPE_LINE) {
        float along = even ? clamp(turn.index / max(turn.count - 1.0, 1.0), 0.0, 1.0) : shares.x;
        at.outward = -with_length(across(source.far - source.near), 1.0);
        at.place = mix(source.near, source.far, along) +
                   at.outward * kinks_at(along, source.twist, turn.burst_seed);
    }
    return at;
}
