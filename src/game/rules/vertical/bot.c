// The bot threads bullets at the focused speed, and drifts under a target when that is safe.
#include "rules/vertical/vertical.h"

// Near probes decide whether a move is safe, and far ones whether it leads anywhere.
static const dodge_style threading = {
    2,
    {
        {1, 1, 1, 200},
        {2.5f, 2.5f, 4, 40},
        {5, 3.5f, 8, 12},
        {9, 5, 14, 5},
        {15, 7, 24, 2},
        {25, 12, 40, 0.7f},
        {42, 22, 64, 0.25f},
    },
};

static const float station_height = 110, station_pull = 0.2f, lined_up = 22, lead_ticks = 12;
static const int frail_health = 2;
static const float seeking_weight = 1.1f, reluctance = 0.1f, most_commitment = 2.5f;

static const struct { float clearance, ticks, weight; } bodies = {36, 30, 60}, walls = {36, 8, 4};

void vertical_bot_sense(bot *b, const game *g) {
    dodge_sense(b, g, &threading);
}

static const enemy *nearest_target(const game *g) {
    const enemy *nearest = NULL;
    float least = g->field_size.x;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
        float aside = fabsf(e->position.x - g->player.position.x);
        if (!(e->traits & TRAIT_GHOST) && e->position.y > 0 &&
            e->position.y < g->player.position.y && aside < least) {
            least = aside;
            nearest = e;
        }
    }
    return nearest;
}

static bool senses_nothing(const bot *b) {
    for (int i = 0; i < b->sensor_count; i++)
        if (b->sensed[i] > 0)
            return false;
    return true;
}

// Any move looks free to the far probes, so under threat the bot would dither on the spot.
static void keep_going(dodge *d, const bot *b) {
    float threat = lesser(d->costs[0], most_commitment);
    for (int move = 1; move < DODGE_MOVES; move++)
        d->costs[move] +=
            threat * greater(-vec_dot(dodge_direction(move), dodge_direction(b->last_move)), 0);
}

controls vertical_bot_choose(bot *b, const game *g) {
    const player_rules *rules = &g->player_rules;
    const enemy *target = nearest_target(g);
    vec goal = {target ? target->position.x + lead_ticks * target->velocity.x : rules->start.x,
                mixed(g->player.position.y, g->field_size.y - station_height, station_pull)};
    float aside = fabsf(goal.x - g->player.position.x);

    dodge d = dodge_begin(b, g, &threading);
    keep_going(&d, b);
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (!(e->traits & TRAIT_PROP))
            dodge_avoid(&d, e->position, vec_sub(e->position, e->last_position),
                        e->radius + e->half_size.x + bodies.clearance, bodies.ticks, bodies.weight);
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (!h->harmless)
            dodge_avoid(&d, h->position, vec_sub(h->position, h->last_position),
                        h->radius + bodies.clearance, bodies.ticks, bodies.weight);
    dodge_avoid_walls(&d, g, walls.clearance, walls.ticks, walls.weight);
    dodge_seek(&d, goal, seeking_weight * lesser(vec_distance(goal, d.from) / lined_up, 1));
    vec move = dodge_choose(&d, b, reluctance);

    bool focused = target && (target->traits & TRAIT_BOSS ||
                              (target->max_health > frail_health && aside < lined_up));
    bool dashing = aside > lined_up && senses_nothing(b);
    if (!focused && !dashing)
        move = vec_scale(move, threading.speed / rules->speed);
    unsigned buttons = (g->enemy_count > 0 ? BUTTON_FIRE : 0) | (focused ? BUTTON_FOCUS : 0) |
                       (g->player.status == PLAYER_HURT ? BUTTON_BOMB : 0);
    return controls_from(move, 0, buttons);
}
