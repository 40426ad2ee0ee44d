// For each woken script that fires. Runs it again, writes its bullets' seeds and its volleys, and
// saves it.
#include "gpu/tallied.glsl"
#include "scripts/cells.glsl"
#include "scripts/changes/volley_bodies.glsl"
#include "scripts/seeds.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITES(volleys);
WRITES(scratch);
RECASTS(uvec4, fire_counts);

// Only those that start within the room are counted: this pass may not run for the others.
void on_volley(MACHINE self, volley_record handed) {
    fire_counts ranks = ranks_after(handed.start.fired);
    if (ranks.bullets >= room || ranks.volleys >= tick.volley_capacity)
        return;
    handed.start.fired = ranks;
    handed.slot = body_slot;
    volleys[ranks.volleys] = handed;
    atomicMax(counters.volley_count, ranks.volleys + 1u);
    uint first = slots_used + ranks.bullets, cell = 0u;
    uint rows = max(volley_cell_count(handed), CHANGING_MACHINE ? VOLLEY_BODY_CELLS : 0u);
    do
        scratch[first + cell] =
            uvec4(cell_at(self, m.frame + cell), CHANGING_MACHINE ? packed_body(cell) : uvec2(0u));
    while (++cell < rows);
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!take_world() || !is_selected(item) || weights_of(item).x == 0u)
        return;
    fired_before = as_fire_counts(weights_before(item));
    scripts = script_pool();
    resume(selected_slot(item));
    suspend();
}
