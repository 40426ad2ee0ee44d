// How the player flies, shoots and bombs.
#include "rules/tick/tick.h"

static const struct {
    float growth;
    int ticks, stop_ticks;
    float shake;
} blast = {26, 50, 3, 10};

static const struct {
    float radius_share, strength; // of the field's height
} arrival = {0.3f, 25};

static const float drift_kept = 0.9f, least_drift = 0.01f;
static const float turning_share = 0.35f;
static const float focus_step = 0.125f;
static const float least_exhaust_speed = 1;

static void arrive(game *g) {
    player *p = &g->player;
    p->position = p->last_position = g->player_rules.start;
    p->velocity = p->drift = (vec){0, 0};
    p->aim_turns = p->heading_turns = 0.75f;
    p->status = PLAYER_ALIVE;
    p->slowed = false;
    p->teleported = true;
    show_ripple(g, p->position, arrival.radius_share * g->field_size.y, arrival.strength);
    sound_cue(g, CUE_RESPAWN, p->position, 1);
}

void player_start(game *g) {
    g->player.lives = g->player_rules.lives;
    g->player.bombs = g->player_rules.bombs;
    g->player.buttons = BUTTON_BOMB; // the press that started the game must not spend one
    arrive(g);
    int routine = g->plan->ships[g->setup.ship].routine;
    if (routine >= 0)
        g->cast.ship = cast_start(g, ROLE_SHIP, &(script_call){.what = {ERGO_ROUTINE, routine}},
                                  g->player.position, NULL);
}

static void respawn(game *g) {
    const player_rules *rules = &g->player_rules;
    arrive(g);
    g->player.invulnerable_ticks = rules->invulnerable_ticks;
    if (rules->restocks && g->player.bombs < rules->bombs)
        g->player.bombs = rules->bombs;
    show_ring(g, g->player.position, arrival.radius_share * g->field_size.y, ERGO_COLOUR_CYAN);
}

static void save(game *g) {
    player *p = &g->player;
    p->status = PLAYER_ALIVE;
    player_protect(g, p->bomb_ticks);
    g->boss.bonus = 0;
    g->killer.ticks_left = 0;
    sound_cue(g, CUE_BOMB, p->position, 1);
    show_shake(g, blast.shake);
    show_hit_stop(g, blast.stop_ticks);
}

static void bomb(game *g, const rule_set *m) {
    player *p = &g->player;
    p->bombs--;
    p->bombs_used++;
    p->bomb_ticks = g->player_rules.bomb_ticks;
    if (!g->player_rules.offensive_bombs)
        save(g);
    if (cast_react(g, g->cast.ship, EVENT_BOMB)) {
        if (!g->player_rules.offensive_bombs)
            duel_rearm(g, p->bomb_ticks / 2);
    } else if (m->bomb) {
        m->bomb(g);
    } else {
        player_blast(g, ERGO_DESTROY, blast.growth, blast.ticks);
    }
}

static void fly(game *g, controls in) {
    const player_rules *rules = &g->player_rules;
    player *p = &g->player;
    float speed = p->buttons & BUTTON_FOCUS ? rules->focus_speed : rules->speed;
    p->velocity = vec_scale(controls_move(in), p->slowed ? speed / 2 : speed);
    vec move = vec_add(vec_add(p->velocity, p->drift), holes_pull(g, p->position, true));
    vec wanted = walls_push_out(g, vec_add(p->position, move), rules->wall_margin);
    p->position = vec_inside(wanted, g->field_size, rules->wall_margin);
    p->drift = vec_length(p->drift) > least_drift ? vec_scale(p->drift, drift_kept) : (vec){0, 0};
    if (!rules->aims)
        return;
    p->aim_turns = controls_aim_turns(in);
    if (vec_length(p->velocity) < least_exhaust_speed)
        return;
    float turn = turns_wrapped(vec_turns(p->velocity) - p->heading_turns);
    p->heading_turns = turns_wrapped(p->heading_turns + turn * turning_share);
    vec tail = vec_sub(p->position, vec_polar(p->heading_turns, rules->wall_margin));
    show_effect(g, &(effect){EFFECT_EXHAUST, tail, .velocity = p->velocity});
}

static void shoot(game *g, const rule_set *m) {
    g->player.reload_ticks = g->player_rules.reload_ticks;
    if (!cast_react(g, g->cast.ship, EVENT_SHOT))
        (m->shoot ? m->shoot : player_twin_shot)(g);
    sound_cue(g, CUE_SHOT, g->player.position, 1);
}

static void obey_controls(game *g, const rule_set *m, controls in) {
    player *p = &g->player;
    p->pressed = (in.buttons & ~p->buttons) | p->waiting_buttons;
    p->buttons = in.buttons;
    p->waiting_buttons = 0;
    p->last_position = p->position;
    p->invulnerable_ticks -= p->invulnerable_ticks > 0;
    p->reload_ticks -= p->reload_ticks > 0;
    p->bomb_ticks -= p->bomb_ticks > 0;

    if (p->status == PLAYER_DEAD) {
        if (p->lives > 0 && --p->status_ticks <= 0)
            respawn(g);
        return;
    }
    if (p->pressed & BUTTON_BOMB && p->bombs > 0 && p->bomb_ticks == 0 &&
        g->outcome == OUTCOME_PLAYING)
        bomb(g, m);
    if (p->status == PLAYER_HURT) {
        if (--p->status_ticks <= 0)
            player_die(g, m);
        return;
    }
    fly(g, in);
    if (p->buttons & BUTTON_FIRE && p->reload_ticks == 0)
        shoot(g, m);
}

void player_advance(game *g, const rule_set *m, controls in) {
    player *p = &g->player;
    vec from = p->position;
    obey_controls(g, m, in);
    p->focus = clamped(p->focus + (p->buttons & BUTTON_FOCUS ? focus_step : -focus_step), 0, 1);
    cast_tick(g, g->cast.ship, NULL);
    p->position = vec_inside(p->position, g->field_size, g->player_rules.wall_margin);
    p->carried = vec_sub(p->position, from);
}
