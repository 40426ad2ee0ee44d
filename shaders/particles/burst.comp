// Reads particle_bursts. Places one of their particles in the ring for each invocation.
#include "particles/birth.glsl"
#include "particles/crowd.glsl"
#include "particles/disc.glsl"
#include "shared/burst.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(burst_batch);
READS(particle_bursts);
READS(particle_ring);

const float EXPLOSIVE_RANGE = 10.0;
const float CROWD_THINNING = 0.28; // a crowd is made finer too, which shortens its trails

burst_record burst_of(uint item) {
    uint low = 0u;
    for (uint high = given().records; high - low > 1u;) {
        uint middle = (low + high) / 2u;
        if (fetch(particle_bursts, middle).earlier <= item)
            low = middle;
        else
            high = middle;
    }
    return fetch(particle_bursts, low);
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item >= given().particles)
        return;
    burst_record burst = burst_of(item);
    uint seed = hash_mix(given().seed, item);
    uint flags = burst.flags;
    float count = float(burst.count);

    float turn =
        (flags & BURST_EVEN_ANGLES) != 0u ? float(item - burst.earlier) / count : draw(seed);
    float pace = draw(seed);
    float speed = (flags & BURST_EXPLOSIVE) != 0u
                      ? burst.max_speed * (1.0 - 1.0 / mix(1.0, EXPLOSIVE_RANGE, pace))
                      : mix(burst.min_speed, burst.max_speed, pace);
    newborn born;
    born.position = burst.position + burst.scatter * (2.0 * vec2(draw(seed), draw(seed)) - 1.0);
    born.velocity = burst.velocity + speed * heading(burst.first_turns + burst.spread_turns * turn);
    born.colour = mix(burst.colour.rgb, burst.second_colour.rgb, draw(seed));
    born.size = burst.size;
    born.life = burst.life;
    born.kind = flags & PARTICLE_KIND_MASK;

    if (born.kind == PARTICLE_SPRAY) {
        leave_hole(born, turn, seed);
        born.colour = with_grain(born.colour, pace, count, seed);
    } else if (born.kind == PARTICLE_INFALL) {
        enter_disc(born, burst.first_turns, seed);
    } else {
        make_first_move(born);
        float light = is_steady(born.kind) ? 1.0 : crowd_light(count);
        born.colour *= pow(light, 1.0 - 2.0 * CROWD_THINNING);
        born.size *= pow(light, CROWD_THINNING);
    }
    place_newborn(read(particle_ring).batch.first_slot + item, born, given().birth);
}
