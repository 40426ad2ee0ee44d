// For each chosen bullet. Makes a pickup of it, with its velocity, and ends its script.
#include "bullets/tick.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(state);
READS(label);
UPDATES(combat);
WRITES(script_heads);
WRITES(pace);
WRITES_FIELDS(bullet_fields);

void main() {
    if (!is_selected(gl_GlobalInvocationID.x))
        return;
    uint slot = selected_slot(gl_GlobalInvocationID.x);
    bullet_state life = load(state, slot);
    if (has(life.flags, BULLET_LASER) || life.last_tick == ENDED_CANCELLED)
        return;
    if (has(life.flags, BULLET_SCRIPTED))
        script_heads[fetch(label, slot).script] = script_head(slot, NEVER, 0u, 0u);
    bullet_fields fields = no_fields();
    fields.combat.flags = COMBAT_PICKUP | (load(combat, slot).flags & COMBAT_REPORTS_END);
    store_fields(slot, fields);
    if (is_allocated(pace))
        pace[slot].slowing = 0u;
    uint kept = BULLET_STYLE_MASK | BULLET_COLOUR_MASK | BULLET_ALIVE | BULLET_SCRIPTED;
    state[slot] = bullet_state((life.flags & kept) | BULLET_HARMLESS,
                               min(life.first_tick, tick.now + 2u), NEVER, life.regions);
}
