// Black holes as bodies. The engine does what they do to bullets, particles and the grid.
#include "rules/private.h"

static const float pull_reach = 250;
static const float pulse_share = 0.1f, pulse_radians_a_second = 10;
static const float newborn_size = 0.15f;
static const int points = 5;

const hole hole_model = {
    .radius = 20, .body_pull = 2, .glow = 1, .colour = ERGO_COLOUR_MAGENTA, .health = 10};

hole *hole_spawn(game *g, const hole *model, vec position) {
    if (g->hole_count == MAX_HOLES)
        return NULL;
    hole *h = &g->holes[g->hole_count++];
    *h = *model;
    h->id = ++g->last_id;
    h->position = h->last_position = position;
    h->target = -1;
    sound_cue(g, CUE_HOLE_SPAWN, position, 1);
    return h;
}

float hole_pulse(const hole *h) {
    float seconds = (float)h->age_ticks / ERGO_TICKS_PER_SECOND;
    return 1 + pulse_share * sine_of(pulse_radians_a_second * TURNS_IN_A_RADIAN * seconds);
}

static bool is_open(const hole *h) {
    return h->fade_ticks == 0 && !h->gone;
}

vec holes_pull(const game *g, vec position) {
    vec pull = {0, 0};
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        vec inward = vec_sub(h->position, position);
        if (is_open(h) && vec_dot(inward, inward) < pull_reach * pull_reach) {
            float strength = h->body_pull * (1 - vec_length(inward) / pull_reach);
            pull = vec_add(pull, vec_with_length(inward, strength));
        }
    }
    return pull;
}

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
        h->target = h->health > 0 && is_open(h) ? g->out.target_count++ : -1;
        if (h->target >= 0)
            g->out.targets[h->target] = (ergo_enemy){h->id, h->position, .radius = h->radius};
    }
}

static void take_damage(game *g, hole *h, int damage) {
    if (damage <= 0)
        return;
    show_effect(g, &(effect){EFFECT_HOLE_HIT, .position = h->position});
    sound_cue(g, CUE_HOLE_HIT, h->position, 1);
    h->health = damage < h->health ? h->health - damage : 0;
    if (h->health > 0)
        return;
    h->gone = true;
    score_kill(g, points, h->position, h->colour);
    if (game_mode(g)->hole_died)
        game_mode(g)->hole_died(g, h);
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

void holes_react(game *g, const ergo_events *events) {
    for (int i = 0; i < g->hole_count; i++) {
        hole *h = &g->holes[i];
        h->swallowed = events->swallowed[i];
        if (h->target >= 0 && events->enemies)
            take_damage(g, h, events->enemies[h->target].damage);
        if (is_open(h))
            feed(g, h);
    }
}

void holes_settle(game *g) {
    int kept = 0;
    for (int i = 0; i < g->hole_count; i++)
        if (!g->holes[i].gone)
            g->holes[kept++] = g->holes[i];
    g->hole_count = kept;
}
