// A wave puts together a body, a flight and a pattern.
#include "rules/campaign/campaign.h"

typedef struct {
    movement movement;
    vec velocity;
    int first_shot_tick, last_shot_tick;
    bool from_left; // otherwise from the top
} flight;

static const flight flights[FLIGHTS] = {
    [FLIGHT_HOVER] = {{MOVE_HOVER, 2, .ticks = 60, .until_tick = 540}, {0, 0}, 61, 540},
    [FLIGHT_POST] = {{MOVE_HOVER, 3, .ticks = 60, .until_tick = 330}, {0, 0}, 50, 330},
    [FLIGHT_SIEGE] = {{MOVE_HOVER, 1.6f, .ticks = 100, .until_tick = 560}, {0, 0}, 70, 560},
    [FLIGHT_DIVE] = {{.kind = MOVE_CURVE}, {0, 2.3f}, 30, 130},
    [FLIGHT_DIP] = {{MOVE_CURVE, .acceleration = {0, -0.036f}}, {0, 4}, 45, 175},
    [FLIGHT_HOOK] = {{MOVE_CURVE, -0.0036f, .ticks = 50, .until_tick = 130}, {0, 3}, 35, 170},
    [FLIGHT_CROSS] = {{MOVE_CURVE, .acceleration = {0, -0.013f}}, {2.2f, 1.5f}, 30, 200, true},
    [FLIGHT_LOOP] =
        {{MOVE_CURVE, 1 / 160.0f, .ticks = 85, .until_tick = 244}, {2.7f, 0.2f}, 40, 330, true},
};

static const float point_blank = 90, lowest_firing_share = 21.0f / 32;

bool waves_add(game *g, const stage_wave *w) {
    if (g->campaign.wave_count == MAX_WAVES)
        return false;
    g->campaign.waves[g->campaign.wave_count++] = *w;
    return true;
}

static void put_together(const game *g, const stage_wave *w, enemy *e) {
    const flight *way = &flights[w->flight];
    if (w->pattern.kind)
        e->gun = (gun){GUN_PATTERN, .pattern = pattern_number(w->pattern), .rank = game_rank(g)};
    if (w->flight == FLIGHT_OWN)
        return;
    e->movement = way->movement;
    e->velocity = way->velocity;
    e->gun.from_tick = way->first_shot_tick;
    e->gun.until_tick = way->last_shot_tick;
}

static void mirror(const game *g, enemy *e, vec *position) {
    position->x = g->field_size.x - position->x;
    e->velocity.x = -e->velocity.x;
    e->movement.acceleration.x = -e->movement.acceleration.x;
    if (e->movement.kind == MOVE_CURVE)
        e->movement.rate = -e->movement.rate;
    e->traits |= TRAIT_MIRRORED;
}

static void send(game *g, const stage_wave *w, bool mirrored) {
    recruit r = {0};
    if (!recruit_prepare(g, &w->body, g->campaign.position, ROLE_STAGE, &r))
        return;
    enemy *e = &r.model;
    put_together(g, w, e);
    float along = w->along + w->step * (float)w->sent;
    vec position = flights[w->flight].from_left ? (vec){-e->radius - e->half_size.x, along}
                                                : (vec){along, -e->radius - e->half_size.y};
    if (mirrored)
        mirror(g, e, &position);
    recruit_enlist(g, &r, position);
}

void waves_advance(game *g) {
    campaign *c = &g->campaign;
    stage_wave *kept = c->waves;
    for (stage_wave *w = c->waves; w < c->waves + c->wave_count; w++) {
        for (; w->wait_ticks == 0 && w->sent < w->count; w->sent++) {
            if (w->side != SIDE_RIGHT)
                send(g, w, false);
            if (w->side != SIDE_LEFT)
                send(g, w, true);
            w->wait_ticks = w->interval_ticks;
        }
        w->wait_ticks--;
        if (w->sent < w->count)
            *kept++ = *w;
    }
    c->wave_count = (int)(kept - c->waves);
}

void waves_hold_unfair_fire(game *g) {
    for (enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (!(e->traits & (TRAIT_BOSS | TRAIT_PART | TRAIT_PROP)))
            e->gun.off = e->position.y > lowest_firing_share * g->field_size.y ||
                         vec_distance(e->position, g->player.position) < point_blank;
}
