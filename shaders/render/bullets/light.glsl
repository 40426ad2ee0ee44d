// How a hostile bullet is lit, as a sprite and as a dot.

// A shrunken sprite blurs into its own dark rim, and needs more light to look as bright.
const float SHRUNKEN_GAIN = 2.1;
const float SHRUNKEN_BELOW_PIXELS = 14.0;

const float DOT_RIM_LIGHT = 0.55;
const float DOT_GAIN = 1.3;
const float DOT_CORE_WHITE = 0.45;

float sprite_gain(vec2 half_cell) {
    float grown = smoothstep(0.0, SHRUNKEN_BELOW_PIXELS, 2.0 * max(half_cell.x, half_cell.y));
    return mix(SHRUNKEN_GAIN, 1.0, grown);
}

// At `depth` pixels inside its rim. The smallest dots have no room for a core, and keep their hue.
vec3 dot_light(vec3 tint, float depth) {
    float heat = clamp(depth, 0.0, 1.0);
    vec3 rim = tint * mix(DOT_RIM_LIGHT, 1.0, clamp(heat + 0.5, 0.0, 1.0));
    return mix(rim, vec3(1.0), DOT_CORE_WHITE * heat * heat) * DOT_GAIN;
}
