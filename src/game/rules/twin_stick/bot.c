// The bot laps the field, steps round whatever comes near, and shoots what is most urgent.
#include "rules/twin_stick/twin_stick.h"

static const dodge_style dodging = {8, {{2, 10, 6, 12}, {6, 16, 14, 4}, {12, 20, 24, 1}}};

// A boss's bullets need a closer look, and a longer one.
static const dodge_style duelling = {
    8, {{1, 3, 2, 120}, {2.5f, 6, 5, 30}, {5, 10, 10, 9}, {9, 14, 18, 3}, {15, 20, 30, 1}}};

static const struct {
    float clearance, ticks, weight;
} near = {38, 8, 24}, far = {170, 16, 1.6f}, holes = {190, 14, 10}, walls = {150, 10, 3};

static const struct {
    float lead_turns, share, weight, reluctance;
} lap = {0.1f, 0.3f, 0.22f, 0.08f};

static const struct { float reach, weight, label_share; } prizes = {320, 0.4f, 0.1f};

static const float shot_speed = 11, most_lead_ticks = 22;
static const float hole_priority = 1.3f, bomb_gap = 24;

static const dodge_style *style_for(const game *g) {
    return campaign_has_boss(g) ? &duelling : &dodging;
}

void twin_stick_bot_sense(bot *b, const game *g) {
    dodge_sense(b, g, style_for(g));
}

static vec travel_of(const enemy *e) {
    if (e->movement.kind == MOVE_CHARGE && e->phase == CHARGE_LOCKED)
        return vec_polar(e->movement.heading_turns, shot_speed);
    return vec_sub(e->position, e->last_position);
}

static vec next_on_lap(const game *g) {
    vec middle = vec_scale(g->field_size, 0.5f), offset = vec_sub(g->player.position, middle);
    float turns = vec_turns((vec){offset.x / middle.x, offset.y / middle.y});
    vec ahead = vec_polar(turns + lap.lead_turns, lap.share);
    return vec_add(middle, (vec){ahead.x * g->field_size.x, ahead.y * g->field_size.y});
}

// It goes a long way only for what has a label, since the game may be waiting for that.
static const enemy *nearest_prize(const game *g) {
    const enemy *nearest = NULL;
    float least = prizes.reach;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
        float distance = vec_distance(e->position, g->player.position) *
                         (e->label.kind ? prizes.label_share : 1);
        if (e->traits & TRAIT_COLLECTABLE && distance < least) {
            least = distance;
            nearest = e;
        }
    }
    return nearest;
}

static vec choose_move(bot *b, const game *g) {
    dodge d = dodge_begin(b, g, style_for(g));
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
        if (e->traits & TRAIT_PROP)
            continue;
        float reach = e->radius + e->half_size.x;
        dodge_avoid(&d, e->position, travel_of(e), reach + near.clearance, near.ticks, near.weight);
        if (e->movement.kind != MOVE_TRAIL)
            dodge_avoid(&d, e->position, travel_of(e), far.clearance, far.ticks, far.weight);
    }
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        dodge_avoid(&d, h->position, vec_sub(h->position, h->last_position),
                    h->radius + holes.clearance, holes.ticks, holes.weight);
    dodge_avoid_walls(&d, g, walls.clearance, walls.ticks, walls.weight);
    const enemy *prize = nearest_prize(g);
    dodge_seek(&d, prize ? prize->position : next_on_lap(g), prize ? prizes.weight : lap.weight);
    return dodge_choose(&d, b, lap.reluctance);
}

static vec choose_target(const game *g) {
    vec from = g->player.position, best = vec_scale(g->field_size, 0.5f);
    float nearest = ERGO_MAX_FIELD;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
        float distance = vec_distance(from, e->position);
        if (e->age_ticks == 0 || e->traits & (TRAIT_ARMOURED | TRAIT_GHOST) || distance >= nearest)
            continue;
        nearest = distance;
        best = vec_step(e->position, vec_sub(e->position, e->last_position),
                        lesser(distance / shot_speed, most_lead_ticks));
    }
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (h->health > 0 && vec_distance(from, h->position) * hole_priority < nearest) {
            nearest = vec_distance(from, h->position) * hole_priority;
            best = h->position;
        }
    return best;
}

static bool cornered(const game *g, vec move) {
    vec next = vec_step(g->player.position, move, dodging.speed);
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->age_ticks > 0 && !(e->traits & TRAIT_HARMLESS) && enemy_gap(e, next) < bomb_gap)
            return true;
    return false;
}

controls twin_stick_bot_choose(bot *b, const game *g) {
    vec move = choose_move(b, g);
    float aim = vec_turns(vec_sub(choose_target(g), g->player.position));
    bool bomb = cornered(g, move) && !(g->player.buttons & BUTTON_BOMB);
    return controls_from(move, aim, BUTTON_FIRE | (bomb ? BUTTON_BOMB : 0));
}
