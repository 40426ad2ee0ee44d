// Runs in the engine's world. Reads the particles, and writes to `baseline_streaks` how the engine
// draws each: a motion, then its light and extent as halves, with in w how a baseline is to draw
// it.
#include "baseline/flight.h"
#include "render/particles/streak.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x: the first slot

WRITES(uvec4, baseline_streaks);

void main() {
    uint item = gl_GlobalInvocationID.x, slot = parameters.x + item;
    streak s = streak_of(particle_at(slot));
    vec2 velocity = fetch(particle_motion, slot).velocity;
    vec3 light = min(s.light, 65000.0);
    uint shape = s.extent.x <= LONGEST_POINT_PIXELS ? DRAWN_AS_POINT : DRAWN_AS_QUAD;
    baseline_streaks[2u * item] =
        floatBitsToUint(vec4((s.centre - frame.offset) / frame.scale, velocity));
    baseline_streaks[2u * item + 1u] =
        uvec4(packHalf2x16(light.rg), packHalf2x16(vec2(light.b, 0.0)), packHalf2x16(s.extent),
              s.visible ? shape : NOT_DRAWN);
}
