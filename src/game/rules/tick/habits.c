// The habits that hunt the ship. With their drag, top speed is five times the acceleration.
#include "rules/tick/tick.h"

static const struct { float sight, lane, sidestep; } dodger = {520, 70, 2.1f};

static const struct { float whirl, turns_a_tick; } splinter = {1.1f, 0.022f};

static const struct {
    float turns_a_tick, weave_turns, weave_ticks, spacing;
    int unravel_ticks;
} snake = {0.006f, 0.16f, 80, 19, 3};

static const struct {
    float turns_a_tick, creep;
    int aiming_ticks, charging_ticks;
} dart = {0.02f, 0.25f, 50, 44};

static const struct {
    float keeps_away, radius;
    int first_ticks, interval_ticks, mire_ticks, spare_regions;
} sower = {380, 80, 60, 170, 600, 6};

static const struct {
    float usual_reach, speed, grip, velocity_kept;
} gatherer = {100, 22, 0.25f, 0.94f};

static vec to_player(const game *g, const enemy *e) {
    return vec_sub(g->player.position, e->position);
}

static void thrust(enemy *e, vec along, float acceleration) {
    e->velocity = vec_add(e->velocity, vec_with_length(along, acceleration));
}

static void turn_to_player(const game *g, enemy *e, float most_turns) {
    float *heading = &e->movement.heading_turns;
    float wanted = turns_wrapped(vec_turns(to_player(g, e)) - *heading);
    *heading = turns_wrapped(*heading + clamped(wanted, -most_turns, most_turns));
}

// It cannot see shots, so it watches the gun. Sweeping the aim, or a wall, catches it.
static void steer_dodger(const game *g, enemy *e) {
    vec aim = vec_polar(g->player.aim_turns, 1), offset = vec_sub(e->position, g->player.position);
    float ahead = vec_dot(offset, aim), aside = vec_dot(offset, vec_across(aim));
    e->phase = g->player.reload_ticks > 0 && ahead > 0 && ahead < dodger.sight &&
               aside * aside < dodger.lane * dodger.lane;
    if (e->phase)
        thrust(e, vec_across(aim), aside < 0 ? -dodger.sidestep : dodger.sidestep);
    thrust(e, offset, -e->movement.rate);
}

static void steer_splinter(const game *g, enemy *e) {
    float *heading = &e->movement.heading_turns;
    *heading = turns_wrapped(*heading + splinter.turns_a_tick);
    thrust(e, vec_polar(*heading, 1), splinter.whirl);
    thrust(e, to_player(g, e), e->movement.rate);
}

static void steer_snake(const game *g, enemy *e) {
    turn_to_player(g, e, snake.turns_a_tick);
    float weave = snake.weave_turns * sine_of((float)e->age_ticks / snake.weave_ticks);
    thrust(e, vec_polar(e->movement.heading_turns + weave, 1), e->movement.rate);
}

// With no leader it goes off like a fuse, one segment after another.
static void steer_segment(game *g, enemy *e) {
    const enemy *leader = enemy_find(g, e->leader_id);
    if (!leader) {
        e->traits |= TRAIT_HARMLESS;
        if (++e->timer_ticks >= snake.unravel_ticks)
            enemy_end(g, e, FATE_DESTROYED);
        return;
    }
    e->traits |= leader->traits & TRAIT_HARMLESS;
    vec behind = vec_sub(e->position, leader->position);
    e->position = vec_add(leader->position, vec_limit(behind, snake.spacing));
    e->movement.heading_turns = vec_turns(vec_scale(behind, -1));
}

static void steer_dart(const game *g, enemy *e) {
    const int lengths[] = {dart.aiming_ticks, CHARGE_LOCK_TICKS, dart.charging_ticks};
    vec ahead = vec_polar(e->movement.heading_turns, 1);
    if (e->phase == CHARGE_AIMING) {
        turn_to_player(g, e, dart.turns_a_tick);
        thrust(e, ahead, dart.creep);
    } else if (e->phase == CHARGE_RUSHING) {
        thrust(e, ahead, e->movement.rate);
    }
    if (++e->timer_ticks < lengths[e->phase])
        return;
    e->timer_ticks = 0;
    e->phase = (e->phase + 1) % LENGTH_OF(lengths);
}

// Some regions stay free, so that a bomb always has one.
static void sow(game *g, const enemy *e) {
    int spare = 0;
    for (int i = 0; i < REGION_SLOTS; i++)
        spare += g->region_ticks[i] == 0;
    if (spare <= sower.spare_regions)
        return;
    region_start(g, &(ergo_region_desc){
                        .position = e->position,
                        .radius = sower.radius,
                        .duration_ticks = sower.mire_ticks,
                        .effect = ERGO_SLOW,
                        .filter.accept = ERGO_ACCEPT_PLAYERS | ERGO_ACCEPT_FRIENDLY,
                        .colour = {0.3f, 0.7f, 0.03f, 1},
                    });
    show_ring(g, e->position, sower.radius, e->colour);
}

// It circles the player at a distance, fencing them in.
static void steer_sower(game *g, enemy *e) {
    vec inward = to_player(g, e);
    float closing = clamped(vec_length(inward) / sower.keeps_away - 1, -1, 1);
    vec round = vec_scale(vec_across(inward), e->id % 2 ? 0.5f : -0.5f);
    thrust(e, vec_step(round, inward, closing), e->movement.rate);
    if (e->age_ticks % sower.interval_ticks == sower.first_ticks)
        sow(g, e);
}

// Once drawn it never lets go, so that it cannot circle the ship.
static void steer_gatherer(const game *g, enemy *e) {
    float reach =
        g->player_rules.magnet_radius > 0 ? g->player_rules.magnet_radius : gatherer.usual_reach;
    vec inward = to_player(g, e);
    e->phase = player_present(g) && (e->phase || vec_length(inward) < reach);
    e->velocity = e->phase ? vec_mix(e->velocity, vec_limit(inward, gatherer.speed), gatherer.grip)
                           : vec_scale(e->velocity, gatherer.velocity_kept);
}

void enemy_keep_habit(game *g, enemy *e) {
    switch (e->movement.kind) {
    case MOVE_DODGE: steer_dodger(g, e); break;
    case MOVE_WHIRL: steer_splinter(g, e); break;
    case MOVE_WEAVE: steer_snake(g, e); break;
    case MOVE_TRAIL: steer_segment(g, e); break;
    case MOVE_CHARGE: steer_dart(g, e); break;
    case MOVE_SOW: steer_sower(g, e); break;
    case MOVE_GATHER: steer_gatherer(g, e); break;
    default: break;
    }
}
