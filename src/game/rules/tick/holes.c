// Black holes in a tick: opening, being shot, and feeding.
#include "rules/tick/tick.h"

static const float newborn_size = 0.15f;
static const int points = 5;

void holes_advance(game *g) {
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        h->age_ticks++;
        h->fade_ticks -= h->fade_ticks > 0;
    }
}

void holes_list_targets(game *g) {
    holes_settle(g);
    g->out.hole_count = g->hole_count;
    for (int i = 0; i < g->hole_count; i++) {
        hole *h = &g->holes[i];
        float opened = (float)h->age_ticks / greater((float)(h->age_ticks + h->fade_ticks), 1);
        float size = h->fade_ticks > 0 ? mixed(newborn_size, 1, opened * opened) : 1;
        g->out.holes[i] = (ergo_hole){h->position, h->radius * size * hole_pulse(h),
                                      .pull = h->bullet_pull, .no_spray = h->glow <= 0};
        h->target = h->health > 0 && hole_is_open(h) ? g->out.target_count++ : -1;
        if (h->target >= 0)
            g->out.targets[h->target] = (ergo_enemy){h->id, h->position, .radius = h->radius};
    }
}

static void take_damage(game *g, const rule_set *m, hole *h, int damage) {
    if (damage <= 0)
        return;
    show_effect(g, &(effect){EFFECT_HOLE_HIT, .position = h->position});
    sound_cue(g, CUE_HOLE_HIT, h->position, 1);
    h->health = damage < h->health ? h->health - damage : 0;
    if (h->health > 0)
        return;
    h->gone = true;
    score_kill(g, points, h->position, h->colour);
    if (m->hole_died)
        m->hole_died(g, h);
}

static void feed(game *g, hole *h) {
    for (enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->traits & TRAIT_JOSTLES && e->age_ticks > 0 && e->fate == FATE_ALIVE &&
            enemy_gap(e, h->position) < h->radius) {
            enemy_end(g, e, FATE_DESTROYED);
            h->meals++;
            sound_cue(g, CUE_HOLE_FEED, h->position, 1);
        }
}

void holes_react(game *g, const rule_set *m, const ergo_events *events) {
    for (int i = 0; i < g->hole_count; i++) {
        hole *h = &g->holes[i];
        h->swallowed = events->swallowed[i];
        if (h->target >= 0 && events->enemies)
            take_damage(g, m, h, events->enemies[h->target].damage);
        if (hole_is_open(h))
            feed(g, h);
    }
}

void holes_settle(game *g) {
    int kept = 0;
    for (int i = 0; i < g->hole_count; i++)
        if (g->holes[i].gone)
            region_stop(g, &g->holes[i].shelter);
        else
            g->holes[kept++] = g->holes[i];
    g->hole_count = kept;
}
