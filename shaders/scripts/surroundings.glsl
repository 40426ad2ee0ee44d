// Shows the interpreter its program, its body and the world.
#include "bullets/targets/quarry.glsl"
#include "bullets/tick.glsl"
#include "shared/machine/machine.h"

READS(programs);
READS(families);
READS(family_settings);
READS(tree_nodes);
READS(targets);
READS(guise);
READS(script_ties);
READS(script_anchors);
READS(family_anchors);
UPDATES(label);
UPDATES(motion);
UPDATES(course);
UPDATES(state);

uint body_slot, body_script, body_family;
uint thread_slots, thread_steps, slots_used, room, script_capacity;

bool take_stack();

// Returns whether this invocation has a stack.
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

tie_hold birth_hold(MACHINE self) {
    return fetch(script_ties, body_script).birth;
}

tie_hold emitter_hold(MACHINE self) {
    return hold_on_emitter(m.body.origin.family, body_family, ivec2(0));
}

anchor_record anchor_of(MACHINE self, tie_hold hold) {
    uint index = hold.anchor & TIE_INDEX;
    return has(hold.anchor, TIE_TO_PARENT) ? fetch(script_anchors, index)
                                           : fetch(family_anchors, index);
}

// Of enemies in one place, that of the first in the tree.
ivec2 move_of(quarry found, bool friendly) {
    if (found.which == NO_INDEX)
        return ivec2(0);
    if (!friendly)
        return fetch_item(tick, 0, aims, found.which).zw;
    uint leaf = found.which << max(findMSB(tick.enemy_count) - findMSB(found.which), 0);
    uint target = fetch(tree_nodes, leaf < tick.enemy_count ? 2u * leaf : leaf);
    target_record enemy = fetch(targets, target);
    return enemy.to - enemy.from;
}

// Returns false if the script has outlived the record of its family.
bool take_body(uint slot, bullet_label name, script_origin origin) {
    bool is_thread = !SIMPLE_MACHINE && slot < thread_slots,
         friendly = has(origin.look, BULLET_FRIENDLY);
    body_slot = slot;
    body_script = name.script;
    m.body.id = is_thread ? name.id : bullet_id(name);
    m.body.position = load(motion, slot).position;
    m.body.heading = load(course, slot);
    m.body.origin = origin;
    quarry found =
        SIMPLE_MACHINE ? quarry(ivec2(0), NO_INDEX) : nearest_quarry(m.body.position, friendly);
    m.body.aim = vector_angle(found.offset);
    if (!FULL_MACHINE)
        return true;

    body_family = origin.family & tick.family_mask;
    family_record kin = fetch(families, body_family);
    m.body.age = m.world.now - (is_thread ? kin.first_tick : load(state, slot).first_tick);
    m.body.target = m.body.position + found.offset;
    m.body.target_move = RARE_OPCODES ? move_of(found, friendly) : ivec2(0);
    m.body.emitter_position = kin.position;
    m.body.has_target = found.which != NO_INDEX;
    return !has(origin.family, FAMILY_RECORDED) || origin.family == kin.number;
}

// After take_body, for the machine that can change it. `flags` are its script's.
void take_changing_body(uint flags) {
    m.body.hold = !SIMPLE_MACHINE && has(flags, SCRIPT_TIED) ? fetch(script_ties, body_script).hold
                                                             : no_hold();
    m.body.anchor = tie_origin(m.body.hold, m.body.position);
    m.body.guise = body_slot < thread_slots ? no_guise() : fetch(guise, body_slot);
    m.body.look = load(state, body_slot).flags & (BULLET_STYLE_MASK | BULLET_COLOUR_MASK);
}

// The passes that save changes include changes/saving.glsl for these.
void save_body();
#ifndef SAVES_CHANGES
void save_body() {}
void on_ease(MACHINE self, uint quantity, script_ramp ease) {}
void on_follow(MACHINE self, tie_path path, uvec2 cells) {}
#endif
