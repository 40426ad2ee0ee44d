// For each bullet that has just been cast and moved. Casts a capsule from its centre toward both
// its ends, and writes to walling how much to take off each, so that neither reaches into a wall.
#include "bullets/facing.glsl"
#include "bullets/targets/targets.glsl"
#include "bullets/walls/cast.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
UPDATES(walling);

// One that travels along its axis can only reach further with its nose at the end of the move, and
// with its tail at the start. An attached one may point any way.
uint hidden_length(bullet_motion path, uint cutoff, sweep_shape hitbox, int casts) {
    wall_body body = wall_body(hitbox.half_size, max(hitbox.radius, LEAST_BODY));
    ivec2 start = path.position - path.move, tip = sweep_tip(hitbox);
    ivec2 end = point_along(start, path.position, int(min(cutoff, uint(SWEEP_END))));
    int time = UNIT_ONE;
    do {
        bool stirred = false;
        wall_meeting met = cast_at_walls(position_clamp(casts % 2 == 0 ? end : start),
                                         casts == 2 || casts == 3 ? tip : -tip, body,
                                         shape_cast(NO_INDEX, 0, true), stirred);
        time = min(time, met.time);
    } while (--casts > 0);
    return uint(hitbox.half_length - mul_shift(hitbox.half_length, time, UNIT_BITS));
}

void main() {
    if (!is_selected(gl_GlobalInvocationID.x))
        return;
    uint slot = selected_slot(gl_GlobalInvocationID.x);
    bullet_state life = fetch(state, slot);
    bullet_walling own = load(walling, slot);
    if (has(life.flags, BULLET_LASER))
        return;
    bullet_motion path = fetch(motion, slot);
    bullet_guise looks = fetch(guise, slot);
    sweep_shape hitbox = hitbox_of(life.flags, guise_scale(looks), axis_at(slot, path, looks));
    uint hidden = 0u;
    if (hitbox.half_length != 0 && !has(own.flags, WALLING_PASSES))
        hidden = hidden_length(path, cutoff_of(life), hitbox, guise_is_attached(looks) ? 4 : 2);
    uint flags = own.flags | ((hidden | own.hidden) != 0u ? WALLING_SHORTENED : 0u);
    walling[slot] = bullet_walling(flags, own.time, hidden, own.hidden);
}
