// Adds to a target's totals (shared/counters.h).
WRITES(uvec4, totals);

void add_hit(uint target, uvec4 name) {
    uint damage = name.w >> 16;
    atomicAdd(totals[target].x, 1u);
    if (atomicAdd(totals[target].y, damage) > ~damage)
        atomicAdd(totals[target].z, 1u);
}
