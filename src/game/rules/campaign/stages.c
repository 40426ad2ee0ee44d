#include "rules/campaign/campaign.h"

enum {
    TITLE_TICKS = 160,
    CLEAR_TICK = 30, // of the warp, once the boss's explosion has been seen
};

static const float pace_easing = 0.03f;

static const float paces[] = {
    [SCENE_WAVES] = 3,    [SCENE_WARNING] = 1, [SCENE_CHARGE] = 2.5f,
    [SCENE_FIGHT] = 0.7f, [SCENE_FALL] = 0.3f, [SCENE_WARP] = 16,
};

static const mode_plan *mode_of_game(const game *g) {
    return &g->plan->modes[g->setup.mode];
}

// The stage is clear once its script has ended, and all that it sent has come and gone.
// Practice of a phase runs only the script's first tick, which sets the scene.
static void play_script(game *g) {
    bool runs = !g->setup.practice_phase;
    if (runs)
        cast_tick(g, g->cast.stage, NULL);
    runs &= cast_state(g, g->cast.stage) == ERGO_ACTOR_RUNNING;
    waves_advance(g);
    if (g->campaign.scene == SCENE_WAVES && !runs && g->campaign.wave_count == 0 &&
        enemies_count(g) == 0) {
        cast_stop(g, &g->cast.stage);
        recruits_dismiss(g, ROLE_STAGE, FATE_GONE);
        wild_holes_close(g);
        campaign_enter(g, SCENE_WARP, WARP_TICKS);
    }
}

static void begin_stage(game *g, int step) {
    campaign *c = &g->campaign;
    c->step = step;
    c->swarm = (swarm){0};
    c->stage = mode_of_game(g)->stages[step];
    c->position = (vec){g->field_size.x / 2, 0};
    campaign_enter(g, SCENE_WAVES, 0);
    const stage_plan *stage = campaign_stage(g);
    g->backdrop = stage->backdrop;
    g->colour = stage->colour;
    g->music = stage->music.kind ? stage->music : g->plan->music;
    if (campaign_is_rush(g)) {
        name_set(g->place, "BOSS RUSH");
        return;
    }
    if (g->plan->has_practice && g->setup.mode == 0) {
        g->reached_stage = step + 1;
        g->reached_phase = 0;
    }
    if (stage->title[0]) {
        name_set_numbered(g->place, g->setup.practice_stage ? "PRACTICE" : "STAGE", step + 1);
        show_banner(g, g->place, stage->title, TITLE_TICKS);
    }
    g->cast.stage = cast_start(
        g, ROLE_STAGE, &(script_call){.what = {ERGO_ROUTINE, stage->routine}}, c->position, NULL);
    cast_tick(g, g->cast.stage, NULL);
    if (!g->setup.practice_phase)
        waves_advance(g);
}

void campaign_start(game *g) {
    const game_setup *setup = &g->setup;
    begin_stage(g, setup->practice_stage > 0 ? setup->practice_stage - 1 : 0);
    if (setup->practice_phase == 0)
        return;
    const stage_plan *stage = campaign_stage(g);
    int phase = setup->practice_phase - 1, first = phase;
    while (first > 0 && stage->phase_bosses[first - 1] == stage->phase_bosses[phase])
        first--;
    g->player.lives = 1;
    duel_begin(g, &(script_call){.what = {ERGO_ROUTINE, stage->phase_bosses[phase]}},
               phase - first);
    g->banner.life_ticks = CHARGE_TICKS;
}

static void warp(game *g) {
    campaign *c = &g->campaign;
    if (c->scene_ticks == CLEAR_TICK) {
        int64_t bonus = (int64_t)g->score_rules.life_points * g->player.lives * g->score.multiplier;
        char worth[NAME_BYTES] = "";
        if (bonus > 0)
            name_set_numbered(worth, "LIVES BONUS", bonus < MAX_SCORE ? (int)bonus : MAX_SCORE);
        show_banner(g, "STAGE CLEAR", worth, TITLE_TICKS);
        score_add(g, bonus);
        if (c->step + 1 == mode_of_game(g)->stage_count || g->setup.practice_stage ||
            campaign_is_rush(g))
            game_finish(g, OUTCOME_WON);
    }
    if (c->scene_ticks >= WARP_TICKS)
        begin_stage(g, c->step + 1);
}

void campaign_advance(game *g) {
    campaign *c = &g->campaign;
    c->pace =
        mixed(c->pace, paces[g->outcome == OUTCOME_LOST ? SCENE_FALL : c->scene], pace_easing);
    c->travel += c->pace;
    if (g->plan->fair_fire)
        waves_hold_unfair_fire(g);
    if (g->outcome != OUTCOME_PLAYING)
        return;
    c->scene_ticks++;
    if (c->scene == SCENE_WARP) {
        warp(g);
    } else if (campaign_is_rush(g) && c->scene == SCENE_WAVES) {
        duel_begin_rush(g);
    } else {
        duel_advance(g);
        play_script(g);
        if (c->scene == SCENE_WAVES && player_present(g))
            swarm_advance(g);
    }
}
