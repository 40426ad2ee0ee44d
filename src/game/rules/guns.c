#include "rules/private.h"

enum {
    GUNNER_FRAMES = 3,
    GUNNER_FRAME_TICKS = 6,
    GUNNER_DESCENT_TICKS = 60,
    GUNNER_LAST_TICK = 540,
};

const enemy gunner_model = {
    .half_size = {16, 16},
    .health = 20,
    .points = 100,
    .colour = ERGO_COLOUR_RED,
    .movement = {MOVE_HOVER, .rate = 2, .ticks = GUNNER_DESCENT_TICKS,
                 .until_tick = GUNNER_LAST_TICK},
    .gun = {GUN_VOLLEY, .style = ERGO_STYLE_ORB, .colour = ERGO_COLOUR_RED,
            .from_tick = GUNNER_DESCENT_TICKS + 1, .until_tick = GUNNER_LAST_TICK,
            .interval_ticks = 24, .count = 1, .speed = 2.5f, .aimed = true},
};

int gunner_frame(const enemy *e) {
    return e->age_ticks / GUNNER_FRAME_TICKS % GUNNER_FRAMES;
}

void enemy_arm(game *g, enemy *e, const gun *with) {
    emitter_stop(g, &e->gun.emitter);
    e->gun = *with;
}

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
