// One group. Opens a batch of births in particle_ring. In a tick it also reads `sparks`, decides
// how many of their particles to show, and clears their count and that of the listed blocks.
//
// Sparks draw on an allowance that refills slowly, so that neither a mass cancel nor a steady hail
// of hits pushes everything else out of the ring.
#include "particles/crowd.glsl"
#include "particles/spark_kinds.glsl"
#include "particles/tick.glsl"

#define PLANNERS 64u

layout(local_size_x = PLANNERS) in;

uniform uvec4 parameters; // x particles that the CPU asks for; y whether this is a tick

READS(sparks);
UPDATES(spark_count);
WRITES(uvec4, particle_ring);
RECASTS(dispatch_size, uvec4);

const float ALLOWANCE_SHARE = 0.125; // of the capacity
const float ALLOWANCE_LIMIT = 32768.0;
const float REFILL_TICKS = 64.0;
const uint SAMPLES = 1024u; // sparks read to estimate the mix of kinds

shared uint wanted_by[PLANNERS];

void plan_sparks(uint count, float wanted) {
    float allowance = min(ALLOWANCE_SHARE * float(particle_tick.capacity), ALLOWANCE_LIMIT);
    float spent =
        max(uintBitsToFloat(particle_ring[RING_THRIFT].x) - allowance / REFILL_TICKS, 0.0);
    float shown = min(wanted, allowance - spent);
    vec4 thrift = vec4(spent + shown, shown / max(wanted, 1.0), crowd_light(shown), 0.0);
    particle_ring[RING_THRIFT] = floatBitsToUint(thrift);
    particle_ring[RING_SPARKS] = as_uvec4(dispatch_for(count));
    particle_ring[RING_BLOCKS] = as_uvec4(dispatch_for(0u));
    spark_count = 0u;
}

void main() {
    uint planner = gl_LocalInvocationID.x;
    uint count = min(load(spark_count, 0), SPARK_CAPACITY);
    uint samples = min(count, SAMPLES);
    uint wanted = 0u;
    for (uint taken = planner; taken < samples; taken += PLANNERS)
        wanted += uint(kind_of_spark(fetch(sparks, taken * count / samples)).count);
    wanted_by[planner] = wanted;
    barrier();
    if (planner != 0u)
        return;

    uint first = ring_next_slot(particle_ring[RING_BATCH], particle_tick.capacity);
    particle_ring[RING_BATCH] =
        uvec4(first, parameters.x, parameters.x + particle_tick.capacity, 0u);
    for (uint other = 1u; other < min(samples, PLANNERS); other++)
        wanted += wanted_by[other];
    if (parameters.y != 0u)
        plan_sparks(count, float(wanted) * (float(count) / float(max(samples, 1u))));
}
