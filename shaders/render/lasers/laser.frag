// Writes a laser segment's premultiplied light. Every part of it falls with distance, so blending
// by the maximum joins a chain of segments without seams.
#include "render/common/geometry.glsl"

flat in vec4 segment;
flat in vec4 paint;
flat in vec2 widths;
in vec2 pixel;

out vec4 light;

const float HALO_LIGHT = 0.1;
const float WARNING_LIGHT = 0.5;
const float WARNING_BAND_LIGHT = 0.012;

void main() {
    float away = length(segment_offset(pixel, segment.xy, segment.zw));
    float radius = max(widths.x, 0.6);
    float body = clamp(radius + 0.5 - away, 0.0, 1.0);
    float depth = max(1.0 - away / radius, 0.0);
    float halo = clamp(1.0 - (away - widths.x) / widths.y, 0.0, 1.0);

    vec3 hue = paint.rgb * mix(0.55, 1.0, smoothstep(0.0, 0.35, depth));
    float core = smoothstep(0.3, 0.75, depth);
    vec3 beam = mix(hue, vec3(1.0), core * core);
    vec4 firing = vec4(mix(paint.rgb * HALO_LIGHT * halo * halo * halo, beam, body), body);

    float line = clamp(1.1 - away, 0.0, 1.0);
    vec4 warning =
        vec4((paint.rgb + 0.1) * (WARNING_LIGHT * line + WARNING_BAND_LIGHT * body), 0.0);
    light = paint.w != 0.0 ? warning : firing;
}
