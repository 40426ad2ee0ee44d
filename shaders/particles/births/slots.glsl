// Finds each of a tick's births a slot: first the free ones, from the lowest, and then those that
// thinning has freed. particle_holds stays as the plan saw it until list.comp.
#include "particles/holds.glsl"
#include "shared/births.h"

READS(particle_plan);
READS(particle_vacancies);
READS(particle_list);

// For the birth that has `earlier` before it, which must be fewer than there are slots to give.
uint slot_for(uint earlier) {
    birth_plan plan = read(particle_plan);
    if (earlier >= plan.vacant)
        return fetch(particle_list, earlier - plan.vacant);
    if (earlier >= plan.vacant_within)
        return plan.extent * GROUP_SIZE + earlier - plan.vacant_within;
    uint low = 0u, high = plan.extent;
    do {
        uint middle = (low + high) / 2u;
        bool beyond = fetch(particle_vacancies, middle) <= earlier;
        low = beyond ? middle : low;
        high = beyond ? high : middle;
    } while (high - low > 1u);
    return low * GROUP_SIZE + find_clear(holds_of(low), earlier - fetch(particle_vacancies, low));
}
