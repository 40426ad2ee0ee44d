// Danmaku: three vertical stages, each a run of waves and then a boss.
#include "rules/rule_set.h"
#include "rules/danmaku/danmaku.h"

enum {
    TITLE_TICKS = 160,
    RESPAWN_TICKS = 50,
    CLEAR_TICK = 30, // of the warp, once the boss's explosion has been seen
    POINTS_A_LIFE = 1000,
};

static const float carrier_harvest = 330, pace_easing = 0.03f;

static const float paces[] = {
    [SCENE_WAVES] = 3,    [SCENE_WARNING] = 1, [SCENE_CHARGE] = 2.5f,
    [SCENE_FIGHT] = 0.7f, [SCENE_FALL] = 0.3f, [SCENE_WARP] = 16,
};

// Slimmer than the usual shot and with no flare, so that the eye stays on hostile bullets.
static const mode_style styles[] = {
    {ERGO_STYLE_BOLT, {.row = ERGO_STYLE_BOLT - 1, .size = 22, .radius = 7, .no_flare = true}},
    {0},
};

static const char *pattern_file(int pattern) {
    static const char *const files[DANMAKU_FIRES] = {
#define X(constant, file) [FIRE_##constant] = file ".xml",
        DANMAKU_PATTERN_LIST(X)
#undef X
    };
    return pattern < DANMAKU_FIRES ? files[pattern] : NULL;
}

static const char *setup_fault(const game_setup *setup) {
    if (setup->practice_stage == 0)
        return setup->practice_phase ? "a phase to practise needs its stage" : NULL;
    if (setup->foreign_count > 0)
        return "a boss rush has no stages to practise";
    if (setup->practice_stage > DANMAKU_STAGES)
        return "there is no such stage; there are 3";
    if (setup->practice_phase > danmaku_phase_count(&danmaku_stages[setup->practice_stage - 1]))
        return "there is no such phase; stages 1, 2 and 3 have 4, 5 and 6";
    return NULL;
}

static const char *stage_name(int stage, int phase) {
    if (stage > DANMAKU_STAGES)
        return NULL;
    const danmaku_stage *about = &danmaku_stages[stage - 1];
    if (phase > danmaku_phase_count(about))
        return NULL;
    return phase ? about->phases[phase - 1].name : about->name;
}

static void begin_stage(game *g, int index) {
    danmaku_state *d = danmaku_of(g);
    d->stage = index;
    danmaku_enter(g, SCENE_WAVES);
    if (danmaku_is_rush(g)) {
        name_set(g->place, "BOSS RUSH");
        return;
    }
    g->reached_stage = index + 1;
    g->reached_phase = 0;
    name_set_numbered(g->place, g->setup.practice_stage ? "PRACTICE" : "STAGE", index + 1);
    show_banner(g, g->place, danmaku_stage_of(g)->name, TITLE_TICKS);
}

static void start(game *g) {
    const game_setup *setup = &g->setup;
    begin_stage(g, setup->practice_stage > 0 ? setup->practice_stage - 1 : 0);
    if (setup->practice_phase == 0)
        return;
    g->player.lives = 1;
    danmaku_boss_arrive(g, setup->practice_phase - 1);
    g->banner.life_ticks = DANMAKU_CHARGE_TICKS;
}

static void send_waves(game *g) {
    const danmaku_stage *stage = danmaku_stage_of(g);
    for (int i = 0; i < DANMAKU_MOST_WAVES; i++)
        danmaku_send_wave(g, &stage->waves[i], danmaku_of(g)->scene_ticks);
    if (danmaku_of(g)->scene_ticks >= stage->boss_tick)
        danmaku_boss_arrive(g, 0);
}

static void warp(game *g) {
    danmaku_state *d = danmaku_of(g);
    if (d->scene_ticks == CLEAR_TICK) {
        int bonus = POINTS_A_LIFE * g->player.lives * g->score.multiplier;
        char worth[NAME_BYTES];
        name_set_numbered(worth, "LIVES BONUS", bonus);
        show_banner(g, "STAGE CLEAR", worth, TITLE_TICKS);
        score_add(g, bonus);
        if (d->stage + 1 == DANMAKU_STAGES || g->setup.practice_stage || danmaku_is_rush(g))
            game_finish(g, OUTCOME_WON);
    }
    if (d->scene_ticks >= DANMAKU_WARP_TICKS)
        begin_stage(g, d->stage + 1);
}

static void advance(game *g) {
    danmaku_state *d = danmaku_of(g);
    d->pace =
        mixed(d->pace, paces[g->outcome == OUTCOME_LOST ? SCENE_FALL : d->scene], pace_easing);
    d->travel += d->pace;
    danmaku_ease_focus(g);
    danmaku_hold_unfair_fire(g);
    if (g->outcome != OUTCOME_PLAYING)
        return;
    d->scene_ticks++;
    if (d->scene == SCENE_WAVES)
        send_waves(g);
    else if (d->scene == SCENE_WARP)
        warp(g);
    else
        danmaku_boss_advance(g);
}

static void enemy_killed(game *g, enemy *e) {
    if (e->kind == BODY_CARRIER)
        danmaku_harvest(g, e->position, carrier_harvest);
}

static void player_died(game *g) {
    danmaku_score_death(g);
    danmaku_boss_rearm(g, RESPAWN_TICKS);
}

static void react(game *g, const ergo_events *events) {
    danmaku_score_tick(g, events);
    if (g->outcome == OUTCOME_PLAYING)
        danmaku_boss_react(g);
}

const rule_set danmaku_rules = {
    .name = "danmaku",
    .world = {.field_size = {480, 640}, .particle_capacity = 300000},
    .styles = styles,
    .pattern_file = pattern_file,
    .player = {.start = {240, 560},
               .speed = 4.5f,
               .focus_speed = 2,
               .radius = 2,
               .graze_radius = 20,
               .wall_margin = 10,
               .lives = 4,
               .bombs = 3,
               .reload_ticks = 6,
               .grace_ticks = 10,
               .respawn_ticks = RESPAWN_TICKS,
               .invulnerable_ticks = 180,
               .bomb_ticks = 130,
               .restocks = true},
    .score = {.first_life = 100000, .graze_points = 10},
    .setup_fault = setup_fault,
    .stage_name = stage_name,
    .start = start,
    .advance = advance,
    .shoot = danmaku_shoot,
    .bomb = danmaku_bomb,
    .enemy_killed = enemy_killed,
    .player_died = player_died,
    .react = react,
    .bot_sense = danmaku_bot_sense,
    .bot_choose = danmaku_bot_choose,
};
