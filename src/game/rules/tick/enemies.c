// Enemies in a tick: moving and firing, being hit, and leaving.
#include "rules/tick/tick.h"

static const float leaving_margin = 8;
static const int most_absent_ticks = 10 * ERGO_TICKS_PER_SECOND;

// Only while it moves outward, so that an enemy may start beyond the edge. But a foe that never
// comes in must not hold up its stage.
static bool has_left(const game *g, enemy *e) {
    vec nearest = vec_inside(e->position, g->field_size, -enemy_reach(e) - leaving_margin);
    e->absent_ticks = vec_is_zero(vec_sub(e->position, nearest)) ? 0 : e->absent_ticks + 1;
    return (e->absent_ticks > most_absent_ticks && enemy_is_counted(e)) ||
           vec_dot(vec_sub(e->position, nearest), vec_sub(e->position, e->last_position)) > 0;
}

// A leader is older than its parts, and so has moved already.
static void follow_leader(game *g, enemy *e) {
    const enemy *leader = enemy_find(g, e->leader_id);
    if (leader)
        e->position = vec_add(e->position, vec_sub(leader->position, leader->last_position));
    else if (e->leader_id == 0)
        e->position = vec_add(e->position, g->player.carried);
    else
        enemy_end(g, e, FATE_DESTROYED);
}

static void advance(game *g, enemy *e) {
    if (e->traits & TRAIT_PART)
        follow_leader(g, e);
    if (e->fade_ticks > 0) {
        e->fade_ticks--;
        return;
    }
    e->age_ticks++;
    e->hit_ticks -= e->hit_ticks > 0;
    if (e->script && e->fate == FATE_ALIVE)
        recruit_act(g, e);
    enemy_move(g, e);
    if (e->traits & TRAIT_WALLED && g->wall_extent > 0)
        e->position = walls_push_out(g, e->position, enemy_reach(e));
    if (e->traits & TRAIT_WALLED)
        e->position = vec_inside(e->position, g->field_size, enemy_reach(e));
    else if (!(e->traits & (TRAIT_BOSS | TRAIT_PART)) && has_left(g, e))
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
    recruit_split(g, e);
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
        if (e->fate != FATE_ALIVE)
            continue;
        int damage = events->enemies[e->target].damage;
        enemy_damage(g, e, damage);
        if (damage > 0 && e->fate == FATE_ALIVE)
            cast_react(g, e->script, EVENT_HIT);
        recruit_split(g, e);
    }
}

void enemies_settle(game *g) {
    recruits_retire(g);
    g->cast.head_count = enemies_count(g);
    enemy *kept = g->enemies;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count + g->joining_count; e++) {
        if (e->fate != FATE_ALIVE)
            continue;
        if (kept != e)
            *kept = *e;
        kept++;
    }
    g->enemy_count = (int)(kept - g->enemies);
    g->joining_count = 0;
}
