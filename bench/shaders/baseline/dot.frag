// Writes a dot's premultiplied light.
#include "render/bullets/light.glsl"

flat in vec2 centre;
flat in vec4 paint;

out vec4 light;

void main() {
    float depth = paint.w - distance(gl_FragCoord.xy, centre);
    light = vec4(dot_light(paint.rgb, depth), 1.0) * clamp(depth + 0.5, 0.0, 1.0);
}
