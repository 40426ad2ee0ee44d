// Saves what a script has done to its body (shared/machine/changes.h). A script that fires is run
// twice, so the hooks write only what no run reads.
#include "bullets/steering/stopping.glsl"
#include "scripts/surroundings.glsl"

WRITES(uvec4, script_ramps);
RECASTS(script_ramp, uvec4);
WRITES(script_eases);
WRITES(script_ties);
RECASTS(thread_changes, bullet_motion);

void on_ease(MACHINE self, uint quantity, script_ramp ease) {
    if (quantity < RAMPS)
        script_ramps[body_script * RAMPS + quantity] = as_uvec4(ease);
    else
        script_eases[ease_row(body_script, quantity)] = ease;
}

void on_follow(MACHINE self, tie_path path, uvec2 cells) {
    script_ties[body_script].path = path;
    uint kept = 0u;
    do {
        script_ties[body_script].cells[kept] = cell_at(self, m.frame + lowest_cell(cells));
        cells = without_lowest(cells);
    } while (!wide_is_zero(cells) && ++kept < PATH_CELLS);
}

void save_body() {
    bool is_thread = !SIMPLE_MACHINE && body_slot < thread_slots;
    bullet_motion before = load(motion, body_slot);
    bullet_motion path =
        bullet_motion(saved_position(self, before.position), course_move(m.body.heading));
    uint flags = load(state, body_slot).flags;
    if (!is_thread)
        keep_facing(body_slot, before.move, path.move, course_is_forward(load(course, body_slot)));
    course[body_slot] = m.body.heading;
    if (SIMPLE_MACHINE) { // it changes only that
        motion[body_slot].move = path.move;
        return;
    }
    motion[body_slot] = is_thread ? as_bullet_motion(changes_of_thread(self)) : path;
    state[body_slot].flags = (flags & ~(BULLET_STYLE_MASK | BULLET_COLOUR_MASK)) | m.body.look;
    if (has(m.flags, SCRIPT_TIED))
        script_ties[body_script].hold = saved_hold(self);
}
