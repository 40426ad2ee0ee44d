// Reads the sparks and the events. Each has `lanes` invocations, which take turns through the
// particles of its effect. What the effect emits later is placed now, and waits in its slot.
// The particles of a few orders are placed here too, by the invocations that come first.
#include "particles/births/bearing.glsl"
#include "particles/births/happenings.glsl"
#include "particles/births/ordering.glsl"
#include "particles/births/slots.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITES(particle_counters);

const uint MOST_BIRTHS = 512u; // of one invocation

birth_order order_for(happening what, uint emit, uint count, float start) {
    particle_source source = fetch(particle_sources, emit);
    bool trails = (what.effect & EFFECT_TRAILS) != 0u;
    birth_order order;
    order.position = what.position - (trails ? what.move : vec2(0.0));
    order.move = what.move;
    order.turns = turns_of(what.move);
    order.turn_gain = order.heading_gain = 0.0;
    order.heading = source.turn_rate * start + source.sway * heading(source.sway_rate * start).y;
    order.tint = vec4(what.colour, (source.flags & SOURCE_TAKES_TINT) != 0u);
    order.scale = what.scale;
    order.seed = hash_mix(what.seed + 2u, emit - effect_first(what.effect));
    order.count = count;
    order.source = emit;
    order.anchor = NO_ANCHOR;
    return order;
}

// To where the particle before it was born. That of a trail lies along the move.
vec2 way_back(birth_order order, uint index, float between, bool trails) {
    particle_source source = fetch(particle_sources, order.source);
    uint seed = 0u;
    float count = float(order.count);
    vec2 here =
        spot_on_shape(source, turn_in_burst(float(index), count, order.seed), order.heading, seed)
            .place;
    vec2 there = spot_on_shape(source, turn_in_burst(float(index) - 1.0, count, order.seed),
                               order.heading, seed)
                     .place;
    return trails ? -order.move * between : times(there - here, heading(order.turns) * order.scale);
}

void bear(happening what, uint emit, portion asked, uint index, uint count, uint slot) {
    birth_plan plan = read(particle_plan);
    bool trails = (what.effect & EFFECT_TRAILS) != 0u, is_spark = crowd_of(what) == CROWD_SPARKS;
    float between = asked.between * asked.count / float(count);
    float ticks = asked.first + between * float(index);
    ticks = trails ? fract(ticks) : ticks;
    birth_order order = order_for(what, emit, count, what.age * float(trails) + ticks);
    newborn born = newborn_of(order, index, trails ? ticks : 0.0);
    born.lateness = fract(ticks);
    born.colour *= is_spark ? plan.spark_light : 1.0;
    if (born.in_ribbon)
        born.extra.bond = packHalf2x16(way_back(order, index, between, trails));
    place_newborn(slot, born, trails ? 0u : fetch(particle_sources, emit).start + uint(ticks),
                  crowd_of(what),
                  is_spark ? plan.levels[CROWD_SPARKS] : plan.levels[CROWD_OFFSPRING], what.scale);
}

void bear_offspring(uint item) {
    birth_plan plan = read(particle_plan);
    if (item >= plan.offspring.items - particle_tick.joining)
        return;
    happening_list all =
        happening_list(plan.sparks, plan.first_event, plan.spark_weight, plan.event_weight);
    happening what = happening_at(all, item / plan.lanes);
    float share = crowd_of(what) == CROWD_SPARKS
                      ? plan.spark_share / weight_of(plan.levels[CROWD_SPARKS])
                      : 1.0 / weight_of(plan.levels[CROWD_OFFSPRING]);
    uint room = plan.vacant + particle_counters.victims;

    uint next_emit = effect_first(what.effect), index = item % plan.lanes;
    uint count = 0u, births = 0u;
    portion asked = portion(0.0, 0.0, 0.0);
    do {
        while (index >= count && next_emit < effect_end(what.effect)) {
            index -= count;
            asked = portion_of(what, next_emit++);
            float rounding =
                0.999 * share_in(hash_mix(what.seed + 3u, next_emit - effect_first(what.effect))) +
                0.0005;
            count = uint(
                min(asked.count * what.weight * share + rounding, float(particle_tick.capacity)));
        }
        uint birth = room;
        if (index < count)
            birth = atomicAdd(particle_counters.taken, 1u);
        if (birth >= room)
            break;
        bear(what, next_emit - 1u, asked, index, count, slot_for(birth));
        index += plan.lanes;
    } while ((index < count || next_emit < effect_end(what.effect)) && ++births < MOST_BIRTHS);
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item < particle_tick.joining)
        bear_ordered(item);
    else
        bear_offspring(item - particle_tick.joining);
}
