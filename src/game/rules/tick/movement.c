#include "rules/tick/tick.h"

static const float velocity_kept = 0.8f;

static const struct {
    float spin_radians, scatter_turns;
    int wall_check_ticks;
} wandering = {0.05f, 0.125f, 3};

static void seek(const game *g, enemy *e) {
    if (player_present(g))
        e->velocity = vec_add(e->velocity, vec_with_length(vec_sub(g->player.position, e->position),
                                                           e->movement.rate));
}

static void wander(game *g, enemy *e) {
    movement *m = &e->movement;
    vec inside = vec_inside(e->position, g->field_size, e->radius + 1);
    if (e->age_ticks % wandering.wall_check_ticks == 0 &&
        !vec_is_zero(vec_sub(inside, e->position))) {
        float inward = vec_turns(vec_sub(vec_scale(g->field_size, 0.5f), e->position));
        m->heading_turns =
            inward + random_between(g, -wandering.scatter_turns, wandering.scatter_turns);
    }
    e->velocity = vec_add(e->velocity, vec_polar(m->heading_turns, m->rate));
    e->spin_turns = turns_wrapped(e->spin_turns + wandering.spin_radians * TURNS_IN_A_RADIAN);
}

static vec hover(const enemy *e) {
    const movement *m = &e->movement;
    if (e->age_ticks <= m->ticks)
        return (vec){0, m->rate};
    return (vec){0, e->age_ticks > m->until_tick ? -m->rate : 0};
}

static void curve(enemy *e) {
    const movement *m = &e->movement;
    if (e->age_ticks >= m->ticks && (m->until_tick == 0 || e->age_ticks <= m->until_tick))
        e->velocity = vec_rotate(vec_add(e->velocity, m->acceleration), vec_polar(m->rate, 1));
}

// The path's points, with the place that it set out from before them. Those beyond either end are
// that end.
static vec knot(const game *g, const movement *m, const ergo_part *path, int index) {
    if (index < 1)
        return m->goal;
    const ergo_value *point =
        &path->items[index <= path->item_count ? index - 1 : path->item_count - 1];
    return (vec){m->mirrored ? g->field_size.x - (float)point->x : (float)point->x,
                 (float)point->y};
}

// Catmull-Rom. Each stretch gets time in proportion to its length, so the speed is nearly even.
static vec along_path(const game *g, const movement *m, float share) {
    const ergo_part *path = ergo_book_part(g->plan->book, ERGO_LIST, m->path);
    float way = 0, length = 0;
    for (int i = 0; i < path->item_count; i++)
        way += share * vec_distance(knot(g, m, path, i), knot(g, m, path, i + 1));
    int i = 0;
    for (;; i++) {
        length = vec_distance(knot(g, m, path, i), knot(g, m, path, i + 1));
        if (way <= length || i + 1 >= path->item_count)
            break;
        way -= length;
    }
    float t = length > 0 && share < 1 ? lesser(way / length, 1) : 1;
    vec from = knot(g, m, path, i), to = knot(g, m, path, i + 1);
    vec leaving = vec_scale(vec_sub(to, knot(g, m, path, i - 1)), 0.5f);
    vec arriving = vec_scale(vec_sub(knot(g, m, path, i + 2), from), 0.5f);
    vec chord = vec_mix(from, to, t * t * (3 - 2 * t));
    return vec_step(vec_step(chord, leaving, t * (1 - t) * (1 - t)), arriving, t * t * (t - 1));
}

static void follow_path(const game *g, enemy *e) {
    movement *m = &e->movement;
    float share = (float)(e->age_ticks - m->ticks) / (float)(m->until_tick - m->ticks);
    e->position = along_path(g, m, lesser(share, 1));
    if (share >= 1)
        m->kind = MOVE_FREE;
}

// Returns the part of this tick's move that is not velocity, and so has no inertia.
static vec steer(game *g, enemy *e) {
    switch (e->movement.kind) {
    case MOVE_FREE: break;
    case MOVE_SPLINE: follow_path(g, e); break;
    case MOVE_SEEK: seek(g, e); break;
    case MOVE_WANDER: wander(g, e); break;
    case MOVE_CURVE: curve(e); break;
    case MOVE_HOVER: return hover(e);
    case MOVE_GLIDE: return vec_scale(vec_sub(e->movement.goal, e->position), e->movement.rate);
    default: enemy_keep_habit(g, e); break;
    }
    return (vec){0, 0};
}

void enemy_move(game *g, enemy *e) {
    bool jostles = e->traits & TRAIT_JOSTLES;
    vec stride = steer(g, e);
    if (jostles && g->hole_count > 0)
        e->velocity = vec_add(e->velocity, holes_pull(g, e->position, false));
    e->position =
        vec_within_reach(vec_step(e->position, vec_add(e->velocity, stride), e->slowed ? 0.5f : 1));
    if (jostles)
        e->velocity = vec_scale(e->velocity, velocity_kept);
}
