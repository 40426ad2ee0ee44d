// For each script that has just run. Gives its bullet the guise that it has set, which the
// interpreter leaves as eases that are already over, and notes there whether it is attached.
#include "gpu/selected.glsl"
#include "scripts/changes/guises.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(label);
READS(script_ties);
UPDATES(script_heads);

void main() {
    // The selection has a row of groups for each part of the interpreter's stacks.
    if (gl_WorkGroupID.y != 0u || !is_selected(gl_GlobalInvocationID.x))
        return;
    uint slot = selected_slot(gl_GlobalInvocationID.x);
    if (slot < tick.thread_slots)
        return;
    uint script = fetch(label, slot).script;
    script_head head = load(script_heads, script);
    bullet_guise own = guise_at(slot);
    if (has(head.flags, EASING_GUISE) &&
        as_former_guise(load(former_guises, slot)).tick != tick.now)
        note_former_guise(slot, own, tick.now);
    bool is_attached =
        has(head.flags, SCRIPT_TIED) && has(fetch(script_ties, script).hold.anchor, TIE_ATTACHED);
    if (has(head.flags, EASING_GUISE) || is_attached != guise_is_attached(own))
        script_heads[script].flags = apply_guise_eases(script, head, load(state, slot),
                                                       guise_attached(own, is_attached), tick.now);
}
