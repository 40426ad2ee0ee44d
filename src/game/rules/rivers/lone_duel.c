// Classic Horizon's ceremony. Its boss, phases and scenes are the campaign's, but replays of 0.1.0
// depend on where it parts from campaign/duel.c: there is no stage and no warning, a pause follows
// each phase, the bonus is fixed, the boss is armoured while the rivers are dry, and the game is
// won before the boss falls.
#include "rules/rivers/rivers.h"

static const vec points_offset = {0, 220};
static const float entrance_y = -200;

static const struct {
    float growth, shake, ripple_radius, ripple_strength;
    int ticks, stop_ticks;
} collapse = {34, 10, 800, 24, 80, 8};

static const struct {
    float falling_share, swirl_turns, scatter, strength, burst_strength;
    int ticks, explosion_ticks;
} finale = {0.022f, 0.006f, 90, 1.5f, 14, 150, 22};

static const struct { int life, bomb; } worth = {100000, 20000};

const char *lone_duel_fault(const plan *p, const game_setup *setup) {
    if (setup->practice_stage > p->stages[0].phase_count || setup->practice_phase > 0)
        return "this game is practised by the number of one of its phases alone";
    return setup->foreign_count ? "this game has no boss rush" : NULL;
}

static bool is_last_phase(const game *g) {
    return g->boss.phase == g->boss.phase_count - 1 || g->setup.practice_stage;
}

// A fight is never won by waiting, so its last phase has no limit.
static void begin_phase(game *g, enemy *body) {
    boss_phase *phase = &g->campaign.bill.phases[g->boss.phase];
    phase->seconds = is_last_phase(g) ? 0 : phase->seconds;
    duel_charge(g, body);
    g->boss.health = body->health = phase->health;
    g->boss.bonus = g->campaign.bill.bonus * (g->boss.phase + 1);
    name_set_numbered(g->place, "PHASE", g->boss.phase + 1);
    sound_cue(g, CUE_WARNING, body->position, 1);
}

void lone_duel_start(game *g) {
    const stage_plan *stage = &g->plan->stages[0];
    g->backdrop = stage->backdrop;
    g->colour = stage->colour;
    script_call routine = {.what = {ERGO_ROUTINE, stage->phase_bosses[0]}};
    int phase = g->setup.practice_stage ? g->setup.practice_stage - 1 : 0;
    enemy *body = stage->phase_count ? duel_enlist(g, &routine, phase, entrance_y) : NULL;
    if (body)
        begin_phase(g, body);
    else
        game_finish(g, OUTCOME_WON);
}

// The holes fall into the beaten boss.
static void play_finale(game *g, enemy *body) {
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        vec turn = vec_polar(finale.swirl_turns, 1 - finale.falling_share);
        h->path.reach = (vec){0, 0};
        h->position =
            vec_add(body->position, vec_rotate(vec_sub(h->position, body->position), turn));
    }
    if (g->campaign.scene_ticks % finale.explosion_ticks == 0) {
        vec at = vec_add(body->position, vec_polar(random_between(g, 0, 1), finale.scatter));
        show_explosion(g, at, body->colour, finale.strength);
        sound_cue(g, CUE_KILL, at, 1);
    }
    if (g->campaign.scene_ticks < finale.ticks)
        return;
    cast_stop(g, &g->cast.phase);
    show_ring(g, body->position, collapse.ripple_radius, body->colour);
    show_explosion(g, body->position, ERGO_COLOUR_ORANGE, finale.burst_strength);
    sound_cue(g, CUE_BOSS_DEATH, body->position, 1);
    enemy_end(g, body, FATE_DESTROYED);
    g->boss.active = false;
}

void lone_duel_advance(game *g) {
    campaign *c = &g->campaign;
    enemy *body = enemy_find(g, g->boss.enemy_id);
    if (!body)
        return;
    bool is_due = ++c->scene_ticks >= c->scene_length;
    if (c->scene == SCENE_FALL) {
        play_finale(g, body);
    } else if (c->scene == SCENE_WARNING && is_due) {
        cast_stop(g, &g->cast.phase);
        g->boss.phase++;
        begin_phase(g, body);
    } else {
        if (c->scene == SCENE_CHARGE && is_due) {
            campaign_enter(g, SCENE_FIGHT, 0);
            g->boss.ticks_left = c->bill.phases[g->boss.phase].seconds * ERGO_TICKS_PER_SECOND;
        }
        cast_tick(g, g->cast.phase, NULL);
    }
    body->traits = TRAIT_BOSS | (waters_flowing(g) ? 0 : TRAIT_ARMOURED | TRAIT_HARMLESS);
}

static void reward_capture(game *g, vec position) {
    int points = g->boss.bonus + duel_haste_points(g);
    score_add(g, points);
    show_points(g, vec_add(position, points_offset), points, ERGO_COLOUR_WHITE);
    if (g->boss.bonus == 0)
        return;
    show_banner(g, "CAPTURED", "NO BOMB, NO LOSS", collapse.ticks);
    sound_cue(g, CUE_CAPTURE, position, 1);
}

// The wave takes a moment to cross the field, and nothing may hurt the ship meanwhile.
static void collapse_rivers(game *g, const enemy *body) {
    region_start(g, &(ergo_region_desc){.position = body->position,
                                        .radius = greater(body->radius, 1),
                                        .growth = collapse.growth,
                                        .duration_ticks = collapse.ticks,
                                        .effect = ERGO_SCORE,
                                        .hidden = true});
    player_protect(g, collapse.ticks);
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++)
        region_stop(g, &h->shelter);
    unsigned ending = 1U << BELONGING_RIVER | 1U << BELONGING_LANCE;
    if (g->cast.phase)
        belongings_stop(g, g->cast.phase, ending | (is_last_phase(g) ? 1U << BELONGING_TRACK : 0),
                        0);
    shield_refill(g, 1);
    show_explosion(g, body->position, body->colour, finale.strength);
    show_ripple(g, body->position, collapse.ripple_radius, collapse.ripple_strength);
    show_shake(g, collapse.shake);
    show_hit_stop(g, collapse.stop_ticks);
}

void lone_duel_react(game *g) {
    const enemy *body = duel_ended_phase(g);
    if (!body)
        return;
    if (body->health == 0)
        reward_capture(g, body->position);
    g->boss.ticks_left = 0;
    collapse_rivers(g, body);
    if (!is_last_phase(g)) {
        campaign_enter(g, SCENE_WARNING, collapse.ticks);
        return;
    }
    campaign_enter(g, SCENE_FALL, finale.ticks);
    score_add(g, (int64_t)worth.life * g->player.lives + (int64_t)worth.bomb * g->player.bombs);
    game_finish(g, OUTCOME_WON);
}
