// For each bullet that was set aside near a wall. Finds the first wall in its way, notes the touch,
// and then moves and marks it as the move pass would have, or removes it as `expire` would. Updates
// state, motion and walling.
//
// One that ends there makes its whole move, and hits nothing after that time. One that bounces has
// its move cut short at the wall, and gets its whole move back here in the next tick. Among regions
// this also runs before them, only to tell them how far each bullet gets.
#define WITH_HOLES WITH_SHAPES
#define WITH_ENEMIES WITH_SHAPES

#include "bullets/hits/advancing.glsl"
#include "bullets/steering/stopping.glsl"
#include "bullets/targets/targets.glsl"
#include "bullets/walls/cast.glsl"
#include "bullets/walls/touch.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(wall_meeting_run);
READS(course);
READS(combat);
READS(guise);
UPDATES(uvec4, state);
UPDATES(ivec4, motion);
RECASTS(ivec4, bullet_motion);
RECASTS(uvec4, bullet_state);
RECASTS(bullet_state, uvec4);
UPDATES(walling);

#ifndef IS_PLAIN
#define IS_PLAIN false
#endif

#define MOST_CASTS 4
#define RECAST_TOLERANCE 16

// A move that is cut short is cast again among moving walls, which may carry it into another wall
// or overtake it. If it finds no room it is crushed. A capsule that would end casts its nose too.
wall_meeting first_wall(bullet_motion path, sweep_shape hitbox, bool cuts) {
    wall_body body = wall_body(hitbox.half_size, max(hitbox.radius, LEAST_BODY));
    wall_meeting first = no_wall(path.move);
    shape_cast how = USUAL_CAST;
    ivec2 start = path.position;
    bool stirred = false, again;
    int casts = 0;
    do {
        wall_meeting met = cast_at_walls(start, cuts ? first.move : path.move, body, how, stirred);
        bool meets = met.wall != NO_INDEX;
        again = !IS_PLAIN &&
                (cuts ? meets && stirred && !met.buried : casts == 0 && hitbox.half_length != 0);
        if (cuts && meets) {
            met.time = casts == 0 ? met.time : first.time;
            how = shape_cast(met.wall, RECAST_TOLERANCE, false);
        }
        if (cuts ? meets : comes_first(met, first))
            first = met;
        start = cuts ? start : position_clamp(start + sweep_tip(hitbox));
        first.buried = first.buried || (again && casts == MOST_CASTS - 1);
    } while (again && ++casts < MOST_CASTS);
    first.time = first.buried ? 0 : first.time;
    return first;
}

uint after_a_bounce(uint rules) {
    uint left = (rules & WALLING_BOUNCES_LEFT) >> WALLING_BOUNCES_SHIFT;
    rules -= min(left, 1u) << WALLING_BOUNCES_SHIFT;
    return (left == 1u ? rules & ~WALLING_BOUNCES : rules) | WALLING_BOUNCED;
}

// Returns the place of the touch that it has noted, or NO_INDEX.
uint cast_bullet(uint item, out bool is_removed) {
    uint slot = selected_slot(item), place = given().packs != 0u ? item : slot;
    bullet_state life = as_bullet_state(load(state, slot));
    bullet_motion path = as_bullet_motion(load(motion, slot));
    uint rules = load(walling, slot & tick.walling_mask).flags;
    bool resumes = given().resumes != 0u && move_was_cut(life.flags, rules);
    ivec2 whole_move = course_move(fetch(course, resumes ? slot : 0u));
    path.move = resumes ? whole_move : path.move;

    bool is_laser = !IS_PLAIN && has(life.flags, BULLET_LASER), lasts = life.last_tick > tick.now;
    bool was_held = (rules & (WALLING_MET | WALLING_BOUNCED)) == WALLING_MET;
    bool bounces = lasts && has(rules, WALLING_BOUNCES);
    bool waits = has(rules, WALLING_TELLS) && (!was_held || has(rules, WALLING_UNTOLD));
    bool stays = bounces || (lasts && waits);
    uint cutoff = cutoff_of(life);
    int scale = IS_PLAIN ? GUISE_ONE : guise_scale(fetch(guise, slot));
    wall_meeting met =
        first_wall(path, hitbox_of(life.flags, scale, vector_unit(path.move)), stays || is_laser);
    uint time = uint(met.time + (1 << 13)) >> 14;
    bool meets = met.wall != NO_INDEX && time < cutoff && !(is_laser && path.move == ivec2(0)) &&
                 !has(fetch(combat, slot).flags, COMBAT_PICKUP);
    bool moves = IS_PLAIN || given().acts != 0u, acts = meets && moves;
    stays = stays && !met.buried;

    ivec2 cut = met.buried ? ivec2(0) : met.move;
    ivec2 move = acts && (stays || is_laser) ? cut : path.move;
    ivec2 to = moves ? position_clamp(path.position + move) : path.position;
    motion[slot] = ivec4(to, move);
    keep_facing(slot, path.move, move, false);
    if (!IS_PLAIN) // again: Intel's GPUs have no registers to keep it through more casts
        life = as_bullet_state(load(state, slot));
    if (acts && !stays)
        life = bullet_state(life.flags & ~BULLET_CUT_SHORT | BULLET_WALLED, life.first_tick,
                            tick.now, is_laser ? NEVER : time);
    uint channel = channel_after(life, path.position, to, move, given().removes);
    is_removed = channel == 1u;
    life.flags &= is_removed ? ~BULLET_ALIVE : ~0u;
    if ((acts && !stays) || is_removed)
        state[slot] = as_uvec4(life);
    if (moves && channel == 0u)
        mark(slot, 0u);
    bool touches = acts && (bounces || !was_held);
    if (touches) {
        ivec2 gone = stays || is_laser ? cut : vector_scale(path.move, met.time, UNIT_BITS);
        note_touch(place, slot, met, time | (stays && bounces ? TOUCH_BOUNCES : 0u),
                   bullet_motion(path.position + gone, path.move));
    }

    rules = moves ? rules & WALLING_RULES : rules;
    if (acts)
        rules = (stays && bounces ? after_a_bounce(rules) : rules) | WALLING_MET |
                (met.normal & WALLING_NORMAL);
    else if (meets)
        rules |= WALLING_NEARS;
    if (tick.walling_mask != 0u)
        walling[slot].flags = rules;
    if (meets && !moves)
        walling[slot].time = time;
    return touches ? place : NO_INDEX;
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item == 0u)
        wall_counters.casts = selected_count(0u);
    bool is_removed = false;
    uint place = is_selected(item) ? cast_bullet(item, is_removed) : NO_INDEX;
    finish_casts(place, is_removed);
}
