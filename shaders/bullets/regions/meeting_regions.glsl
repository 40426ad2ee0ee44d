// For a bullet near a region, before the move. Applies the regions that its coming move enters, in
// order. Reads label and targets; updates state, motion and course; adds to totals.
#include "bullets/sparks.glsl"
#include "bullets/steering/ramp_shifts.glsl"
#include "bullets/targets/areas.glsl"
#include "bullets/targets/targets.glsl"
#include "shared/laser.h"

READS(region_filters);
READS(label);
READS(traits);
READS(guise);
READS(combat);
READS(walling);
UPDATES(state);
UPDATES(motion);
UPDATES(course);
WRITES(totals);
WRITES(lasers);

bullet_state life;
bullet_motion path;
bullet_course heading;

// Whether its move, as that now stands, hits a player or an enemy before this time.
bool hits_before(uint slot, bullet_label name, int time);

bool accepts(region_filter region, uint tag) {
    uint sides = has(life.flags, BULLET_FRIENDLY) ? tick.friendly_regions : tick.hostile_regions;
    return has(sides & ~life.regions, 1u << (region.kind >> REGION_SLOT_SHIFT)) &&
           (region.tag == 0u || region.tag == tag) &&
           (region.style == 0u || region.style == bullet_style(life.flags)) &&
           !is_nearer(path.move, ivec2(region.least_move, 0));
}

bool is_flipped = false; // by an odd number of reflections

// A bullet that is already leaving keeps its course.
void turn_back(ivec2 normal) {
    if (vector_along(path.move, normal) >= 0)
        return;
    heading.angle = 2u * vector_angle(normal) + TURN_HALF - heading.angle;
    heading.drift = drift_clamp(vector_mirrored(heading.drift, normal));
    path.move = vector_mirrored(path.move, normal);
    is_flipped = !is_flipped;
}

void slow_down() {
    bool was_slow = life.flags >> BULLET_SLOW_SHIFT != 0u;
    path.move = was_slow ? path.move : path.move / 2;
    life.flags = bitfieldInsert(life.flags | BULLET_STEERED, SLOW_TICKS, BULLET_SLOW_SHIFT,
                                32 - BULLET_SLOW_SHIFT);
}

bool takes(uint kind) {
    return (kind & REGION_EFFECT_MASK) == REGION_DESTROY ||
           (kind & REGION_EFFECT_MASK) == REGION_SCORE;
}

void apply(uint kind, ivec2 normal) {
    uint effect = kind & REGION_EFFECT_MASK;
    life.regions |= 1u << (kind >> REGION_SLOT_SHIFT);
    if (takes(kind))
        life.last_tick = effect == REGION_DESTROY ? ENDED_CANCELLED : ENDED_QUIETLY;
    if (effect == REGION_SLOW)
        slow_down();
    if (effect == REGION_REFLECT)
        turn_back(normal);
    if (has(kind, REGION_SWITCHES) && !has(life.flags, BULLET_LASER))
        life.flags ^= BULLET_FRIENDLY;
}

// A region that would take the bullet only after a hit waits until the others have had their turns,
// since they may change the move. If the hit still comes first, the region has nothing left to
// take, unless the bullet pierces.
void meet_regions(uint slot) {
    life = load(state, slot);
    path = load(motion, slot);
    heading = load(course, slot);
    bullet_label name = fetch(label, slot);
    bullet_course first_heading = heading;
    bullet_guise own = fetch(guise, slot);
    sweep_shape hitbox = hitbox_of(life.flags, guise_scale(own),
                                   bullet_axis(path, heading, name, guise_is_attached(own)));

    // A reflection can send the move in any direction before a later region sees it.
    ivec2 span = abs(path.move);
    uint turns = areas_near(AREA_REGIONS, box_widened(path.position.xyxy, span + span.yx)).y;
    if (turns == 0u || has(fetch(combat, slot).flags, COMBAT_PICKUP))
        return;
    bullet_walling ahead = fetch(walling, slot);
    uint at_wall = has(ahead.flags, WALLING_NEARS) ? ahead.time : NEVER;
    uint waiting = 0u, cutoff = NEVER;
    bool second_round = false;
    do {
        uint turn = uint(findLSB(turns));
        target_record region = fetch(targets, TARGET_REGIONS + turn);
        region_filter rule = fetch(region_filters, turn);
        ivec2 from = path.position - region.from;
        ivec2 to = path.position + path.move - region.to;
        int time = sweep_contact(sum_with(hitbox, region), from, to);
        bool meets = time != SWEEP_MISS && uint(time) <= at_wall &&
                     accepts(rule, tag_of(name.tag_and_damage));
        bool is_late = meets && takes(rule.kind) && time != 0 && hits_before(slot, name, time);
        bool cuts = is_late && second_round && has(life.flags, BULLET_PIERCING);
        if (meets && (!is_late || cuts) && cutoff == NEVER) {
            apply(rule.kind, target_normal(region.half_size, point_along(from, to, time)));
            atomicAdd(totals[TARGET_REGIONS + turn].count, 1u);
        }
        cutoff = cuts ? min(cutoff, uint(time)) : cutoff;
        waiting |= is_late && !second_round ? 1u << turn : 0u;
        if (!next_bit(turns) && !second_round) {
            turns = waiting;
            second_round = true;
        }
    } while (turns != 0u && (life.last_tick >= tick.now || cutoff != NEVER));

    if (life.last_tick == ENDED_QUIETLY)
        spark(SPARK_SCORE, life.flags, 0u, path.position, path.move);
    if (cutoff != NEVER)
        life = bullet_state(life.flags | BULLET_CUT_SHORT, life.first_tick, tick.now, cutoff);
    if (heading != first_heading && has(life.flags, BULLET_SCRIPTED))
        shift_ramps(name.script, first_heading, heading,
                    turn_between(first_heading, heading, is_flipped));
    // Its whole move is mirrored, so a laser starts the tick at its new angle.
    if (heading != first_heading && has(life.flags, BULLET_LASER))
        lasers[traits_unpack(fetch(traits, slot)).extra].pose.angle = heading.angle;
    state[slot] = life;
    motion[slot] = path;
    course[slot] = heading;
}
