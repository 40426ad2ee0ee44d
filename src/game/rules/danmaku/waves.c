// The stages' enemies: a wave puts together a body, a flight and a pattern.
#include "rules/danmaku/danmaku.h"

static const enemy bodies[BODY_BOSS] = {
    [BODY_MOTH] = {.radius = 11, .health = 2, .points = 20, .colour = ERGO_COLOUR_LIME},
    [BODY_ROTOR] = {.radius = 16, .health = 36, .points = 150, .colour = ERGO_COLOUR_TEAL},
    [BODY_LANCER] = {.radius = 13, .health = 16, .points = 120, .colour = ERGO_COLOUR_MAGENTA},
    [BODY_CARRIER] = {.half_size = {34, 20},
                      .health = 190,
                      .points = 600,
                      .colour = ERGO_COLOUR_GREEN},
};

typedef struct {
    movement movement;
    vec velocity;
    int first_shot_tick, last_shot_tick;
    bool from_left; // otherwise from the top
} flight;

// FLIGHT_HOVER is the gunner's own.
static const flight flights[DANMAKU_FLIGHTS] = {
    [FLIGHT_POST] = {{MOVE_HOVER, 3, .ticks = 60, .until_tick = 330}, {0, 0}, 50, 330},
    [FLIGHT_SIEGE] = {{MOVE_HOVER, 1.6f, .ticks = 100, .until_tick = 560}, {0, 0}, 70, 560},
    [FLIGHT_DIVE] = {{.kind = MOVE_CURVE}, {0, 2.3f}, 30, 130},
    [FLIGHT_DIP] = {{MOVE_CURVE, .acceleration = {0, -0.036f}}, {0, 4}, 45, 175},
    [FLIGHT_HOOK] = {{MOVE_CURVE, -0.0036f, .ticks = 50, .until_tick = 130}, {0, 3}, 35, 170},
    [FLIGHT_CROSS] = {{MOVE_CURVE, .acceleration = {0, -0.013f}}, {2.2f, 1.5f}, 30, 200, true},
    [FLIGHT_LOOP] =
        {{MOVE_CURVE, 1 / 160.0f, .ticks = 85, .until_tick = 244}, {2.7f, 0.2f}, 40, 330, true},
};

// Nothing fires from where the player has no time to answer: near the ship, or low in the field.
static const float point_blank = 90, lowest_firing_y = 420;

static enemy put_together(const game *g, const danmaku_wave *wave, const flight *way) {
    enemy e = wave->body == BODY_GUNNER ? gunner_model : bodies[wave->body];
    e.kind = (int)wave->body;
    e.movement = way->movement;
    e.velocity = way->velocity;
    if (wave->fire != FIRE_OWN)
        e.gun = (gun){GUN_PATTERN, .pattern = (int)wave->fire, .rank = danmaku_rank(g)};
    e.gun.from_tick = way->first_shot_tick;
    e.gun.until_tick = way->last_shot_tick;
    return e;
}

static flight flight_of(const danmaku_wave *wave) {
    const gun *own = &gunner_model.gun;
    if (wave->flight == FLIGHT_HOVER)
        return (flight){gunner_model.movement, {0, 0}, own->from_tick, own->until_tick, false};
    return flights[wave->flight];
}

static void mirror(const game *g, enemy *e, vec *position) {
    position->x = g->field_size.x - position->x;
    e->velocity.x = -e->velocity.x;
    e->movement.acceleration.x = -e->movement.acceleration.x;
    if (e->movement.kind == MOVE_CURVE)
        e->movement.rate = -e->movement.rate;
}

void danmaku_send_wave(game *g, const danmaku_wave *wave, int tick) {
    int since = tick - wave->tick, interval = wave->interval_ticks > 0 ? wave->interval_ticks : 1;
    int place = since / interval;
    if (since < 0 || since % interval != 0 || place >= wave->count)
        return;
    flight way = flight_of(wave);
    enemy e = put_together(g, wave, &way);
    float along = wave->along + wave->step * (float)place;
    vec position = way.from_left ? (vec){-e.radius - e.half_size.x, along}
                                 : (vec){along, -e.radius - e.half_size.y};
    if (wave->side != SIDE_RIGHT)
        enemy_spawn(g, &e, position);
    mirror(g, &e, &position);
    if (wave->side != SIDE_LEFT)
        enemy_spawn(g, &e, position);
}

void danmaku_hold_unfair_fire(game *g) {
    for (enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->kind != BODY_BOSS)
            e->gun.off = e->position.y > lowest_firing_y ||
                         vec_distance(e->position, g->player.position) < point_blank;
}
