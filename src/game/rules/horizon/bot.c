// The bot carves its way to stars and round the boss while it has energy, and otherwise keeps to
// the channels and makes for the far side of a hole.
#include "rules/horizon/horizon.h"

enum {
    NOTE_RESTING
};

static const dodge_style dodging = {
    7, {{2, 7, 5, 1.0f}, {5, 12, 12, 0.6f}, {10, 16, 20, 0.3f}, {18, 20, 24, 0.12f}}};

// It holds whatever could reach the ship in the next tick.
static const struct {
    float radius;
    int lookahead_ticks;
} alarm = {15, 2};

static const struct { float tired, rested, bold; } energy = {0.4f, 0.9f, 0.06f};
static const struct { float range, shelter, arrived; } distances = {330, 75, 30};
static const struct { float clearance, ticks, weight; } bodies = {62, 12, 90}, walls = {110, 8, 3};
static const float circling_turns = 0.07f, seeking_weight = 1, reluctance = 0.2f;

void horizon_bot_sense(bot *b, const game *g) {
    dodge_sense(b, g, &dodging);
    b->sensors[b->sensor_count++] =
        (ergo_sensor){g->player.position, alarm.radius, .lookahead_ticks = alarm.lookahead_ticks};
}

static vec nearest_shelter(const game *g) {
    vec best = g->player_rules.start, ship = g->player.position;
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        vec outward = vec_sub(h->position, horizon_boss_position(g));
        vec behind = vec_add(h->position, vec_with_length(outward, h->radius + distances.shelter));
        if (h == g->holes || vec_distance(behind, ship) < vec_distance(best, ship))
            best = behind;
    }
    return best;
}

static vec goal_of(const bot *b, const game *g) {
    vec boss_at = horizon_boss_position(g);
    if (b->notes[NOTE_RESTING] > 0)
        return nearest_shelter(g);
    if (horizon_of(g)->star.ticks_left > 0)
        return horizon_of(g)->star.position;
    float bearing = vec_turns(vec_sub(g->player.position, boss_at)) + circling_turns;
    vec ahead = vec_add(boss_at, vec_polar(bearing, distances.range));
    return vec_inside(ahead, g->field_size, walls.clearance);
}

static void avoid_bodies(dodge *d, const game *g) {
    dodge_avoid(d, horizon_boss_position(g), (vec){0, 0}, SPRING_DISTANCE + bodies.clearance,
                bodies.ticks, bodies.weight);
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        dodge_avoid(d, h->position, vec_sub(h->position, h->last_position),
                    h->radius + bodies.clearance, bodies.ticks, bodies.weight);
    dodge_avoid_walls(d, g, walls.clearance, walls.ticks, walls.weight);
}

static float aim_of(const game *g) {
    const enemy *body = &g->enemies[0];
    vec offset = vec_sub(body->position, g->player.position);
    return vec_turns(vec_step(offset, vec_sub(body->position, body->last_position),
                              vec_length(offset) / SHOT_SPEED));
}

controls horizon_bot_choose(bot *b, const game *g) {
    const horizon_shield *shield = &horizon_of(g)->shield;
    if (shield->energy < energy.tired || shield->energy > energy.rested)
        b->notes[NOTE_RESTING] = shield->energy < energy.tired ? 1.0f : 0.0f;

    dodge d = dodge_begin(b, g, &dodging);
    float caution =
        (b->notes[NOTE_RESTING] > 0 ? 1 : energy.bold) / sqrtf(horizon_level_of(g)->density);
    for (int move = 0; move < DODGE_MOVES; move++)
        d.costs[move] *= caution;
    avoid_bodies(&d, g);
    vec goal = goal_of(b, g);
    dodge_seek(&d, goal,
               seeking_weight * lesser(vec_distance(goal, d.from) / distances.arrived, 1));

    bool threatened = b->sensor_count > 0 && b->sensed[b->sensor_count - 1] > 0;
    // The shield clears the alarm's ground, so it stays up for as long as it meets bullets.
    bool carving = shield->region && g->region_bullets[shield->region - 1] > 0;
    unsigned buttons = threatened || carving ? BUTTON_FOCUS : 0;
    buttons |= g->outcome == OUTCOME_PLAYING ? BUTTON_FIRE : 0;
    buttons |=
        g->player.status == PLAYER_HURT && !(g->player.buttons & BUTTON_BOMB) ? BUTTON_BOMB : 0;
    return controls_from(dodge_choose(&d, b, reluctance), aim_of(g), buttons);
}
