// What can be done to an enemy: making, finding, arming, hurting and ending it.
#include "rules/parts/parts.h"

static const int glint_ticks = 6;

// Sizes multiply an enemy's reach, so that a small one on a small field makes a small stir.
static const struct { float ripple_size, ripple_strength, shake_size; } kill = {5.5f, 7, 0.07f};

static enemy *end_of_all(game *g) {
    return g->enemies + g->enemy_count + g->joining_count;
}

enemy *enemy_spawn(game *g, const enemy *model, vec position) {
    if (!enemy_has_room(g))
        return NULL;
    enemy *e = end_of_all(g);
    g->joining_count++;
    *e = *model;
    e->id = ++g->last_id;
    e->position = e->last_position = position;
    e->target = -1;
    if (e->movement.kind == MOVE_WANDER)
        e->movement.heading_turns = random_between(g, 0, 1);
    if (!(e->traits & TRAIT_PROP))
        sound_variant(g, CUE_SPAWN, e->kind, position, 1);
    return e;
}

enemy *enemy_seek(game *g, uint32_t id) {
    enemy *low = g->enemies, *high = end_of_all(g);
    while (low < high) {
        enemy *middle = low + (high - low) / 2;
        if (middle->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < end_of_all(g) && low->id == id ? low : NULL;
}

enemy *enemy_find(game *g, uint32_t id) {
    enemy *e = enemy_seek(g, id);
    return e && e->fate == FATE_ALIVE ? e : NULL;
}

int enemies_count(const game *g) {
    int count = 0;
    for (int i = 0; i < g->enemy_count + g->joining_count; i++)
        count += enemy_is_counted(&g->enemies[i]);
    return count;
}

const enemy *enemy_nearest(const game *g, vec point) {
    const enemy *nearest = NULL;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->fate == FATE_ALIVE && e->age_ticks > 0 &&
            !(e->traits & (TRAIT_GHOST | TRAIT_ARMOURED)) &&
            vec_is_zero(vec_sub(e->position, vec_inside(e->position, g->field_size, 0))) &&
            (!nearest || vec_distance(e->position, point) < vec_distance(nearest->position, point)))
            nearest = e;
    return nearest;
}

// One that stands still faces the ship.
float enemy_facing(const game *g, const enemy *e) {
    if (e->facing == FACING_OWN)
        return e->facing_turns;
    vec move = vec_sub(e->position, e->last_position);
    return vec_turns(vec_is_zero(move) ? vec_sub(g->player.position, e->position) : move);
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
    if (how != FATE_GONE && e->age_ticks > 0 && !(e->traits & TRAIT_PROP)) {
        effect own = {EFFECT_NAMED, e->position, .colour = e->colour, .strength = 1,
                      .name = e->death_effect};
        if (own.name.kind)
            show_effect(g, &own);
        else
            show_explosion(g, e->position, e->colour, 1);
        show_ripple(g, e->position, kill.ripple_size * enemy_reach(e), kill.ripple_strength);
        show_shake(g, kill.shake_size * enemy_reach(e));
        sound_variant(g, CUE_KILL, e->kind, e->position, 1);
    }
}

void enemy_end_all(game *g, fate how, unsigned spared) {
    for (enemy *e = g->enemies; e < end_of_all(g); e++)
        if (!(e->traits & (TRAIT_BOSS | TRAIT_PROP | TRAIT_PART | spared)))
            enemy_end(g, e, how);
}

static void wound(game *g, enemy *e, int damage) {
    e->health = damage < e->health ? e->health - damage : 0;
    e->hit_ticks = glint_ticks;
    if (e->health == 0 && !(e->traits & TRAIT_BOSS))
        enemy_end(g, e, FATE_KILLED);
    else
        sound_cue(g, CUE_HIT, e->position, 1);
}

void enemy_damage(game *g, enemy *e, int damage) {
    while (damage > 0 && e && e->fate == FATE_ALIVE && !(e->traits & TRAIT_ARMOURED)) {
        wound(g, e, damage);
        e = e->traits & TRAIT_SHARES_DAMAGE ? enemy_find(g, e->leader_id) : NULL;
    }
}

void enemy_arm(game *g, enemy *e, const gun *with) {
    emitter_stop(g, &e->gun.emitter);
    e->gun = *with;
}
