// For each bullet that scripts place. If it belongs to one of the volleys that the fire pass left,
// runs its turn of the loop as far as that bullet, and writes its seed.
#include "scripts/changes/volley_bodies.glsl"
#include "scripts/seeds.glsl"
#include "scripts/stack.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(volleys);
READS(scratch);
READS(script_registers);

void on_volley(MACHINE self, volley_record handed) {}

// The last that starts at or before this bullet, or else the first.
volley_record volley_at(uint bullet, uint count) {
    uint low = 0u;
    for (uint high = max(count, 1u) - 1u; low < high;) {
        uint middle = (low + high + 1u) / 2u;
        bool reached = fetch(volleys, middle).start.fired.bullets <= bullet;
        low = reached ? middle : low;
        high = reached ? high : middle - 1u;
    }
    return fetch(volleys, low);
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    bool has_stack = take_world();
    uint count = read(counters).volley_count;
    volley_record handed = volley_at(item, count);
    fired_before = handed.start.fired;
    uint bullet = item - fired_before.bullets;
    if (!has_stack || item >= read(counters).volleys.items || count == 0u ||
        bullet >= count_after(0u, handed.gain.fired.bullets, handed.turns))
        return;

    bullet_label name = load(label, handed.slot);
    take_body(handed.slot, name, fetch(script_registers, name.script).origin);
    if (CHANGING_MACHINE)
        unpack_body(slots_used + fired_before.bullets);
    machine_join_volley(self, handed, bullet);
    uint cell = 0u;
    do
        set_cell(self, cell, fetch(scratch, slots_used + fired_before.bullets + cell).xy);
    while (++cell < volley_cell_count(handed));
    scripts = script_pool();
    machine_run(self, 0u);
    if (m.divisions != 0u)
        atomicAdd(counters.divisions, m.divisions);
}
