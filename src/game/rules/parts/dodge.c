#include "rules/parts/parts.h"

static const float blocking_ticks = 3; // how far ahead a wall in the field counts

vec dodge_direction(int move) {
    return move == 0 ? (vec){0, 0} : vec_polar((float)(move - 1) / (DODGE_MOVES - 1), 1);
}

static int probe_count(const dodge_style *style) {
    int count = 0;
    while (count < DODGE_PROBES && style->probes[count].weight > 0)
        count++;
    return count;
}

void dodge_sense(bot *b, const game *g, const dodge_style *style) {
    const player_rules *rules = &g->player_rules;
    b->sensor_count = 0;
    for (int i = 0; i < probe_count(style); i++) {
        const dodge_probe *probe = &style->probes[i];
        for (int move = 0; move < DODGE_MOVES; move++) {
            vec there = vec_step(g->player.position, dodge_direction(move),
                                 style->speed * probe->travel_ticks);
            b->sensors[b->sensor_count++] = (ergo_sensor){
                .position = vec_inside(there, g->field_size, rules->wall_margin),
                .radius = rules->radius + probe->margin,
                .lookahead_ticks = probe->lookahead_ticks,
            };
        }
    }
}

dodge dodge_begin(const bot *b, const game *g, const dodge_style *style) {
    dodge d = {.from = g->player.position, .speed = style->speed};
    for (int i = 0; i < probe_count(style) * DODGE_MOVES; i++)
        d.costs[i % DODGE_MOVES] +=
            style->probes[i / DODGE_MOVES].weight * sqrtf((float)b->sensed[i]);
    return d;
}

static float nearness(float distance, float clearance) {
    float share = greater(1 - distance / clearance, 0);
    return share * share;
}

void dodge_avoid(dodge *d, vec position, vec velocity, float clearance, float ticks, float weight) {
    vec offset = vec_sub(position, d->from);
    if (vec_length(offset) > clearance + (vec_length(velocity) + d->speed) * ticks)
        return;
    for (int move = 0; move < DODGE_MOVES; move++) {
        vec closing = vec_step(velocity, dodge_direction(move), -d->speed);
        float nearest_at = -vec_dot(offset, closing) / greater(vec_dot(closing, closing), 1e-6f);
        // Not before the next tick, or all moves that lead away would cost the same.
        float when = clamped(nearest_at, 1, ticks);
        float gap = vec_length(vec_step(offset, closing, when));
        d->costs[move] += weight * nearness(gap, clearance) * (1 - when / (2 * ticks));
    }
}

void dodge_avoid_walls(dodge *d, const game *g, float clearance, float ticks, float weight) {
    for (int move = 0; move < DODGE_MOVES; move++) {
        vec there = vec_step(d->from, dodge_direction(move), d->speed * ticks);
        d->costs[move] +=
            weight * (nearness(lesser(there.x, g->field_size.x - there.x), clearance) +
                      nearness(lesser(there.y, g->field_size.y - there.y), clearance));
        vec step = vec_step(d->from, dodge_direction(move), d->speed * blocking_ticks);
        float margin = g->player_rules.wall_margin;
        d->costs[move] += weight * vec_distance(walls_push_out(g, step, margin), step) /
                          (d->speed * blocking_ticks);
    }
}

void dodge_seek(dodge *d, vec goal, float weight) {
    for (int move = 0; move < DODGE_MOVES; move++) {
        vec there = vec_step(d->from, dodge_direction(move), d->speed);
        float lost = vec_distance(there, goal) - vec_distance(d->from, goal);
        d->costs[move] += weight * (lost / d->speed + 1);
    }
}

vec dodge_choose(const dodge *d, bot *b, float reluctance) {
    int best = b->last_move;
    float least = d->costs[best] - reluctance;
    for (int move = 0; move < DODGE_MOVES; move++)
        if (d->costs[move] < least) {
            least = d->costs[move];
            best = move;
        }
    b->last_move = best;
    return dodge_direction(best);
}
