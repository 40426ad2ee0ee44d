// What can act on a particle of any kind, and how it leaves the pool.
#include "particles/pool.glsl"
#include "particles/turning.glsl"

layout(local_size_x = GROUP_SIZE) in;

// The holes are fetched, since llvmpipe unrolls a loop over a uniform array and pays for all of it.
READS(particle_tick);
READS(particle_kinds);
UPDATES(particle_motion);
WRITES(uint, particle_holds);

const float HOMING_REACH = 8.0;
const float FARTHEST = 1e6;

vec2 pull_of_holes(vec2 position) {
    vec2 sum = vec2(0.0);
    uint hole = 0u, count = particle_tick.hole_count;
    do {
        vec2 to_hole = fetch_item(particle_tick, 0, holes, hole).position - position;
        float squared = dot(to_hole, to_hole);
        float inverse = inversesqrt(max(squared, 1e-12));
        float span = squared * inverse;
        vec2 inward = to_hole * inverse;
        float swirl = span < SWIRL_REACH ? SWIRL_STRENGTH / (span + SWIRL_SOFTENING) : 0.0;
        sum +=
            inward * (PULL_SQUARED_REACH / (squared + PULL_SQUARED_REACH)) - across(inward) * swirl;
    } while (++hole < count);
    return count != 0u ? sum : vec2(0.0);
}

vec2 plain_forces(particle p, particle_kind kind, out bool arrived) {
    vec2 to_player = particle_tick.player - p.position;
    float homing = particle_tick.has_player != 0u ? kind.homing * float(p.age) : 0.0;
    arrived = homing != 0.0 && dot(to_player, to_player) <
                                   2.0 * dot(p.velocity, p.velocity) + HOMING_REACH * HOMING_REACH;
    return pull_of_holes(p.position) * kind.holes + with_length(to_player, homing);
}

// A particle feels nothing in its first whole tick of flight. If it was born late in a tick, that
// reaches into its second: so a stream is one smooth curve, and not a step for each tick.
vec2 pushed(particle p, particle_kind kind, vec2 velocity, vec2 force) {
    vec2 next = velocity + force;
    next = (kind.flags & KIND_KEEPS_SPEED) != 0u
               ? (force == vec2(0.0) ? velocity : with_length(next, length(velocity)))
               : next * kind.kept;
    vec2 drift = (kind.flags & KIND_SETTLED) != 0u
                     ? force * (kind.kept / max(1.0 - kind.kept, 1e-3))
                     : vec2(0.0);
    return p.age == 1 ? velocity + drift
                      : next + (velocity - next) * (p.age == 2 ? p.lateness : 0.0);
}

// It turns before the edge rather than at it, so that its whole move is one straight line to
// interpolate along.
vec2 off_edges(vec2 position, vec2 velocity) {
    vec2 next = position + velocity;
    velocity = mix(velocity, abs(velocity), lessThan(next, particle_tick.field_low));
    return mix(velocity, -abs(velocity), greaterThan(next, particle_tick.field_high));
}

// Where this tick's move starts, and how much of the tick it takes.
vec2 start_of_move(particle p, out float ticks) {
    float skipped = p.age == 1 ? p.lateness : 0.0;
    ticks = 1.0 - skipped;
    return p.position + p.velocity * skipped;
}

// One in its last tick is still drawn, but its slot is free for the next births.
void finish_move(uint slot, particle p, particle_path path, bool ends) {
    ends = ends || !(abs(path.position.x) + abs(path.position.y) < FARTHEST);
    if (p.alive)
        particle_motion[slot] =
            particle_path(ends ? vec2(PARTICLE_GONE) : path.position, path.velocity);
    if (p.alive ? ends || p.age == p.life : p.gone && p.age <= p.life)
        atomicAnd(particle_holds[slot / 32u], ~(1u << (slot % 32u)));
}
