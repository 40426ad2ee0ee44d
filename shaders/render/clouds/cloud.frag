// Reads `cloud_noise`. Writes a layer of cloud, premultiplied and as displayed. A broad sample says
// where there is cloud, and pushes a fine one about.
#include "render/clouds/cloud.glsl"
#include "render/common/tone.glsl"

uniform sampler2D cloud_noise;

out vec4 light;

void main() {
    vec4 broad = textureLod(cloud_noise, point.broad, 0.0);
    vec4 fine = textureLod(cloud_noise, point.fine + point.warp * (broad.ar - 0.5), 0.0);
    float depth =
        clamp(0.95 * dot(fine, point.grain) + 1.25 * broad.a + point.cover - 1.3, 0.0, 1.1);
    float core = depth * (0.3 + 1.7 * broad.r);
    vec3 colour = depth * depth * mix(point.thin, point.thick, smoothstep(0.35, 1.4, core));
    light =
        vec4(to_display(max(colour * point.light + point.thick * point.haze, 0.0)), point.opacity);
}
