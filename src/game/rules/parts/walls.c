// Walls as the rules know them. The engine stops or bounces bullets, and the rules keep bodies out.
#include "rules/parts/parts.h"

int wall_start(game *g, const field_wall *model) {
    for (int i = 0; i < WALL_SLOTS; i++)
        if (!g->walls[i].stands) {
            g->walls[i] = *model;
            g->walls[i].stands = true;
            g->walls[i].last_position = model->shape.position;
            g->walls[i].shape.angle_turns = model->turns;
            g->wall_extent = i < g->wall_extent ? g->wall_extent : i + 1;
            order_wall(g, i + 1, &g->walls[i].shape);
            return i + 1;
        }
    return 0;
}

void wall_move(game *g, int slot, vec position, float turns) {
    field_wall *w = &g->walls[slot - 1];
    w->last_position = w->shape.position;
    if (vec_is_zero(vec_sub(position, w->shape.position)) &&
        w->shape.angle_turns == w->turns + turns)
        return;
    w->shape.position = position;
    w->shape.angle_turns = w->turns + turns;
    order_wall(g, slot, &w->shape);
}

void wall_stop(game *g, int *slot) {
    if (*slot == 0)
        return;
    g->walls[*slot - 1].stands = false;
    order_wall(g, *slot, NULL);
    *slot = 0;
}

// In the wall's own frame: the way out for a circle, or zero if it is outside.
static vec way_out(const ergo_wall_desc *shape, vec point, float radius) {
    vec half = shape->half_size;
    float length = vec_dot(shape->span, shape->span);
    vec nearest = length > 0
                      ? vec_scale(shape->span, clamped(vec_dot(point, shape->span) / length, 0, 1))
                      : (vec){clamped(point.x, -half.x, half.x), clamped(point.y, -half.y, half.y)};
    vec away = vec_sub(point, nearest);
    float depth = shape->radius + radius - vec_length(away);
    if (depth <= 0)
        return (vec){0, 0};
    if (!vec_is_zero(away))
        return vec_with_length(away, depth);
    if (length > 0)
        return vec_with_length(vec_across(shape->span), depth);
    vec room = {half.x - fabsf(point.x) + depth, half.y - fabsf(point.y) + depth};
    if (room.x < room.y)
        return (vec){point.x < 0 ? -room.x : room.x, 0};
    return (vec){0, point.y < 0 ? -room.y : room.y};
}

vec walls_push_out(const game *g, vec position, float radius) {
    for (const field_wall *w = g->walls; w < g->walls + g->wall_extent; w++) {
        if (!w->stands)
            continue;
        vec turn = w->shape.angle_turns == 0 ? (vec){1, 0} : vec_polar(w->shape.angle_turns, 1);
        vec local = vec_rotate(vec_sub(position, w->shape.position), (vec){turn.x, -turn.y});
        position = vec_add(position, vec_rotate(way_out(&w->shape, local, radius), turn));
    }
    return position;
}
