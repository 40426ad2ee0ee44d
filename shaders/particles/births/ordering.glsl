// Reads particle_orders. Places one of the particles that the plan keeps for each invocation.
#include "particles/births/bearing.glsl"
#include "particles/births/slots.glsl"

READS(particle_orders);
READS(particle_counters);
WRITES(ribbon_tails);

// The births of one crowd, and the ordered particles that they are evenly picked from.
struct picking {
    uint first_birth, births;
    uint first_item, items;
};

uint item_of(picking from, uint birth) {
    uint nth = birth - from.first_birth;
    uint picked = uint((float(nth) + 0.5) * (float(from.items) / float(from.births)));
    return from.first_item + (from.births == from.items ? nth : min(picked, from.items - 1u));
}

// The first whose item is this one or a later one.
uint birth_of(picking from, uint item) {
    uint nth = item - from.first_item;
    uint picked =
        uint(ceil(float(nth) * (float(from.births) / float(from.items)) - 0.5) + 1.0) - 1u;
    return from.first_birth + (from.births == from.items ? nth : picked);
}

birth_order order_of(uint item) {
    uint low = 0u, high = particle_tick.orders;
    do {
        uint middle = (low + high) / 2u;
        bool beyond = fetch(particle_orders, middle).earlier <= item;
        low = beyond ? middle : low;
        high = beyond ? high : middle;
    } while (high - low > 1u);
    return fetch(particle_orders, low);
}

// The first birth of a stream's order both reads its tail and moves it to the order's last.
uint ribbon_bond(birth_order order, picking from, uint birth, uint room) {
    bool is_first = birth == birth_of(from, order.earlier);
    uint last = min(birth_of(from, order.earlier + order.count), room) - 1u;
    uint other = slot_for(is_first ? max(last, birth) : max(birth, 1u) - 1u);
    if (!is_first || order.crowd != CROWD_STREAMS || order.anchor == NO_ANCHOR)
        return is_first ? 0u : other | BOND_SAME_TICK;
    uint tail = order.anchor * RIBBONS_OF_ANCHOR + fetch(particle_sources, order.source).ribbon;
    return atomicExchange(ribbon_tails[tail], other) | BOND_EARLIER_TICK;
}

void bear_ordered(uint birth) {
    birth_plan plan = read(particle_plan);
    uint room =
        min(plan.kept_bursts + plan.kept_streams, plan.vacant + read(particle_counters).victims);
    if (birth >= room)
        return;
    // If thinning freed fewer slots than the plan expected, the thinner crowd makes do with fewer.
    bool bursts_yield = plan.levels[CROWD_BURSTS] > plan.levels[CROWD_STREAMS];
    uint bursts = bursts_yield ? room - min(plan.kept_streams, room) : min(plan.kept_bursts, room);
    bool in_burst = birth < bursts;
    picking from = picking(0u, bursts, 0u, particle_tick.burst_particles);
    if (!in_burst)
        from = picking(bursts, room - bursts, from.items, particle_tick.stream_particles);
    uint item = item_of(from, birth);
    birth_order order = order_of(item);
    uint index = item - order.earlier;
    newborn born = newborn_of(order, index, order.first_share + order.share_step * float(index));
    if (born.in_ribbon)
        born.extra.bond = ribbon_bond(order, from, birth, room);
    uint level = order.level + (in_burst ? plan.levels[CROWD_BURSTS] : plan.levels[CROWD_STREAMS]);
    float shortfall = float(in_burst ? plan.kept_bursts : plan.kept_streams) / float(from.births);
    level += uint(LEVEL_STEPS * log2(shortfall) + 0.5);
    place_newborn(slot_for(birth), born, 0u, order.crowd, level, order.scale);
}
