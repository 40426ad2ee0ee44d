// For a bullet near a region, before the move. Applies the regions that its coming move enters, in
// order. Reads label and targets; updates state, motion and course; adds to totals.
#include "bullets/areas.glsl"
#include "bullets/ramp_shifts.glsl"
#include "bullets/sparks.glsl"
#include "bullets/targets.glsl"
#include "shared/laser.h"

READS(label);
READS(traits);
UPDATES(state);
UPDATES(motion);
UPDATES(course);
WRITES(uvec4, totals);
WRITES(uvec4, lasers);

uvec4 life, path, heading;

// Whether its move, as that now stands, hits a player or an enemy before this time.
bool hits_before(uint slot, uvec4 name, int time);

bool accepts(uvec4 region, uint tag) {
    uint sides = has(life.x, BULLET_FRIENDLY) ? tick.friendly_regions : tick.hostile_regions;
    return has(sides & ~life.w, 1u << (region.x >> REGION_SLOT_SHIFT)) &&
           (region.y == 0u || region.y == tag) &&
           (region.z == 0u || region.z == bullet_style(life.x)) &&
           !is_nearer(bullet_move(path), ivec2(region.w, 0));
}

ivec2 mirrored(ivec2 vector, ivec2 normal) {
    return vector - 2 * vector_scale(normal, vector_along(vector, normal), UNIT_BITS);
}

// A bullet that is already leaving keeps its course.
void turn_back(ivec2 normal) {
    if (vector_along(bullet_move(path), normal) >= 0)
        return;
    heading.x = 2u * vector_angle(normal) + TURN_HALF - heading.x;
    heading.zw = uvec2(drift_add(uvec4(0u), mirrored(ivec2(heading.zw), normal)));
    path.zw = uvec2(mirrored(bullet_move(path), normal));
}

void slow_down() {
    bool was_slow = life.x >> BULLET_SLOW_SHIFT != 0u;
    path.zw = was_slow ? path.zw : uvec2(bullet_move(path) / 2);
    life.x = bitfieldInsert(life.x | BULLET_STEERED, SLOW_TICKS, BULLET_SLOW_SHIFT,
                            32 - BULLET_SLOW_SHIFT);
}

bool takes(uint kind) {
    return (kind & REGION_EFFECT_MASK) == REGION_DESTROY ||
           (kind & REGION_EFFECT_MASK) == REGION_SCORE;
}

void apply(uint kind, ivec2 normal) {
    uint effect = kind & REGION_EFFECT_MASK;
    life.w |= 1u << (kind >> REGION_SLOT_SHIFT);
    if (takes(kind))
        life.z = effect == REGION_DESTROY ? ENDED_CANCELLED : ENDED_QUIETLY;
    if (effect == REGION_SLOW)
        slow_down();
    if (effect == REGION_REFLECT)
        turn_back(normal);
    if (has(kind, REGION_SWITCHES) && !has(life.x, BULLET_LASER))
        life.x ^= BULLET_FRIENDLY;
}

// A region that would take the bullet only after a hit waits until the others have had their turns,
// since they may change the move. If the hit still comes first, the region has nothing left to
// take, unless the bullet pierces.
void meet_regions(uint slot) {
    life = load(state, slot);
    path = load(motion, slot);
    heading = load(course, slot);
    uvec4 name = fetch(label, slot), first_heading = heading;
    sweep_shape hitbox = hitbox_of(life.x, bullet_axis(path, heading, name));

    // A reflection can send the move in any direction before a later region sees it.
    ivec2 span = abs(bullet_move(path));
    uint turns = areas_near(AREA_REGIONS, box_widened(ivec4(path.xyxy), span + span.yx)).y;
    if (turns == 0u)
        return;
    uint waiting = 0u, cutoff = NEVER;
    bool second_round = false;
    do {
        uint turn = uint(findLSB(turns));
        target_record region = target_at(TARGET_REGIONS + turn);
        ivec2 from = bullet_position(path) - region.from;
        ivec2 to = bullet_position(path) + bullet_move(path) - region.to;
        int time = sweep_contact(sum_with(hitbox, region), from, to);
        bool meets = time != SWEEP_MISS && accepts(region.detail, name.w & 0xFFFFu);
        bool is_late =
            meets && takes(region.detail.x) && time != 0 && hits_before(slot, name, time);
        bool cuts = is_late && second_round && has(life.x, BULLET_PIERCING);
        if (meets && (!is_late || cuts) && cutoff == NEVER) {
            apply(region.detail.x, target_normal(region.half_size, point_along(from, to, time)));
            atomicAdd(totals[TARGET_REGIONS + turn].x, 1u);
        }
        cutoff = cuts ? min(cutoff, uint(time)) : cutoff;
        waiting |= is_late && !second_round ? 1u << turn : 0u;
        if (!next_bit(turns) && !second_round) {
            turns = waiting;
            second_round = true;
        }
    } while (turns != 0u && (life.z >= tick.now || cutoff != NEVER));

    if (life.z == ENDED_QUIETLY)
        spark(SPARK_SCORE, life.x, bullet_position(path), bullet_move(path));
    if (cutoff != NEVER)
        life = uvec4(life.x | BULLET_CUT_SHORT, life.y, tick.now, cutoff);
    if (heading != first_heading && has(life.x, BULLET_SCRIPTED))
        shift_ramps(name.z, first_heading, heading);
    // Its whole move is mirrored, so a laser starts the tick at its new angle.
    if (heading != first_heading && has(life.x, BULLET_LASER))
        lasers[laser_row(traits_unpack(fetch(traits, slot)).extra, LASER_POSE)].y = heading.x;
    state[slot] = life;
    motion[slot] = path;
    course[slot] = heading;
}
