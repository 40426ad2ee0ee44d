// Adds to a target's totals.
WRITES(totals);

void add_hit(uint target, bullet_label name) {
    uint damage = damage_of(name.tag_and_damage);
    atomicAdd(totals[target].count, 1u);
    if (atomicAdd(totals[target].damage_low, damage) > ~damage)
        atomicAdd(totals[target].damage_high, 1u);
}
