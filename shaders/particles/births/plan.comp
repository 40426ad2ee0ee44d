// One group. Reads particle_holds, and a sample of the sparks and the events. Writes
// particle_vacancies and particle_plan, and starts the tick's particle_counters.
#include "particles/group_sums.glsl"

#include "particles/births/happenings.glsl"
#include "particles/births/sharing.glsl"

WRITES(spark_count);
WRITES(particle_counters);
WRITES(particle_vacancies);
WRITES(particle_plan);
WRITES(reported_held);

// The usual sparks draw on an allowance that refills slowly, so that a mass cancel or a steady hail
// of hits neither fills the picture nor slows the frame.
const float ALLOWANCE_SHARE = 0.125; // of the capacity
const float ALLOWANCE_LIMIT = 32768.0;
const float REFILL_TICKS = 64.0;

const uint SAMPLES = 1024u;
const float LANE_BIRTHS = 128.0;     // that one invocation should have to make at most
const float EVENTS_AIMED_AT = 0.875; // of their capacity

shared happening_list all_happenings;
shared uint happening_count, largest_happening, listed_slots;
shared block_span blocks_in_use;

// An effect that is being warmed leaves the world's sparks and events for the next real tick.
void find_happenings() {
    bool real = particle_tick.warming == 0u;
    uint sparks = real ? spark_count : 0u;
    uint events = particle_counters.events;
    if (particle_tick.warming != WARMING_GOES_ON)
        particle_counters.saved_events = real ? 0u : min(events, EVENT_CAPACITY);
    uint first = particle_counters.saved_events;
    uint listed = min(events, EVENT_CAPACITY) - first, sparked = min(sparks, SPARK_CAPACITY);
    all_happenings = happening_list(sparked, first, float(sparks) / float(max(sparked, 1u)),
                                    float(events - first) / float(max(listed, 1u)));
    happening_count = sparked + listed;
    largest_happening = 0u;
    listed_slots = particle_counters.blocks.groups * GROUP_SIZE;
    blocks_in_use = block_span(0u, particle_counters.extent);

    float crowding = float(events) * weight_of(particle_plan.trail_level) /
                     (EVENTS_AIMED_AT * float(EVENT_CAPACITY));
    particle_plan.trail_level = min(uint(LEVEL_STEPS * log2(max(crowding, 1.0))), LEVEL_LIMIT);
    particle_counters.events = first;
    if (real)
        spark_count = 0u;
}

// For each crowd.
vec4 wanted_by_happenings() {
    uint count = happening_count, samples = min(count, SAMPLES);
    vec4 wanted = vec4(0.0);
    for (uint taken = gl_LocalInvocationID.x; taken < samples; taken += GROUP_SIZE) {
        happening what = happening_at(all_happenings, taken * count / samples);
        float sum = 0.0;
        for (uint emit = effect_first(what.effect); emit < effect_end(what.effect); emit++)
            sum += portion_of(what, emit).count * what.weight;
        wanted += sum * vec4(equal(uvec4(crowd_of(what)), uvec4(0u, 1u, 2u, 3u)));
        atomicMax(largest_happening, uint(min(sum, float(particle_tick.capacity))));
    }
    return wanted * (float(count) / float(max(samples, 1u)));
}

float sparks_allowed(float wanted) {
    float allowance = min(ALLOWANCE_SHARE * float(particle_tick.capacity), ALLOWANCE_LIMIT);
    float spent = max(particle_counters.allowance_spent - allowance / REFILL_TICKS, 0.0);
    float shown = min(wanted, allowance - spent);
    particle_counters.allowance_spent = spent + shown;
    particle_plan.spark_share = shown / max(wanted, 1.0);
    particle_plan.spark_light = pow(CROWDING_START / max(shown, CROWDING_START), CROWDING_DIMS);
    return shown;
}

void plan_offspring(float births) {
    uint count = births > 0.0 || happening_count > SAMPLES ? happening_count : 0u;
    float mean = min(births, float(particle_tick.capacity)) / float(max(count, 1u));
    uint lanes = uint(max(mean, float(largest_happening) / LANE_BIRTHS));
    lanes = clamp(lanes, 1u, (MAX_GROUPS * GROUP_SIZE - particle_tick.joining) / max(count, 1u));
    particle_plan.lanes = lanes;
    particle_plan.offspring = dispatch_for(particle_tick.joining + count * lanes);
    particle_plan.sparks = all_happenings.sparks;
    particle_plan.first_event = all_happenings.first_event;
    particle_plan.spark_weight = all_happenings.spark_weight;
    particle_plan.event_weight = all_happenings.event_weight;
}

void plan_births(uint held, vec4 wanted) {
    uint extent = blocks_in_use.end, vacant = particle_tick.capacity - held;
    wanted[CROWD_SPARKS] = sparks_allowed(wanted[CROWD_SPARKS]);
    float kills = 0.0;
    uvec4 levels = uvec4(0u);
    if (total_of(wanted) > float(vacant))
        levels = levels_that_fit(float(held), wanted, kills);
    vec4 kept = wanted / vec4(weight_of(levels[0]), weight_of(levels[1]), weight_of(levels[2]),
                              weight_of(levels[3]));
    uint seed = particle_tick.clock;
    uvec4 ordered = uvec4(min(kept + draw(seed), ceil(kept)));

    particle_plan.thinning = dispatch_for(kills > 0.0 ? listed_slots : 0u);
    plan_offspring(kept[CROWD_OFFSPRING] + kept[CROWD_SPARKS]);
    particle_plan.held = held + uint(min(total_of(kept), float(vacant)));
    reported_held[particle_tick.report] = particle_plan.held;
    particle_plan.extent = extent;
    particle_plan.vacant_within = extent * GROUP_SIZE - held;
    particle_plan.vacant = vacant;
    particle_plan.kept_bursts = ordered[CROWD_BURSTS];
    particle_plan.kept_streams = ordered[CROWD_STREAMS];
    particle_plan.levels = levels;

    particle_counters.taken = ordered[CROWD_BURSTS] + ordered[CROWD_STREAMS];
    particle_counters.victims = 0u;
    particle_counters.extent = 0u;
    particle_counters.blocks = dispatch_for(0u);
    particle_counters.thinned =
        min(particle_counters.thinned + uint(min(total_of(wanted - kept) + kills + 0.5, 1e9)),
            0x7FFFFFFFu);
}

void main() {
    bool leads = gl_LocalInvocationID.x == 0u;
    if (leads)
        find_happenings();
    clear_sample();
    barrier();

    block_span own = own_blocks(blocks_in_use.end);
    uint held = 0u;
    for (uint block = own.first; block < own.end; block++)
        held += count_bits(holds_of(block));
    // No happening is of the bursts' crowd, so its place carries the count of held slots.
    vec4 wanted = wanted_by_happenings();
    wanted[CROWD_BURSTS] = float(held);
    vec4 before = sum_before(wanted, wanted);
    held = uint(before[CROWD_BURSTS]);
    for (uint block = own.first; block < own.end; block++) {
        particle_vacancies[block] = block * GROUP_SIZE - held;
        held += count_bits(holds_of(block));
    }

    held = uint(wanted[CROWD_BURSTS]);
    wanted[CROWD_BURSTS] = float(particle_tick.burst_particles);
    wanted[CROWD_STREAMS] = float(particle_tick.stream_particles);
    sample_pool(total_of(wanted) > float(particle_tick.capacity - held) ? listed_slots : 0u);
    barrier();
    if (leads)
        plan_births(held, wanted);
}
