// Splats a streak: a column of pixels at a time along the screen axis that it runs closer to. The
// shares of its pixels add up to exactly 1, however few it is allowed.
#include "render/particles/pixel.glsl"
#include "render/particles/shape.glsl"
#include "render/particles/streak.glsl"
#include "shared/births.h"

READS(particle_plan);

const float GOLDEN_STEP = 0.618034;
const float WIDEST_WITHOUT_TAILS = 4.0; // a wider one would show where they were folded in

float pixels_allowed() {
    uint held = max(read(particle_plan).held, 1u);
    bool is_full = held >= particle_tick.capacity - particle_tick.capacity / 16u;
    return is_full ? floor(float(SPLAT_FRAME_PIXELS) / float(held)) : float(SPLAT_FRAME_PIXELS);
}

// The faint tails beyond these pixels go to the outer ones.
float pixels_across(float extent, float allowed) {
    return min(max(ceil(extent - 0.01), 2.0), floor(allowed + 0.01));
}

// The share of pixel `index` of `count`, when `so_far` of the light lies before its far edge.
float next_share(inout float before, float index, float count, float so_far) {
    float earlier = before;
    before = index + 1.0 < count ? so_far : 1.0;
    return before - earlier;
}

// Returns how far from its centre it reaches, each way.
vec2 splat_streak(streak s, float allowed) {
    bool steep = abs(s.axis.y) > abs(s.axis.x);
    vec2 axis = steep ? s.axis.yx : s.axis;
    vec2 centre = steep ? s.centre.yx : s.centre;

    // The sheared box with the same spread of light as the turned one.
    vec2 squared = s.extent * s.extent;
    float run_squared = dot(squared, axis * axis);
    float slope = (squared.x - squared.y) * axis.x * axis.y / run_squared;
    float run = sqrt(run_squared);
    vec2 extent = vec2(run, s.extent.x * s.extent.y / run);

    float spare = s.extent.y > WIDEST_WITHOUT_TAILS ? 1.0 : 0.0;
    float rows = pixels_across(extent.y + spare, sqrt(allowed));
    float columns = pixels_across(extent.x + spare, allowed / rows);
    extent = min(extent, vec2(columns, rows));

    float roundness = roundness_of(s.extent);
    float dither = float(int(s.seed & 0xFFFFu)) / 65536.0;
    float left = floor(centre.x - 0.5 * columns + 0.5);
    float before_column = 0.0;
    float column = 0.0;
    do {
        float x = left + column;
        vec3 light = s.light * next_share(before_column, column, columns,
                                          light_along(x + 1.0 - centre.x, extent.x, roundness));
        float width = width_at(x + 0.5 - centre.x, extent, roundness);
        float middle = centre.y + slope * (x + 0.5 - centre.x);
        float top = floor(middle - 0.5 * rows + 0.5);
        float before_row = 0.0;
        float row = 0.0;
        do {
            float y = top + row;
            float share = next_share(before_row, row, rows, light_before(y + 1.0 - middle, width));
            dither = fract(dither + GOLDEN_STEP);
            splat_pixel(steep ? ivec2(y, x) : ivec2(x, y), light * share, dither);
        } while (++row < rows);
    } while (++column < columns);
    splats_end();
    vec2 reach = 0.5 * vec2(columns, abs(slope) * columns + rows);
    return steep ? reach.yx : reach;
}
