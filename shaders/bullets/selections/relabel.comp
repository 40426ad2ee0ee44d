// For each chosen bullet. Cancels it, or changes what it is: side, look, tag, damage and rules.
#include "bullets/selections/changing.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(state);
UPDATES(label);
UPDATES(combat);
UPDATES(former_guises);

void main() {
    bullet_change asked = change;
    if (!is_selected(gl_GlobalInvocationID.x))
        return;
    uint slot = selected_slot(gl_GlobalInvocationID.x);
    bullet_state life = load(state, slot);
    if (is_spared(slot, life))
        return;
    bool is_laser = has(life.flags, BULLET_LASER);
    uint combat_flags = load(combat, slot).flags;
    bool is_pickup = has(combat_flags, COMBAT_PICKUP);
    asked.rules.flags |= combat_flags & OUTFIT_MASK;
    if (has(asked.flags, CHANGE_CANCELS) || (is_laser && has(asked.flags, CHANGE_TO_PICKUPS)))
        state[slot].last_tick = ENDED_CANCELLED;
    bool switches = has(asked.flags, CHANGE_SIDE) && !is_laser && !is_pickup;
    uint flags =
        ((life.flags & ~asked.flag_mask) | asked.set_flags) ^ (switches ? BULLET_FRIENDLY : 0u);
    if (flags != life.flags)
        state[slot].flags = flags;
    // Until something pierces there is nowhere to note a change, so one that starts to counts too.
    uint teams = load(combat, slot).teams;
    bool has_new_foes = (has(asked.flags, CHANGE_COMBAT) ? asked.rules.teams : teams) != teams ||
                        (switches && teams == 0u) || has(flags & ~life.flags, BULLET_PIERCING);
    if ((has_new_foes || bullet_style(flags ^ life.flags) != 0u) && is_allocated(former_guises))
        former_guises[slot].style =
            has_new_foes ? newcomer_noted(tick.now + 1u)
                         : style_noted(life.flags, load(former_guises, slot), tick.now + 1u);
    if (asked.label_mask != 0u)
        label[slot].tag_and_damage =
            (load(label, slot).tag_and_damage & ~asked.label_mask) | asked.set_label;
    if (has(asked.flags, CHANGE_COMBAT) && !is_pickup)
        combat[slot] = asked.rules;
}
