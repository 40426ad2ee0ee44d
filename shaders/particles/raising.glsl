// Raises an event, from which the next plan starts an effect.
#include "particles/packing.glsl"
#include "particles/tick.glsl"
#include "shared/births.h"

READS(particle_plan);
WRITES(particle_events);
WRITES(particle_counters);

// `cause.effect` is not 0. While there are too many trails, a changing sample of them stands for
// all.
void raise(particle_event cause, uint age, uint level, uint scale_steps) {
    uint sampled = (cause.effect & EFFECT_TRAILS) != 0u ? read(particle_plan).trail_level : 0u;
    if (share_in(hash_mix(cause.seed, particle_tick.time)) * weight_of(sampled) >= 1.0)
        return;
    cause.age_level_and_scale = (age & (MAX_EMITS - 1u)) |
                                min(level + sampled, LEVEL_LIMIT) << KIND_BITS |
                                scale_steps << SCALE_SHIFT;
    uint place = atomicAdd(particle_counters.events, 1u);
    if (place < EVENT_CAPACITY)
        particle_events[place] = cause;
}
