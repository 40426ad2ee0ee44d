#include "rules/tick/tick.h"

static void fire_volleys(game *g, gun *w, vec position) {
    if (w->reload_ticks > 0 && --w->reload_ticks > 0)
        return;
    w->reload_ticks = w->interval_ticks;
    order_volley(g, &(ergo_volley){
                        .bullet = {.position = position,
                                   .angle_turns = w->angle_turns,
                                   .speed = w->speed,
                                   .style = w->style,
                                   .colour = w->colour,
                                   .tag = w->tag,
                                   .aimed = w->aimed},
                        .shape = w->shape,
                        .count = w->count,
                        .spread_turns = w->spread_turns,
                    });
    w->angle_turns = turns_wrapped(w->angle_turns + w->angle_step_turns);
}

static void play_pattern(game *g, enemy *e, bool firing) {
    gun *w = &e->gun;
    if (!w->emitter && firing)
        w->emitter = emitter_start(
            g, &(emitter_order){.pattern = w->pattern,
                                .position = e->position,
                                .rank = w->rank,
                                .style = w->style,
                                .colour = w->colour,
                                .tag = w->tag,
                                .loop = w->interval_ticks >= 0,
                                .loop_pause_ticks = w->interval_ticks > 0 ? w->interval_ticks : 0});
    // Left alone while the enemy is still, so that a pattern can move its own emitter.
    else if (!vec_is_zero(vec_sub(e->position, e->last_position)))
        emitter_move(g, w->emitter, e->position);
    if (w->emitter && w->paused == firing) {
        w->paused = !firing;
        emitter_pause(g, w->emitter, w->paused);
    }
}

void enemy_fire(game *g, enemy *e) {
    gun *w = &e->gun;
    bool firing = !w->off && e->age_ticks >= w->from_tick &&
                  (w->until_tick == 0 || e->age_ticks <= w->until_tick);
    if (w->kind == GUN_PATTERN)
        play_pattern(g, e, firing);
    else if (firing)
        fire_volleys(g, w, e->position);
}
