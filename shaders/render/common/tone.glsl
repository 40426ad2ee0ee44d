// From linear light to what the display shows. The display's curve is taken to be a square, which
// is close to sRGB and much cheaper; sprites are decoded the same way, so they come out unchanged.

float peak_of(vec3 colour) {
    return max(max(colour.r, colour.g), colour.b);
}

// Light up to `knee` is unchanged. Above it the brightest part approaches 1 with the hue kept, and
// far above it the colour pales towards white.
vec3 tone_map(vec3 light, float knee) {
    const float paling = 3.0;
    float peak = max(peak_of(light), 1e-6);
    float excess = max(peak - knee, 0.0);
    float room = 1.0 - knee;
    float level = min(peak, knee) + excess * room / (excess + room + 1e-6);
    float over = max(peak - 1.0, 0.0);
    float white = over / (over + paling);
    return mix(light / peak, vec3(1.0), white * white) * level;
}

vec3 to_display(vec3 light) {
    return sqrt(light);
}

vec3 from_display(vec3 shown) {
    return shown * shown;
}
