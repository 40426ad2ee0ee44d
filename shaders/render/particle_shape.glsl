// How a streak spreads its light, along its length and across its width alike: as a parabola.

// The share of the light that lies before `offset` from the centre.
float light_before(float offset, float extent) {
    float t = clamp(offset / extent + 0.5, 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

// The share that falls in the pixel at `offset` along and across it.
float light_in_pixel(vec2 offset, vec2 extent) {
    return (light_before(offset.x + 0.5, extent.x) - light_before(offset.x - 0.5, extent.x)) *
           (light_before(offset.y + 0.5, extent.y) - light_before(offset.y - 0.5, extent.y));
}
