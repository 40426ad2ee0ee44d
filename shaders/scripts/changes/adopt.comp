// For each bullet that scripts place, before it hatches. If it may attach, reads its seed and
// writes in its tie who fired it and from where. A shooter that it may hang on keeps its script's
// record.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "shared/tie.h"

layout(local_size_x = GROUP_SIZE) in;

READS(label);
READS(state);
READS(programs);
READS(free_scripts);
READS(script_registers);
WRITES(script_heads);
WRITES(script_ties);
RECASTS(bullet_label, seed_source);
RECASTS(bullet_state, seed_guise);
RECASTS(program_row, shot_kind);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item >= read(counters).children.items)
        return;
    seed_source source = as_seed_source(fetch(label, tick.used + item));
    shot_kind kind = as_shot_kind(fetch(programs, source.shot + SHOT_KIND));
    uint script = pool_record(script_pool(), reads_free_scripts, source.script_rank);
    if (!has(kind.rules, SHOT_MAY_ATTACH) || script >= tick.script_capacity)
        return;
    ivec2 offset = as_seed_guise(fetch(state, tick.used + item)).offset;
    uint family = fetch(script_registers, source.parent).origin.family;
    uvec2 id = fetch(label, script_heads[source.parent].slot).id;
    bool is_emitters = source.parent < tick.thread_slots;
    script_ties[script].birth = is_emitters
                                    ? hold_on_emitter(family, family & tick.family_mask, offset)
                                    : hold_on_parent(source.parent, id, offset);
    if (!is_emitters && has(kind.rules, SHOT_HOLDS_SHOOTER))
        atomicOr(script_heads[source.parent].flags, SCRIPT_ANCHORS);
}
