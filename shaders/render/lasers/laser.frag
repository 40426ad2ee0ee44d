// Writes a laser segment's premultiplied light. Every part of it falls with distance, so blending
// by the maximum joins a chain of segments without seams.
#include "render/common/geometry.glsl"
#include "render/lasers/segment.glsl"

out vec4 light;

const float HALO_LIGHT = 0.1;
const float WARNING_LIGHT = 0.5;
const float WARNING_BAND_LIGHT = 0.012;

void main() {
    float away = length(segment_offset(segment.pixel, segment.from, segment.to));
    float radius = max(segment.half_width, 0.6);
    float body = clamp(radius + 0.5 - away, 0.0, 1.0);
    float depth = max(1.0 - away / radius, 0.0);
    float halo = clamp(1.0 - (away - segment.half_width) / segment.halo, 0.0, 1.0);

    vec3 hue = segment.tint * mix(0.55, 1.0, smoothstep(0.0, 0.35, depth));
    float core = smoothstep(0.3, 0.75, depth);
    vec3 beam = mix(hue, vec3(1.0), core * core);
    vec4 firing = vec4(mix(segment.tint * HALO_LIGHT * halo * halo * halo, beam, body), body);

    float line = clamp(1.1 - away, 0.0, 1.0);
    vec4 warning =
        vec4((segment.tint + 0.1) * (WARNING_LIGHT * line + WARNING_BAND_LIGHT * body), 0.0);
    light = (segment.warns != 0.0 ? warning : firing) * segment.opacity;
}
