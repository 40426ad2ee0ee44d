// Reads the listed blocks. Moves their particles by one tick, while none needs NEEDS_RICH_MOVES.
#include "particles/moves/plain.glsl"

void main() {
    uint slot = listed_slot(gl_GlobalInvocationID.x);
    particle p = particle_in(slot, load(particle_motion, slot));
    particle_kind kind = fetch(particle_kinds, p.kind);
    bool arrived;
    vec2 velocity = pushed(p, kind, p.velocity, plain_forces(p, kind, arrived));
    float ticks;
    vec2 start = start_of_move(p, ticks);
    velocity = mix(velocity, off_edges(start, velocity), bvec2(kind.flags & KIND_BOUNCES_AT_EDGES));
    finish_move(slot, p, particle_path(start + velocity * ticks, velocity), arrived);
}
