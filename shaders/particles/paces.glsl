// The curves that a particle's motion follows.
#include "particles/pool.glsl"

READS(particle_paces);

particle_pace pace_of(particle p, float earlier) {
    float beyond;
    uint stage = stage_at(p, lived(p, earlier), beyond);
    particle_pace a = fetch(particle_paces, stage), b = fetch(particle_paces, stage + 1u);
    return particle_pace(mix(a.speed, b.speed, beyond), mix(a.spun, b.spun, beyond),
                         mix(a.attraction, b.attraction, beyond),
                         mix(a.turbulence, b.turbulence, beyond));
}

const uint DRAW_ROTATION = 1u, DRAW_SPIN = 2u, DRAW_DRAG = 3u, DRAW_PULL = 4u, DRAW_SWIRL = 5u;

// How far it has turned by itself.
float own_turns(particle p, particle_kind kind, float earlier) {
    return own_draw(p, DRAW_ROTATION, kind.rotation) +
           own_draw(p, DRAW_SPIN, kind.spin) * pace_of(p, earlier).spun * float(p.life + 1);
}
