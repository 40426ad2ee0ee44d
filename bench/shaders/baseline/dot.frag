// Writes a dot's premultiplied light, shaded as in render/dot_resolve.comp.

in vec2 offset;
flat in vec4 paint;

out vec4 light;

const float RIM_LIGHT = 0.55;
const float GAIN = 1.3;
const float CORE_WHITE = 0.45;

void main() {
    float depth = paint.w - length(offset);
    float heat = clamp(depth, 0.0, 1.0);
    vec3 rim = paint.rgb * mix(RIM_LIGHT, 1.0, min(heat + 0.5, 1.0));
    light = vec4(mix(rim, vec3(1.0), CORE_WHITE * heat * heat) * GAIN, 1.0) *
            clamp(depth + 0.5, 0.0, 1.0);
}
