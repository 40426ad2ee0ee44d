// How a streak spreads its light. Across, that is a parabola. A thin streak is a parabola along its
// length too, and keeps its width. A stout one narrows towards its ends into an ellipse, whose
// light is a paraboloid; so a dot is round.
#include "shared/streak.h"

// From 0 for a thin streak, or one too small to show a shape, to 1 for an ellipse.
float roundness_of(vec2 extent) {
    return clamp(min(3.0 * extent.y / extent.x - 0.5, extent.y / THINNEST_PIXELS - 1.0), 0.0, 1.0);
}

float share_of(float offset, float extent) {
    return clamp(offset / extent + 0.5, 0.0, 1.0);
}

// The share of the light that lies before `offset` from the centre, across the streak.
float light_before(float offset, float width) {
    float t = share_of(offset, width);
    return t * t * (3.0 - 2.0 * t);
}

// The same along it. A paraboloid's slices hold (1 - x^2)^1.5, which is close to a mix of the
// parabola and its square.
float light_along(float offset, float extent, float roundness) {
    const float taper = 1.59;
    float t = share_of(offset, extent);
    return t * t * (3.0 - 2.0 * t + taper * roundness * (1.0 - t) * (1.0 - t) * (2.0 * t - 1.0));
}

// In the middle of the part of a pixel that it reaches.
float width_at(float offset, vec2 extent, float roundness) {
    float x = (min(offset + 0.5, 0.5 * extent.x) + max(offset - 0.5, -0.5 * extent.x)) / extent.x;
    return max(extent.y * sqrt(max(1.0 - roundness * x * x, 0.0)), min(extent.y, THINNEST_PIXELS));
}

// The share that falls in the pixel at `offset` along and across it.
float light_in_pixel(vec2 offset, vec2 extent) {
    float roundness = roundness_of(extent);
    float width = width_at(offset.x, extent, roundness);
    return (light_along(offset.x + 0.5, extent.x, roundness) -
            light_along(offset.x - 0.5, extent.x, roundness)) *
           (light_before(offset.y + 0.5, width) - light_before(offset.y - 0.5, width));
}

// However many quads lie on one pixel, their sum stays a finite half float: past 16,384, adding so
// little changes nothing.
vec3 within_range(vec3 light) {
    const float most = 7.0;
    return light * (most / max(max(light.r, light.g), max(light.b, most)));
}
