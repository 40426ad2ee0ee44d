// The life of enemies: joining, being hit, and leaving.
#include "rules/private.h"

static const int glint_ticks = 6;

// Sizes multiply an enemy's reach, so that a small one on a small field makes a small stir.
static const struct { float ripple_size, ripple_strength, shake_size; } kill = {5.5f, 7, 0.07f};

static const float leaving_margin = 8;

static enemy *end_of_all(game *g) {
    return g->enemies + g->enemy_count + g->joining_count;
}

static float reach_of(const enemy *e) {
    return e->radius + greater(e->half_size.x, e->half_size.y);
}

enemy *enemy_spawn(game *g, const enemy *model, vec position) {
    if (g->enemy_count + g->joining_count == MAX_ENEMIES)
        return NULL;
    enemy *e = end_of_all(g);
    g->joining_count++;
    *e = *model;
    e->id = ++g->last_id;
    e->position = e->last_position = position;
    e->target = -1;
    if (e->movement.kind == MOVE_WANDER)
        e->movement.heading_turns = random_between(g, 0, 1);
    sound_variant(g, CUE_SPAWN, e->kind, position, 1);
    return e;
}

enemy *enemy_find(game *g, uint32_t id) {
    enemy *low = g->enemies, *high = end_of_all(g);
    while (low < high) {
        enemy *middle = low + (high - low) / 2;
        if (middle->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < end_of_all(g) && low->id == id && low->fate == FATE_ALIVE ? low : NULL;
}

float enemy_gap(const enemy *e, vec point) {
    vec offset = vec_sub(point, e->position);
    vec outside = {greater(greater(offset.x, -offset.x) - e->half_size.x, 0),
                   greater(greater(offset.y, -offset.y) - e->half_size.y, 0)};
    return vec_length(outside) - e->radius;
}

void enemy_end(game *g, enemy *e, fate how) {
    if (e->fate != FATE_ALIVE)
        return;
    e->fate = how;
    emitter_stop(g, &e->gun.emitter);
    if (how == FATE_KILLED)
        score_kill(g, e->points, e->position, e->colour);
    if (how != FATE_GONE && e->age_ticks > 0) {
        show_effect(g,
                    &(effect){EFFECT_EXPLOSION, e->position, .colour = e->colour, .strength = 1});
        show_ripple(g, e->position, kill.ripple_size * reach_of(e), kill.ripple_strength);
        show_shake(g, kill.shake_size * reach_of(e));
        sound_variant(g, CUE_KILL, e->kind, e->position, 1);
    }
    if (game_mode(g)->enemy_died)
        game_mode(g)->enemy_died(g, e);
}

void enemy_end_all(game *g, fate how) {
    for (enemy *e = g->enemies; e < end_of_all(g); e++)
        if (!(e->traits & TRAIT_BOSS))
            enemy_end(g, e, how);
}

void enemy_damage(game *g, enemy *e, int damage) {
    if (damage <= 0 || e->fate != FATE_ALIVE || e->traits & TRAIT_ARMOURED)
        return;
    e->health = damage < e->health ? e->health - damage : 0;
    e->hit_ticks = glint_ticks;
    if (e->health == 0 && !(e->traits & TRAIT_BOSS))
        enemy_end(g, e, FATE_KILLED);
    else
        sound_cue(g, CUE_HIT, e->position, 1);
}

// Only while it moves outward, so that an enemy may start beyond the edge.
static bool has_left(const game *g, const enemy *e) {
    vec nearest = vec_inside(e->position, g->field_size, -reach_of(e) - leaving_margin);
    return vec_dot(vec_sub(e->position, nearest), vec_sub(e->position, e->last_position)) > 0;
}

static void advance(game *g, enemy *e) {
    if (e->fade_ticks > 0) {
        e->fade_ticks--;
        return;
    }
    e->age_ticks++;
    e->hit_ticks -= e->hit_ticks > 0;
    enemy_move(g, e);
    if (e->traits & TRAIT_WALLED)
        e->position = vec_inside(e->position, g->field_size, reach_of(e));
    else if (!(e->traits & TRAIT_BOSS) && has_left(g, e))
        enemy_end(g, e, FATE_GONE);
    if (e->gun.kind != GUN_NONE && e->fate == FATE_ALIVE)
        enemy_fire(g, e);
}

void enemies_advance(game *g) {
    enemies_push_apart(g);
    for (enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->fate == FATE_ALIVE)
            advance(g, e);
}

void enemies_list_targets(game *g) {
    for (enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
        bool solid = e->fate == FATE_ALIVE && e->age_ticks > 0 && !(e->traits & TRAIT_GHOST);
        e->target = solid ? g->out.target_count++ : -1;
        if (solid)
            g->out.targets[e->target] =
                (ergo_enemy){e->id, e->position, e->radius, .half_size = e->half_size};
    }
}

static void enter_region(game *g, const ergo_entry *entry) {
    enemy *e = enemy_find(g, entry->enemy_id);
    if (!e || e->traits & TRAIT_BOSS)
        return;
    if (entry->effect == ERGO_DESTROY || entry->effect == ERGO_SCORE)
        enemy_end(g, e, entry->effect == ERGO_SCORE ? FATE_KILLED : FATE_DESTROYED);
    if (entry->effect != ERGO_REFLECT)
        return;
    e->velocity = vec_bounce(e->velocity, entry->normal);
    vec heading = vec_polar(e->movement.heading_turns, 1);
    e->movement.heading_turns = vec_turns(vec_bounce(heading, entry->normal));
}

void enemies_react(game *g, const ergo_events *events) {
    for (int i = 0; i < events->entry_count; i++)
        enter_region(g, &events->entries[i]);
    for (enemy *e = g->enemies; events->enemies && e < g->enemies + g->enemy_count; e++) {
        if (e->target < 0)
            continue;
        e->slowed = events->enemies[e->target].slowed;
        enemy_damage(g, e, events->enemies[e->target].damage);
    }
}

void enemies_settle(game *g) {
    enemy *kept = g->enemies;
    for (const enemy *e = g->enemies; e < end_of_all(g); e++) {
        if (e->fate != FATE_ALIVE)
            continue;
        if (kept != e)
            *kept = *e;
        kept++;
    }
    g->enemy_count = (int)(kept - g->enemies);
    g->joining_count = 0;
}
