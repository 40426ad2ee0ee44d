#include "rules/game.h"

#include "rules/tick/tick.h"

#include <string.h>

enum {
    WARNING_SECONDS = 5
};

_Static_assert(MAX_FOREIGN_PATTERNS == 768, "game_setup_fault states the limit");

static const char *practice_fault(const plan *p, const game_setup *setup) {
    const mode_plan *mode = &p->modes[setup->mode];
    if (setup->practice_stage == 0 && setup->practice_phase == 0)
        return NULL;
    if (!p->has_practice)
        return "this game has no stages to practise";
    if (setup->practice_stage == 0)
        return "a phase to practise needs its stage";
    if (setup->foreign_count > 0)
        return "a boss rush has no stages to practise";
    if (setup->practice_stage > mode->stage_count)
        return "there is no such stage";
    if (setup->practice_phase > p->stages[mode->stages[setup->practice_stage - 1]].phase_count)
        return "there is no such phase in that stage";
    return NULL;
}

const char *game_setup_fault(const plan *p, const game_setup *setup) {
    if (setup->mode < 0 || setup->mode >= p->mode_count)
        return "there is no such mode";
    if (setup->ship < 0 || setup->ship >= p->ship_count)
        return "there is no such ship";
    if (setup->difficulty < 0 || setup->difficulty >= p->difficulty_count)
        return "there is no such difficulty";
    if (setup->practice_stage < 0 || setup->practice_phase < 0)
        return "there is no such stage or phase";
    if (setup->foreign_count < 0 || setup->foreign_count > MAX_FOREIGN_PATTERNS)
        return "a boss rush takes at most 768 patterns";
    if (p->lone_duel && p->rules->lone_duel_fault)
        return p->rules->lone_duel_fault(p, setup);
    if (setup->foreign_count > 0 && !p->rules->has_rush)
        return "this game has no boss rush";
    return practice_fault(p, setup);
}

void game_start(game *g, const plan *p, const game_setup *setup) {
    game_setup kept = *setup; // it may be the game's own
    memset(g, 0, sizeof *g);
    g->plan = p;
    g->setup = kept;
    const rule_set *m = g->plan->rules;
    g->field_size = p->world.field_size;
    g->player_rules = p->ships[kept.ship].rules;
    g->score_rules = p->score;
    g->score = (score){.multiplier = 1, .next_life = p->score.first_life};
    g->ticks_left = p->modes[kept.mode].seconds * ERGO_TICKS_PER_SECOND;
    g->music = p->music;
    ergo_variables_start(&g->cast.variables, p->book, (double)game_rank(g));
    player_start(g);
    if (m->start)
        m->start(g);
    enemies_settle(g);
}

static void list_targets(game *g) {
    const player_rules *rules = &g->player_rules;
    g->out.player = (ergo_player){
        .position = g->player.position,
        .radius = rules->radius,
        .graze_radius = rules->graze_radius,
        .dead = !player_present(g),
        .intangible = !player_vulnerable(g),
        .teleported = g->player.teleported,
        .magnet_radius = rules->magnet_radius,
    };
    g->player.teleported = false;
    g->out.target_count = 0;
    enemies_list_targets(g);
    holes_list_targets(g);
}

bool game_begin_tick(game *g, controls in) {
    g->out.cue_count = 0;
    if (g->stop_ticks > 0) {
        g->stop_ticks--;
        g->player.waiting_buttons |= in.buttons & ~g->player.buttons;
        return false;
    }
    g->tick++;
    g->cast.orders = 0;
    g->ended_ticks += g->outcome != OUTCOME_PLAYING;
    for (int i = 0; i < g->hole_count; i++)
        g->holes[i].last_position = g->holes[i].position;
    for (int i = 0; i < g->enemy_count; i++)
        g->enemies[i].last_position = g->enemies[i].position;
    const rule_set *m = g->plan->rules;
    show_advance(g);
    player_advance(g, m, in);
    m->advance(g);
    waters_advance(g);
    holes_advance(g);
    enemies_advance(g);
    belongings_follow(g);
    list_targets(g);
    return true;
}

ergo_step_desc game_step_desc(const game *g) {
    return (ergo_step_desc){
        .players = &g->out.player,
        .player_count = 1,
        .enemies = g->out.targets,
        .enemy_count = g->out.target_count,
        .holes = g->out.holes,
        .hole_count = g->out.hole_count,
    };
}

static void warn_of_time(game *g, int ticks_left) {
    if (ticks_left <= WARNING_SECONDS * ERGO_TICKS_PER_SECOND &&
        ticks_left % ERGO_TICKS_PER_SECOND == 0)
        sound_cue(g, CUE_TIMER, vec_scale(g->field_size, 0.5f), 1);
}

static void follow_boss(game *g) {
    boss *b = &g->boss;
    if (!b->active)
        return;
    const enemy *body = enemy_find(g, b->enemy_id);
    if (body)
        b->health = body->health;
    if (b->ticks_left == 0 || g->outcome != OUTCOME_PLAYING)
        return;
    warn_of_time(g, b->ticks_left);
    b->ticks_left--;
}

static void count_down(game *g) {
    if (g->ticks_left == 0 || g->outcome != OUTCOME_PLAYING)
        return;
    warn_of_time(g, g->ticks_left);
    if (--g->ticks_left > 0)
        return;
    show_banner(g, "TIME", "", ERGO_TICKS_PER_SECOND * 2);
    game_finish(g, OUTCOME_WON);
}

// The step tells how many bullets were born, but not whose. A ship's own shots may have any style.
static void hear_hostile_fire(game *g, const ergo_events *events) {
    if (g->plan->ships[g->setup.ship].has_own_shot &&
        g->player.reload_ticks == g->player_rules.reload_ticks)
        return;
    int hostile = events->fired - events->fired_by_style[ERGO_STYLE_BOLT];
    sound_cue(g, CUE_HOSTILE_SHOT, vec_scale(g->field_size, 0.5f), hostile);
}

void game_emitter_ended(game *g, int slot) {
    belongings_forget_emitter(g, slot);
}

void game_end_tick(game *g, const ergo_events *events) {
    const rule_set *m = g->plan->rules;
    regions_react(g, events);
    enemies_react(g, events);
    holes_react(g, m, events);
    player_react(g, m, events);
    follow_boss(g);
    hear_hostile_fire(g, events);
    shield_react(g, events);
    if (m->react)
        m->react(g, events);
    duel_react(g);
    count_down(g);
    score_advance(g);
    enemies_settle(g);
    holes_settle(g);
}
