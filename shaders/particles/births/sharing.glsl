// Shares a short pool out among the crowds, each a component of the vectors here.
//
// A crowd that wants more than its share gets a level. Its births are cut by that level's weight,
// and each live particle of a lower level survives with the ratio of the two weights as its chance,
// and then takes the new level. So on average no light is lost, old and young are equally dense,
// and a particle is not thinned twice for one shortage. The level is the lowest at which the crowd
// fits, by a histogram of a sample of the pool.
#include "particles/holds.glsl"
#include "particles/pool.glsl"

const uint POOL_SAMPLES = 1024u;
const float SURE_OF_KILLS = 0.9; // the sample may be off, and a birth without a slot is lost

shared uint level_counts[(LEVEL_LIMIT + 1u) * CROWDS];
shared uint crowd_counts[CROWDS];

// These two are for every invocation, with a barrier after each.
void clear_sample() {
    for (uint i = gl_LocalInvocationID.x; i < (LEVEL_LIMIT + 1u) * CROWDS; i += GROUP_SIZE)
        level_counts[i] = 0u;
    if (gl_LocalInvocationID.x < CROWDS)
        crowd_counts[gl_LocalInvocationID.x] = 0u;
}

void sample_pool(uint listed_slots) {
    uint samples = min(listed_slots, POOL_SAMPLES);
    for (uint taken = gl_LocalInvocationID.x; taken < samples; taken += GROUP_SIZE) {
        // Each comes from anywhere in its own stretch, or a pool filled in turns could fool it.
        uint first = taken * (listed_slots / 256u) / (samples / 256u);
        uint end = (taken + 1u) * (listed_slots / 256u) / (samples / 256u);
        uint slot = listed_slot(first + hash_mix(taken, particle_tick.clock) % (end - first));
        particle p = particle_in(slot, particle_path(vec2(0.0), vec2(0.0)));
        if (is_held(slot)) {
            atomicAdd(level_counts[p.level * CROWDS + p.crowd], 1u);
            atomicAdd(crowd_counts[p.crowd], 1u);
        }
    }
}

float total_of(vec4 crowds) {
    return dot(crowds, vec4(1.0));
}

// What a crowd leaves of an equal share goes to the others.
vec4 fair_shares(vec4 demands, float room) {
    float most = room / float(CROWDS);
    for (uint turn = 1u; turn < CROWDS; turn++) {
        float wanting = total_of(vec4(greaterThan(demands, vec4(most))));
        most += (room - total_of(min(demands, most))) / max(wanting, 1.0);
    }
    return min(demands, most);
}

uvec4 levels_that_fit(float held, vec4 wanted, out float kills) {
    vec4 sampled = vec4(crowd_counts[0], crowd_counts[1], crowd_counts[2], crowd_counts[3]);
    float each = held / max(total_of(sampled), 1.0);
    vec4 demands = sampled * each + wanted;
    float unsampled = total_of(sampled) == 0.0 ? held : 0.0;
    vec4 excess = demands - fair_shares(demands, float(particle_tick.capacity) - unsampled);

    uvec4 levels = uvec4(0u);
    vec4 lighter = vec4(0.0), their_weight = vec4(0.0), killed = vec4(0.0);
    bvec4 too_many = greaterThan(excess, vec4(0.0));
    for (uint level = 0u; level < LEVEL_LIMIT && any(too_many); level++) {
        uint at = level * CROWDS;
        vec4 here = each * vec4(level_counts[at], level_counts[at + 1u], level_counts[at + 2u],
                                level_counts[at + 3u]);
        lighter += here;
        their_weight += here * weight_of(level);
        float kept = 1.0 / weight_of(level + 1u);
        levels += uvec4(too_many);
        killed = mix(killed, lighter - their_weight * kept, too_many);
        too_many =
            lessThan(SURE_OF_KILLS * killed + wanted * (1.0 - kept), excess * vec4(too_many));
    }
    kills = total_of(killed);
    return levels;
}
