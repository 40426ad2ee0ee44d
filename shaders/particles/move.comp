// Reads the listed blocks. Moves their particles by one tick, in particle_motion.
#include "particles/forces.glsl"
#include "particles/pool.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(particle_motion);

const float SCORE_SPEED_RATE = 0.7; // pixels a tick, for each tick of its age
const float SCORE_STEERING = 0.2;
const float SCORE_REACH = 8.0;

vec2 with_length(vec2 vector, float wanted) {
    return vector * (wanted * inversesqrt(max(dot(vector, vector), 1e-12)));
}

void main() {
    uint slot = listed_slot(gl_GlobalInvocationID.x);
    particle p = particle_in(slot, load(particle_motion, slot));
    // A newborn made its first move when it was placed.
    if (!p.alive || p.age == 1u)
        return;

    vec2 velocity = p.velocity;
    if ((p.kind & PARTICLE_WEIGHTLESS) == 0u && particle_tick.hole_count != 0u) {
        velocity += gravity_at(p.position);
        if (is_steady(p.kind))
            velocity = with_length(velocity, length(p.velocity));
    }
    if (!is_steady(p.kind))
        velocity *= VELOCITY_KEPT;

    bool arrived = false;
    if (p.kind == PARTICLE_SCORE && particle_tick.has_player != 0u) {
        vec2 to_player = particle_tick.player - p.position;
        float speed = SCORE_SPEED_RATE * float(int(p.age));
        velocity = mix(velocity, with_length(to_player, speed), SCORE_STEERING);
        arrived = length(to_player) < speed + SCORE_REACH;
    }

    velocity = bounce(p.position, velocity);
    vec2 position = arrived ? vec2(PARTICLE_GONE) : p.position + velocity;
    particle_motion[slot] = particle_path(position, velocity);
}
