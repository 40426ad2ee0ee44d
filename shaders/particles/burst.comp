// Reads particle_bursts. Places one of their particles in the ring for each invocation.
#include "particles/birth.glsl"
#include "particles/crowd.glsl"
#include "particles/disc.glsl"
#include "shared/burst.h"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x records; y particles; z the clock before their first tick; w seed

READS(particle_bursts);
READS(particle_ring);

const float EXPLOSIVE_RANGE = 10.0;
const float CROWD_THINNING = 0.28; // a crowd is made finer too, which shortens its trails

burst_record burst_of(uint item) {
    uint low = 0u;
    for (uint high = parameters.x; high - low > 1u;) {
        uint middle = (low + high) / 2u;
        if (fetch(particle_bursts, middle * BURST_ROWS + BURST_ROW_COUNTS).x <= item)
            low = middle;
        else
            high = middle;
    }
    uint row = low * BURST_ROWS;
    return burst_record(uintBitsToFloat(fetch(particle_bursts, row)),
                        uintBitsToFloat(fetch(particle_bursts, row + 1u)),
                        uintBitsToFloat(fetch(particle_bursts, row + 2u)),
                        uintBitsToFloat(fetch(particle_bursts, row + 3u)),
                        uintBitsToFloat(fetch(particle_bursts, row + 4u)),
                        fetch(particle_bursts, row + BURST_ROW_COUNTS));
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item >= parameters.y)
        return;
    burst_record burst = burst_of(item);
    uint seed = hash_mix(parameters.w, item);
    uint flags = burst.counts.w;
    float count = float(burst.counts.y);

    float turn =
        (flags & BURST_EVEN_ANGLES) != 0u ? float(item - burst.counts.x) / count : draw(seed);
    float pace = draw(seed);
    float speed = (flags & BURST_EXPLOSIVE) != 0u
                      ? burst.speeds.w * (1.0 - 1.0 / mix(1.0, EXPLOSIVE_RANGE, pace))
                      : mix(burst.speeds.z, burst.speeds.w, pace);
    newborn born;
    born.position = burst.place.xy + burst.place.zw * (2.0 * vec2(draw(seed), draw(seed)) - 1.0);
    born.velocity = burst.speeds.xy + speed * heading(burst.shape.x + burst.shape.y * turn);
    born.colour = mix(burst.colour.rgb, burst.second_colour.rgb, draw(seed));
    born.size = burst.shape.z;
    born.life = burst.counts.z;
    born.kind = flags & PARTICLE_KIND_MASK;

    if (born.kind == PARTICLE_SPRAY) {
        leave_hole(born, turn, seed);
        born.colour = with_grain(born.colour, pace, count, seed);
    } else if (born.kind == PARTICLE_INFALL) {
        enter_disc(born, burst.shape.x, seed);
    } else {
        make_first_move(born);
        float light = is_steady(born.kind) ? 1.0 : crowd_light(count);
        born.colour *= pow(light, 1.0 - 2.0 * CROWD_THINNING);
        born.size *= pow(light, CROWD_THINNING);
    }
    place_newborn(fetch(particle_ring, RING_BATCH).x + item, born, parameters.z);
}
