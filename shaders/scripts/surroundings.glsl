// Shows the interpreter its program, its body and the world.
#include "bullets/targets/quarry.glsl"
#include "scripts/stack.glsl"
#include "shared/machine/machine.h"

READS(programs);
READS(families);
READS(family_settings);
READS(tree_nodes);
READS(targets);
UPDATES(label);
UPDATES(motion);
UPDATES(course);
UPDATES(state);

uint body_slot, body_script, body_family;
uint thread_slots, thread_steps, slots_used, room, script_capacity;

// First of all, since in a branch llvmpipe loads a uniform for each lane. Returns whether this
// invocation has a stack.
bool take_world() {
    m.world = machine_world(tick.now, tick.rand_is_fixed != 0u, tick.seed, tick.rand, tick.field,
                            tick.field_box.xy);
    thread_slots = tick.thread_slots;
    thread_steps = tick.thread_steps;
    slots_used = tick.used;
    room = tick.room;
    script_capacity = tick.script_capacity;
    return take_stack();
}

program_row row_at(MACHINE self, uint address) {
    return fetch(programs, min(address, uint(PROGRAM_CAPACITY))); // a snapshot may be forged
}

uvec2 setting_at(MACHINE self, uint setting) {
    return fetch(family_settings, body_family * FAMILY_SETTINGS + setting % FAMILY_SETTINGS);
}

// Of enemies in one place, that of the first in the tree.
ivec2 move_of(quarry found, bool friendly) {
    if (found.which == NO_INDEX)
        return ivec2(0);
    if (!friendly)
        return fetch_item(tick, 0, aims, found.which).zw;
    uint leaf = found.which << max(findMSB(tick.enemy_count) - findMSB(found.which), 0);
    target_record enemy =
        fetch(targets, fetch(tree_nodes, leaf < tick.enemy_count ? 2u * leaf : leaf));
    return enemy.to - enemy.from;
}

// Returns false if the script has outlived the record of its family.
bool take_body(uint slot, bullet_label name, script_origin origin) {
    bool is_thread = slot < thread_slots, friendly = has(origin.look, BULLET_FRIENDLY);
    body_slot = slot;
    body_script = name.script;
    m.body.id = is_thread ? name.id : bullet_id(name);
    m.body.position = load(motion, slot).position;
    m.body.heading = load(course, slot);
    m.body.origin = origin;
    quarry found = nearest_quarry(m.body.position, friendly);
    m.body.aim = vector_angle(found.offset);
    if (!FULL_MACHINE)
        return true;

    body_family = origin.family & tick.family_mask;
    family_record kin = fetch(families, body_family);
    m.body.age = m.world.now - (is_thread ? kin.first_tick : load(state, slot).first_tick);
    m.body.target = m.body.position + found.offset;
    m.body.target_move = move_of(found, friendly);
    m.body.emitter_position = kin.position;
    return !has(origin.family, FAMILY_RECORDED) || origin.family == kin.number;
}
