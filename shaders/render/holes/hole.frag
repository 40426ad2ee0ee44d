// Reads `behind_hole`, a copy of the scene round one black hole. Writes it bent, with the hole's
// black core, its photon ring and its disc. The core's alpha is -1, which keeps the bloom out of
// it.
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"
#include "render/holes/disc.glsl"

PARAMETERS(hole_parameters);

uniform sampler2D behind_hole;

out vec4 light;

// In radii of the core.
const float EINSTEIN_RADIUS = 2.5;
const float RING_WIDTH = 0.035;
const float DRAG_RADIANS = 1.1; // by which its spin winds the picture, at the core
const vec2 DISC_AXIS = vec2(0.966, 0.259);

void main() {
    hole_parameters hole = given();
    vec4 colour_and_swell = unpackUnorm4x8(hole.colour_and_swell);
    vec3 colour = colour_and_swell.rgb;
    float core = 1.0 + HOLE_SWELL * (2.0 * colour_and_swell.a - 1.0);
    vec2 offset = gl_FragCoord.xy - hole.centre, way = direction_of(offset);
    float pixel = 1.0 / hole.radius;
    float away = length(offset) * pixel;
    float near = 1.0 - smoothstep(1.0, HOLE_REACH, away);

    float squared = max(away * away, 1.0);
    float bend = EINSTEIN_RADIUS * EINSTEIN_RADIUS / squared * near;
    vec2 drag = direction_of(vec2(1.0, DRAG_RADIANS * near * inversesqrt(squared) * near));
    vec2 source = hole.centre + from_axis(offset, drag) * (1.0 - bend);
    vec4 bent = min(textureLod(behind_hole, source / vec2(textureSize(behind_hole, 0)), 0.0), 1e4);
    // Little of what lies behind gets past the core, so the disc shows against the dark.
    bent.rgb *= mix(0.08, 1.0, smoothstep(1.5, 4.0, away));

    way = to_axis(way, DISC_AXIS);
    float width = max(RING_WIDTH, 0.7 * pixel);
    float across = (away - core - width) / width;
    float ring = exp(-across * across) * sqrt(RING_WIDTH / width);
    float corona = near * near * near / squared;
    vec3 glow = (mix(colour, vec3(1.0, 0.8, 0.6), 0.6) * 3.5 * ring + colour * 0.05 * corona) *
                (1.0 - 0.4 * way.x);

    float outside = clamp((away - core) / pixel + 0.5, 0.0, 1.0);
    float ticks = float(frame.tick % uint(DISC_PERIOD_TICKS)) - frame.lag;
    vec4 disc = disc_light(way, away, outside, colour, ticks);
    light = mix(vec4(0.0, 0.0, 0.0, -1.0), bent + vec4(glow, 0.0), outside);
    light = light * (1.0 - 0.7 * disc.a) + vec4(disc.rgb, 0.0);
}
