// The births of the particles round a black hole: its spray, and matter falling in.
#include "particles/birth.glsl"

const float SPRAY_LEVER = 2.0;
const vec2 SPRAY_NUDGE = vec2(4.0, 8.0);

const float GRAIN_BANDS = 4.0;
const float GRAIN_DEPTH = 0.85;
const float GRAIN_HUES = 0.4;
const float GRAIN_FULL_COUNT = 40.0;

const float INFALL_ARMS = 3.0;
const float INFALL_THREADS = 7.0; // in each arm
const float INFALL_RIM = 340.0;
const float INFALL_LIGHT = 1.6;

// A factor with a mean of 1, which makes a few particles far brighter than the rest.
float glint(inout uint seed) {
    return 0.37 * pow(draw(seed) + 2e-4, -0.65);
}

// Turns the hue a little either way as `across` runs from 0 to 1.
vec3 tinged(vec3 colour, float across) {
    return mix(colour, across < 0.5 ? colour.brg : colour.gbr, GRAIN_HUES * abs(across - 0.5));
}

// A dense spray is a continuous stream: a particle that left `earlier` than the end of the tick has
// had that share of another. Otherwise each tick would leave a step in the spiral.
void leave_hole(inout newborn born, float earlier, inout uint seed) {
    born.position += SPRAY_LEVER * vec2(born.velocity.y, -born.velocity.x) +
                     mix(SPRAY_NUDGE.x, SPRAY_NUDGE.y, draw(seed));
    make_first_move(born);
    vec2 next = (born.velocity + gravity_at(born.position)) * VELOCITY_KEPT;
    born.position += next * earlier;
    born.velocity = mix(born.velocity, next, earlier);
}

// A dense spray would be a flat sheet, so bands of speed become filaments.
vec3 with_grain(vec3 colour, float pace, float count, inout uint seed) {
    float bands = 1.0 - GRAIN_DEPTH * heading(pace * GRAIN_BANDS).x;
    return mix(colour, tinged(colour, pace) * (bands * glint(seed)),
               min((count - 1.0) / GRAIN_FULL_COUNT, 1.0));
}

// It starts at the rim of the disc, in one of a few arms that turn against the flow and so are
// wound into spirals.
void enter_disc(inout newborn born, float arms_turns, inout uint seed) {
    float arm = floor(draw(seed) * INFALL_ARMS);
    float across = 0.5 * (draw(seed) + draw(seed));
    float threads = 1.0 + GRAIN_DEPTH * heading(across * INFALL_THREADS + 0.4 * arm).x *
                              heading(across * 1.7 + 0.3 * arm).x;
    born.position += heading(arms_turns + (arm + across) / INFALL_ARMS) * INFALL_RIM;
    born.velocity = gravity_at(born.position) * (VELOCITY_KEPT / (1.0 - VELOCITY_KEPT));
    born.position += born.velocity * draw(seed);
    born.colour = tinged(born.colour, across) * (INFALL_LIGHT * threads * glint(seed));
    make_first_move(born);
}
