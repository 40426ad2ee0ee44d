// From linear light to what the display shows. The display's curve is taken to be a square, which
// is close to sRGB and much cheaper; sprites are decoded the same way, so they come out unchanged.

float peak_of(vec3 colour) {
    return max(max(colour.r, colour.g), colour.b);
}

// Scales light whose brightest part is `peak` so that that is 1. Far above 1 it pales to white.
vec3 paled(vec3 light, float peak) {
    const float paling = 3.0;
    float white = max(peak - 1.0, 0.0) / (peak - 1.0 + paling);
    white *= white;
    return light * ((1.0 - white) / peak) + white;
}

// Light up to `knee` is unchanged. Above it the brightest part approaches 1 with the hue kept.
vec3 tone_map(vec3 light, float knee) {
    float peak = max(peak_of(light), knee), room = 1.0 - knee;
    return paled(light, peak) * (1.0 - room * room / (peak - knee + room + 1e-6));
}

// The same with a knee of 1.
vec3 tone_clip(vec3 light) {
    return paled(light, max(peak_of(light), 1.0));
}

// For a colour-blind palette: how much of each channel goes into each one shown.
vec3 remixed(vec3 light, vec3 red, vec3 green, vec3 blue) {
    return max(vec3(dot(red, light), dot(green, light), dot(blue, light)), 0.0);
}

vec3 to_display(vec3 light) {
    return sqrt(light);
}

vec3 from_display(vec3 shown) {
    return shown * shown;
}
