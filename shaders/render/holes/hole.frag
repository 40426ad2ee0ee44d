// Reads `behind_hole`, a copy of the scene round one black hole. Writes it bent, with the hole's
// black core and its photon ring. The core's alpha is -1, which keeps the bloom out of it.

PARAMETERS(hole_parameters);

uniform sampler2D behind_hole;

out vec4 light;

// In radii of the core.
const float EINSTEIN_RADIUS = 1.4;
const float RING_WIDTH = 0.055;

void main() {
    hole_parameters hole = given();
    vec4 colour_and_phase = unpackUnorm4x8(hole.colour_and_phase);
    vec3 colour = colour_and_phase.rgb;
    vec2 offset = gl_FragCoord.xy - hole.centre;
    float pixel = 1.0 / hole.radius;
    float away = max(length(offset) * pixel, 0.5);
    float near = 1.0 - smoothstep(1.0, HOLE_REACH, away);

    float bend = EINSTEIN_RADIUS * EINSTEIN_RADIUS / (away * away) * near;
    vec2 source = hole.centre + offset * (1.0 - bend);
    vec4 bent = min(textureLod(behind_hole, source / vec2(textureSize(behind_hole, 0)), 0.0), 1e4);

    // The side of the ring that turns towards the viewer is the brighter.
    float phase = 6.28318531 * colour_and_phase.a;
    float beaming = 1.0 + 0.6 * dot(offset * pixel / away, vec2(cos(phase), sin(phase)));
    float width = max(RING_WIDTH, 0.7 * pixel);
    float across = (away - 1.0 - width) / width;
    float ring = exp(-across * across) * sqrt(RING_WIDTH / width);
    float corona = near * exp(-4.0 * max(away - 1.0, 0.0));
    vec3 glow = (mix(colour, vec3(1.0), 0.3) * 5.0 * ring + colour * 0.7 * corona) * beaming;

    float outside = clamp((away - 1.0) / pixel + 0.5, 0.0, 1.0);
    light = mix(vec4(0.0, 0.0, 0.0, -1.0), bent + vec4(glow, 0.0), outside);
}
