// Reads `behind`, a copy of the scene round one black hole. Writes it bent, with the hole's black
// core and its photon ring. The core's alpha is -1, which keeps the bloom out of it.
#include "shared/hole.h"

uniform uvec4 parameters; // floats xy centre and z radius, in pixels; w colour and phase, as bytes

uniform sampler2D behind;

out vec4 light;

// In radii of the core.
const float EINSTEIN_RADIUS = 1.4;
const float RING_WIDTH = 0.055;

void main() {
    vec3 hole = uintBitsToFloat(parameters.xyz);
    vec4 paint = unpackUnorm4x8(parameters.w);
    vec2 offset = gl_FragCoord.xy - hole.xy;
    float pixel = 1.0 / hole.z;
    float away = max(length(offset) * pixel, 0.5);
    float near = 1.0 - smoothstep(1.0, HOLE_REACH, away);

    float bend = EINSTEIN_RADIUS * EINSTEIN_RADIUS / (away * away) * near;
    vec2 source = hole.xy + offset * (1.0 - bend);
    vec4 bent = min(textureLod(behind, source / vec2(textureSize(behind, 0)), 0.0), 1e4);

    // The side of the ring that turns towards the viewer is the brighter.
    float phase = 6.28318531 * paint.w;
    float beaming = 1.0 + 0.6 * dot(offset * pixel / away, vec2(cos(phase), sin(phase)));
    float width = max(RING_WIDTH, 0.7 * pixel);
    float across = (away - 1.0 - width) / width;
    float ring = exp(-across * across) * sqrt(RING_WIDTH / width);
    float corona = near * exp(-4.0 * max(away - 1.0, 0.0));
    vec3 glow = (mix(paint.rgb, vec3(1.0), 0.3) * 5.0 * ring + paint.rgb * 0.7 * corona) * beaming;

    float outside = clamp((away - 1.0) / pixel + 0.5, 0.0, 1.0);
    light = mix(vec4(0.0, 0.0, 0.0, -1.0), bent + vec4(glow, 0.0), outside);
}
