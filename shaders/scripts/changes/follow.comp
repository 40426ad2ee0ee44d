// For each script record, after scripts have run. Works out where the path that it follows will
// have got to in the next tick, and writes that to its tie.
#define FULL_MACHINE true
#define CHANGING_MACHINE true

#include "bullets/counters.glsl"
#include "scripts/stack.glsl"
#include "scripts/surroundings.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(script_heads);
READS(script_registers);
UPDATES(script_ties);

void on_pass(MACHINE self, uint cell, uvec2 value) {}
void on_fire(MACHINE self, bullet_seed sown) {}
void on_volley(MACHINE self, volley_record handed) {}

void main() {
    uint script = gl_GlobalInvocationID.x;
    if (!take_world() || script >= read(counters).scripts.items)
        return;
    script_head head = fetch(script_heads, script);
    if (head.slot == NO_INDEX || !has(head.flags, SCRIPT_TIED) ||
        !has(load(script_ties, script).hold.anchor, TIE_FOLLOWS) ||
        (script >= thread_slots && !bullet_active(load(state, head.slot), m.world.now)))
        return;
    take_body(head.slot, load(label, head.slot), fetch(script_registers, script).origin);
    take_changing_body(head.flags);
    tie_path path = load(script_ties, script).path;
    uvec2 cells = fetch(programs, path.address).constant;
    for (uint kept = 0u; !wide_is_zero(cells); kept++, cells = without_lowest(cells))
        set_cell(self, lowest_cell(cells), script_ties[script].cells[kept % PATH_CELLS]);
    script_ties[script].hold.offset = machine_trace(self, path);
}
