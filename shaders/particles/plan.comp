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

PARAMETERS(batch_request);
READS(sparks);
UPDATES(spark_count);
WRITES(particle_ring);

const float ALLOWANCE_SHARE = 0.125; // of the capacity
const float ALLOWANCE_LIMIT = 32768.0;
const float REFILL_TICKS = 64.0;
const uint SAMPLES = 1024u; // sparks read to estimate the mix of kinds

shared uint wanted_by[PLANNERS];

void plan_sparks(uint count, float wanted) {
    float allowance = min(ALLOWANCE_SHARE * float(particle_tick.capacity), ALLOWANCE_LIMIT);
    float spent = max(particle_ring.allowance_spent - allowance / REFILL_TICKS, 0.0);
    float shown = min(wanted, allowance - spent);
    particle_ring.allowance_spent = spent + shown;
    particle_ring.spark_share = shown / max(wanted, 1.0);
    particle_ring.spark_light = crowd_light(shown);
    particle_ring.sparks = dispatch_for(count);
    particle_ring.blocks = dispatch_for(0u);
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

    uint first = ring_next_slot(particle_ring.batch, particle_tick.capacity);
    particle_ring.batch =
        ring_batch(first, given().particles, given().particles + particle_tick.capacity, 0u);
    for (uint other = 1u; other < min(samples, PLANNERS); other++)
        wanted += wanted_by[other];
    if (given().in_tick != 0u)
        plan_sparks(count, float(wanted) * (float(count) / float(max(samples, 1u))));
}
