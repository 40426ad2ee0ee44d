// For each chosen bullet but pickups. Starts a script in it, in place of any that it has. When the
// records run out, the youngest bullets go without.
#include "bullets/counters.glsl"
#include "bullets/selections/paced.glsl"
#include "bullets/tick.glsl"
#include "gpu/selected.glsl"
#include "gpu/tallied.glsl"
#include "shared/tie.h"

layout(local_size_x = GROUP_SIZE) in;

CONSTANTS(adopter);
UPDATES(state);
UPDATES(label);
UPDATES(walling);
UPDATES(guise);
WRITES(motion);
READS(course);
READS(combat);
READS(pace);
READS(traits);
READS(lasers);
READS(free_scripts);
WRITES(script_heads);
WRITES(script_registers);
WRITES(script_cells);
WRITES(script_ties);

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item))
        return;
    uint slot = selected_slot(item);
    bullet_state life = load(state, slot);
    bool had_script = has(life.flags, BULLET_SCRIPTED);
    uint script = had_script
                      ? load(label, slot).script
                      : pool_record(script_pool(), reads_free_scripts, weights_before(item).x);
    if (has(fetch(combat, slot).flags, COMBAT_PICKUP) || script >= tick.script_capacity)
        return;

    script_origin origin = adopter.origin;
    script_heads[script] =
        script_head(slot, max(life.first_tick, tick.now + 1u), 0u, adopter.address);
    script_registers[script] = script_values(shot_sequence(uvec2(0u), 0u, 0u), origin);
    script_cells[script * SHALLOW_CELLS] = uvec2(0u);
    state[slot].flags = life.flags | BULLET_SCRIPTED;
    label[slot].script = script;
    if (had_script) // whose eases or path may have made its move
        motion[slot].move = paced_move(course_move(fetch(course, slot)), fetch(pace, slot).slowing);
    else
        atomicAdd(counters.taken_scripts, 1u);

    if (is_allocated(script_ties))
        script_ties[script].birth =
            hold_on_emitter(origin.family, origin.family & tick.family_mask,
                            point_gap(adopter.emitter_position, motion[slot].position));
    if (is_allocated(walling))
        walling[slot].flags = (load(walling, slot).flags & ~WALLING_TELLS) | adopter.walling;
    bullet_guise own = load(guise, slot);
    uint laser = traits_unpack(fetch(traits, slot)).extra;
    if (is_allocated(guise) && has(life.flags, BULLET_LASER) && own.laser_width == 0)
        guise[slot] = guise_with_laser(own, fetch(lasers, laser).shape);
}
