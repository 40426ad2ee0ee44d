// Reads `behind_hole`, a copy of the scene round one black hole. Writes it bent, with the hole's
// black core. The core's alpha is -1, which keeps the bloom out of it.
#include "render/holes/view.glsl"

uniform sampler2D behind_hole;

out vec4 light;

const float EINSTEIN_RADIUS = 2.5; // in radii of the core
const float DRAG_RADIANS = 1.1;    // by which its spin winds the picture, at the core

void main() {
    hole_view hole = view_of_hole();
    float near = 1.0 - smoothstep(1.0, HOLE_REACH, hole.away);
    float closeness = near / max(hole.away, 1.0);
    float bend = EINSTEIN_RADIUS * EINSTEIN_RADIUS * closeness / max(hole.away, 1.0);
    float drag = DRAG_RADIANS * near * closeness;
    vec2 wound = from_axis(hole.offset, vec2(1.0 - 0.5 * drag * drag, drag));
    vec2 source = given().centre + wound * (1.0 - bend);
    vec4 bent = min(textureLod(behind_hole, source / vec2(textureSize(behind_hole, 0)), 0.0), 1e4);
    // Little of what lies behind gets past the core, so the disc shows against the dark.
    bent.rgb *= mix(0.08, 1.0, smoothstep(1.5, 4.0, hole.away));
    bent.rgb += 0.05 * hole.hue * near * closeness * closeness;
    light = mix(vec4(0.0, 0.0, 0.0, -1.0), bent, hole.outside);
}
