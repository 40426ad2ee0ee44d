// The bot carves its way to prizes and round its foe while it has energy, and otherwise keeps to
// the channels and makes for the far side of a hole. A bomb that is a weapon it throws at a river
// between itself and the foe.
#include "rules/rivers/rivers.h"

enum {
    NOTE_RESTING
};

static const dodge_style dodging = {
    7, {{2, 7, 5, 1.0f}, {5, 12, 12, 0.6f}, {10, 16, 20, 0.3f}, {18, 20, 24, 0.12f}}};

// The sensors after those of its dodging.
enum {
    SENSOR_ALARM = 4 * DODGE_MOVES,
    SENSOR_MARK,
};

// It holds whatever could reach the ship before the bot next chooses.
static const struct {
    float radius;
    int lookahead_ticks;
} alarm = {15, 2};

// Where a bomb would land, and the bullets there that make it worth throwing.
static const struct {
    float distance, radius;
    int bullets;
} mark = {170, 130, 500};

static const struct { float tired, rested, bold; } energy = {0.4f, 0.9f, 0.06f};
static const struct { float range, shelter, arrived; } distances = {330, 75, 30};
static const struct {
    float clearance, ticks, weight;
} bodies = {62, 12, 90}, brink = {20, 3, 20000}, walls = {110, 8, 3};
static const float boss_berth = 28, circling_turns = 0.07f, seeking_weight = 1, reluctance = 0.2f;

// The nearest that shots can hurt, or else the boss.
static const enemy *foe_of(const game *g) {
    const enemy *foe = enemy_nearest(g, g->player.position);
    for (const enemy *e = g->enemies; !foe && e < g->enemies + g->enemy_count; e++)
        foe = e->traits & TRAIT_BOSS ? e : NULL;
    return foe;
}

void rivers_bot_sense(bot *b, const game *g) {
    vec ship = g->player.position;
    dodge_sense(b, g, &dodging);
    int late = g->plan->bot_reaction_ticks > 1 ? g->plan->bot_reaction_ticks - 1 : 0;
    b->sensors[b->sensor_count++] = (ergo_sensor){ship, alarm.radius + dodging.speed * (float)late,
                                                  .lookahead_ticks = alarm.lookahead_ticks + late};
    if (g->player_rules.offensive_bombs && g->player.bombs > 0 && g->player.bomb_ticks == 0)
        b->sensors[b->sensor_count++] = (ergo_sensor){
            vec_add(ship, vec_polar(g->player.aim_turns, mark.distance)), .radius = mark.radius};
}

static vec nearest_shelter(const game *g, vec danger) {
    vec best = g->player_rules.start, ship = g->player.position;
    float least = ERGO_MAX_FIELD;
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        vec outward = vec_sub(h->position, danger);
        vec behind = vec_add(h->position, vec_with_length(outward, h->radius + distances.shelter));
        if (!h->harmless && !h->gone && vec_distance(behind, ship) < least) {
            least = vec_distance(behind, ship);
            best = behind;
        }
    }
    return best;
}

static vec goal_of(const bot *b, const game *g, const enemy *foe) {
    vec centre = foe ? foe->position : vec_scale(g->field_size, 0.5f);
    if (b->notes[NOTE_RESTING] > 0)
        return nearest_shelter(g, centre);
    if (g->waters.prize.ticks_left > 0)
        return g->waters.prize.position;
    float bearing = vec_turns(vec_sub(g->player.position, centre)) + circling_turns;
    vec ahead = vec_add(centre, vec_polar(bearing, distances.range));
    return vec_inside(ahead, g->field_size, walls.clearance);
}

// The shield can take any river, so none is as bad as a hole's brink.
static void avoid_hole(dodge *d, const hole *h) {
    vec move = vec_sub(h->position, h->last_position);
    dodge_avoid(d, h->position, move, h->radius + bodies.clearance, bodies.ticks, bodies.weight);
    dodge_avoid(d, h->position, move, h->radius + brink.clearance, brink.ticks, brink.weight);
}

static void avoid_bodies(dodge *d, const game *g) {
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
        bool is_boss = e->traits & TRAIT_BOSS;
        vec move =
            is_boss && g->plan->lone_duel ? (vec){0, 0} : vec_sub(e->position, e->last_position);
        if (!(e->traits & TRAIT_PROP))
            dodge_avoid(d, e->position, move,
                        enemy_reach(e) + (is_boss ? boss_berth : 0) + bodies.clearance,
                        bodies.ticks, bodies.weight);
    }
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (!h->harmless)
            avoid_hole(d, h);
    dodge_avoid_walls(d, g, walls.clearance, walls.ticks, walls.weight);
}

static float aim_of(const game *g, const enemy *foe) {
    if (!foe)
        return g->player.aim_turns;
    vec offset = vec_sub(foe->position, g->player.position);
    return vec_turns(vec_step(offset, vec_sub(foe->position, foe->last_position),
                              vec_length(offset) / SHOT_SPEED));
}

static bool wants_a_bomb(const bot *b, const game *g, const enemy *foe) {
    if (!g->player_rules.offensive_bombs)
        return g->player.status == PLAYER_HURT;
    return foe && b->sensor_count > SENSOR_MARK && b->sensed[SENSOR_MARK] >= mark.bullets;
}

controls rivers_bot_choose(bot *b, const game *g) {
    const shield *s = &g->waters.shield;
    bool has_shield = s->full_ticks > 0;
    if (s->energy < energy.tired || s->energy > energy.rested)
        b->notes[NOTE_RESTING] = has_shield && s->energy < energy.tired ? 1.0f : 0.0f;

    const enemy *foe = foe_of(g);
    dodge d = dodge_begin(b, g, &dodging);
    float caution =
        has_shield ? (b->notes[NOTE_RESTING] > 0 ? 1 : energy.bold) / sqrtf(s->density) : 1;
    for (int move = 0; move < DODGE_MOVES; move++)
        d.costs[move] *= caution;
    avoid_bodies(&d, g);
    vec goal = goal_of(b, g, foe);
    dodge_seek(&d, goal,
               seeking_weight * lesser(vec_distance(goal, d.from) / distances.arrived, 1));

    // The shield clears the alarm's ground, so it stays up for as long as it meets bullets.
    unsigned buttons = b->sensed[SENSOR_ALARM] > 0 || shield_carved(g) > 0 ? BUTTON_FOCUS : 0;
    buttons |= g->outcome == OUTCOME_PLAYING ? BUTTON_FIRE : 0;
    buttons |= wants_a_bomb(b, g, foe) && !(g->player.buttons & BUTTON_BOMB) ? BUTTON_BOMB : 0;
    return controls_from(dodge_choose(&d, b, reluctance), aim_of(g, foe), buttons);
}
