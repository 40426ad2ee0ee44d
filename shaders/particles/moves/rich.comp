// Reads the listed blocks. Moves their particles by one tick, while none can meet a wall.
#include "particles/moves/rich.glsl"

bool meets_walls(particle_kind kind, inout vec2 start, inout vec2 move, inout float ticks) {
    return false;
}
