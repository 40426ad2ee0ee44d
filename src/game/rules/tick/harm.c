// What hurts the player, and what follows.
#include "rules/tick/tick.h"

static const struct {
    int stop_ticks, marked_ticks;
    float shake, ripple_share, ripple_strength;
} death = {10, 130, 14, 0.45f, 40};

void player_die(game *g, const rule_set *m) {
    player *p = &g->player;
    if (g->outcome != OUTCOME_PLAYING) { // won within the grace
        p->status = PLAYER_ALIVE;
        return;
    }
    p->status = PLAYER_DEAD;
    p->status_ticks = g->player_rules.respawn_ticks;
    p->lives--;
    p->deaths++;
    g->boss.bonus = 0;
    show_effect(g, &(effect){EFFECT_PLAYER_DEATH, .position = p->position});
    show_ripple(g, p->position, death.ripple_share * g->field_size.y, death.ripple_strength);
    show_shake(g, death.shake);
    show_hit_stop(g, death.stop_ticks);
    sound_cue(g, CUE_DEATH, p->position, 1);
    order_cancel_side(g, ERGO_HOSTILE);
    cast_react(g, g->cast.ship, EVENT_DEATH);
    duel_rearm(g, g->player_rules.respawn_ticks);
    waters_mourn(g);
    if (m->player_died)
        m->player_died(g);
    if (p->lives <= 0)
        game_finish(g, OUTCOME_LOST);
}

void player_hurt(game *g, const rule_set *m, const killer *by) {
    if (!player_vulnerable(g))
        return;
    g->killer = *by;
    g->killer.ticks_left = death.marked_ticks;
    int grace_ticks = g->player_rules.grace_ticks;
    if (grace_ticks == 0) {
        player_die(g, m);
        return;
    }
    g->player.status = PLAYER_HURT;
    g->player.status_ticks = grace_ticks;
    sound_cue(g, CUE_HURT, g->player.position, 1);
}

static killer earliest_bullet(const game *g, const ergo_events *events) {
    const ergo_hit *first = NULL;
    for (const ergo_hit *hit = events->hits; hit && hit < events->hits + events->hit_count; hit++)
        if (hit->side == ERGO_HOSTILE && (!first || hit->time < first->time))
            first = hit;
    if (!first)
        return (killer){CAUSE_BULLET, .position = g->player.position};
    return (killer){CAUSE_BULLET, first->position, first->velocity, first->style,
                    .colour = first->colour};
}

static void enter_regions(game *g, const rule_set *m, const ergo_events *events) {
    player *p = &g->player;
    for (int i = 0; i < events->entry_count; i++) {
        const ergo_entry *entry = &events->entries[i];
        if (entry->enemy_id != 0)
            continue;
        // The player goes on pressing the same way, so the drift has to undo that as well.
        if (entry->effect == ERGO_REFLECT)
            p->drift = vec_sub(vec_bounce(p->velocity, entry->normal), p->velocity);
        if (entry->effect == ERGO_DESTROY || entry->effect == ERGO_SCORE)
            player_hurt(g, m, &(killer){CAUSE_REGION, .position = p->position});
    }
}

static void touch_bodies(game *g, const rule_set *m) {
    vec at = g->player.position;
    float radius = g->player_rules.radius;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->age_ticks > 0 && e->fate == FATE_ALIVE && !(e->traits & TRAIT_HARMLESS) &&
            enemy_gap(e, at) < radius)
            player_hurt(g, m, &(killer){CAUSE_ENEMY, e->position, e->velocity, .enemy = *e});
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (hole_is_open(h) && !h->harmless && vec_distance(h->position, at) < h->radius + radius)
            player_hurt(g, m, &(killer){CAUSE_HOLE, h->position, .radius = h->radius});
}

static void collect_props(game *g) {
    for (enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->traits & TRAIT_COLLECTABLE && e->age_ticks > 0 && e->fate == FATE_ALIVE &&
            enemy_gap(e, g->player.position) < g->player_rules.wall_margin) {
            enemy_end(g, e, FATE_GONE);
            sound_cue(g, CUE_COLLECT, e->position, 1);
            cast_react(g, e->script, EVENT_COLLECT);
        }
}

void player_react(game *g, const rule_set *m, const ergo_events *events) {
    const ergo_totals *totals = &events->players[0];
    g->player.slowed = totals->slowed;
    g->player.grazes += totals->grazes;
    score_add(g, (int64_t)totals->grazes * g->score_rules.graze_points);
    sound_cue(g, CUE_GRAZE, g->player.position, totals->grazes);
    items_collect(g, events);
    if (player_present(g))
        collect_props(g);
    enter_regions(g, m, events);
    if (totals->hits > 0) {
        killer bullet = earliest_bullet(g, events);
        player_hurt(g, m, &bullet);
    } else if (totals->damage > 0) {
        player_hurt(g, m, &(killer){CAUSE_REGION, .position = g->player.position});
    }
    if (player_vulnerable(g))
        touch_bodies(g, m);
}
