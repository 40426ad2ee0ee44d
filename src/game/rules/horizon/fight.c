// The order of the fight: each phase has a prelude, a fight and a collapse, and the last a finale.
#include "rules/horizon/horizon.h"

static const enemy boss_model = {.traits = TRAIT_BOSS, .radius = BOSS_RADIUS};
static const vec entrance = {960, -200}, points_offset = {0, 220};
static const int phase_limit_seconds = 80;
static const float gliding_share = 0.045f;
static const float maw_radius = SPRING_DISTANCE - 12;

static const struct {
    float body_pull, glow;
    int opening_ticks;
} holes = {1.2f, 0.7f, 110};

static const struct {
    float growth, shake, ripple_radius, ripple_strength;
    int ticks, stop_ticks;
} collapse = {34, 10, 800, 24, 80, 8};

static const struct {
    float falling_share, swirl_turns, scatter, strength, burst_strength;
    int explosion_ticks;
} finale = {0.022f, 0.006f, 90, 1.5f, 14, 22};

static const struct { int capture, second_left, life, bomb; } worth = {50000, 500, 100000, 20000};

static enemy *boss_body(game *g) {
    return enemy_find(g, g->boss.enemy_id);
}

static bool is_last_phase(const game *g) {
    return g->boss.phase == HORIZON_PHASES - 1 || g->setup.practice_stage;
}

// A fight is never won by waiting, so its last phase has no limit.
static int limit_ticks(const game *g) {
    return is_last_phase(g) ? 0 : phase_limit_seconds * ERGO_TICKS_PER_SECOND;
}

static void begin_act(game *g, horizon_act act) {
    horizon_of(g)->act = act;
    horizon_of(g)->act_ticks = 0;
    lance_rest(g);
}

static void begin_phase(game *g, int phase) {
    g->boss.phase = phase;
    const phase_plan *stated = horizon_plan(g);
    begin_act(g, ACT_PRELUDE);
    horizon_of(g)->clock = -PRELUDE_TICKS;
    horizon_of(g)->flood_tick = 0;

    enemy *body = boss_body(g);
    body->colour = stated->colour;
    body->health = (int)((float)stated->health * horizon_level_of(g)->health);
    g->boss.health = g->boss.max_health = body->health;
    g->boss.bonus = worth.capture * (phase + 1);
    name_set(g->boss.phase_name, stated->name);
    name_set_numbered(g->place, "PHASE", phase + 1);
    show_banner(g, stated->name, stated->hint, PRELUDE_TICKS + ERGO_TICKS_PER_SECOND);
    sound_cue(g, CUE_WARNING, body->position, 1);

    hole model = {.radius = stated->holes.radius,
                  .bullet_pull = stated->holes.pull,
                  .body_pull = holes.body_pull,
                  .glow = holes.glow,
                  .colour = stated->holes.colour,
                  .fade_ticks = holes.opening_ticks};
    ergo_region_desc shelter = {
        .radius = model.radius, .filter.accept = ERGO_ACCEPT_FRIENDLY, .hidden = true};
    for (int i = 0; i < stated->holes.count; i++) {
        shelter.position = track_at(&stated->holes.tracks[i], horizon_of(g)->clock);
        hole_spawn(g, &model, shelter.position);
        horizon_of(g)->hole_regions[i] = region_start(g, &shelter);
    }
}

void fight_start(game *g) {
    g->boss = (boss){.active = true, .phase_count = HORIZON_PHASES};
    g->boss.enemy_id = enemy_spawn(g, &boss_model, entrance)->id;
    name_set(g->boss.name, "CHARYBDIS");
    horizon_of(g)->maw_region = region_start(
        g, &(ergo_region_desc){.position = entrance, .radius = maw_radius, .hidden = true});
    begin_phase(g, g->setup.practice_stage ? g->setup.practice_stage - 1 : 0);
}

void fight_hold_rivers(game *g, int ticks) {
    if (horizon_of(g)->flood_tick < horizon_of(g)->clock + ticks)
        horizon_of(g)->flood_tick = horizon_of(g)->clock + ticks;
    lance_rest(g);
}

float fight_clearance(const game *g, vec point) {
    float clearance = vec_distance(point, horizon_boss_position(g)) - BOSS_RADIUS;
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++)
        clearance = lesser(clearance, vec_distance(point, h->position) - h->radius);
    return clearance;
}

static void follow_tracks(game *g, enemy *body) {
    const phase_plan *stated = horizon_plan(g);
    int clock = horizon_of(g)->clock;
    // The glide is eased into the track, so that the boss is on it when the rivers start.
    float arrived = lesser((float)(PRELUDE_TICKS + clock) / PRELUDE_TICKS, 1);
    float share = greater(arrived * arrived * arrived * arrived, gliding_share);
    body->position = vec_mix(body->position, track_at(&stated->boss, clock), share);
    region_move(g, horizon_of(g)->maw_region, body->position);
    for (int i = 0; i < g->hole_count; i++) {
        g->holes[i].position = track_at(&stated->holes.tracks[i], clock);
        region_move(g, horizon_of(g)->hole_regions[i], g->holes[i].position);
    }
}

static void pour(game *g) {
    const phase_plan *stated = horizon_plan(g);
    for (const river *r = stated->rivers; r < stated->rivers + PHASE_RIVERS; r++)
        for (int copy = 0; copy < r->source.copies; copy++) {
            ergo_volley volleys[RIVER_BANDS];
            spring s = spring_at(stated, r, copy, horizon_of(g)->clock);
            int count =
                spring_volleys(&s, horizon_flood_ticks(g), horizon_level_of(g)->density, volleys);
            for (int i = 0; i < count; i++)
                order_volley(g, &volleys[i]);
        }
}

static void close_holes(game *g) {
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        show_ring(g, h->position, h->radius + ERGOSPHERE_DEPTH, h->colour);
        sound_cue(g, CUE_HOLE_BURST, h->position, 1);
    }
    g->hole_count = 0;
}

static void play_finale(game *g, enemy *body) {
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        vec turn = vec_polar(finale.swirl_turns, 1 - finale.falling_share);
        h->position =
            vec_add(body->position, vec_rotate(vec_sub(h->position, body->position), turn));
    }
    if (horizon_of(g)->act_ticks % finale.explosion_ticks == 0) {
        vec at = vec_add(body->position, vec_polar(random_between(g, 0, 1), finale.scatter));
        show_explosion(g, at, body->colour, finale.strength);
        sound_cue(g, CUE_KILL, at, 1);
    }
    if (horizon_of(g)->act_ticks < FINALE_TICKS)
        return;
    close_holes(g);
    for (int i = 0; i < HORIZON_PHASES; i++)
        show_ring(g, body->position, collapse.ripple_radius * (float)(i + 2) / HORIZON_PHASES,
                  horizon_phases[i].colour);
    show_explosion(g, body->position, ERGO_COLOUR_ORANGE, finale.burst_strength);
    sound_cue(g, CUE_BOSS_DEATH, body->position, 1);
    region_stop(g, &horizon_of(g)->maw_region);
    enemy_end(g, body, FATE_DESTROYED);
    g->boss.active = false;
}

void fight_advance(game *g) {
    horizon_state *h = horizon_of(g);
    enemy *body = boss_body(g);
    if (!body)
        return;
    h->act_ticks++;
    h->clock++;
    if (h->act == ACT_PRELUDE && h->clock == 0) {
        begin_act(g, ACT_FIGHT);
        g->boss.ticks_left = limit_ticks(g);
    } else if (h->act == ACT_COLLAPSE && h->act_ticks == collapse.ticks) {
        close_holes(g);
        begin_phase(g, g->boss.phase + 1);
    }
    if (h->act == ACT_FINALE)
        play_finale(g, body);
    else
        follow_tracks(g, body);
    body->traits = TRAIT_BOSS | (horizon_flowing(g) ? 0 : TRAIT_ARMOURED | TRAIT_HARMLESS);
    if (horizon_flowing(g))
        pour(g);
}

static void reward_capture(game *g, vec position) {
    int points = g->boss.bonus + worth.second_left * (g->boss.ticks_left / ERGO_TICKS_PER_SECOND);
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
                                        .radius = BOSS_RADIUS,
                                        .growth = collapse.growth,
                                        .duration_ticks = collapse.ticks,
                                        .effect = ERGO_SCORE,
                                        .hidden = true});
    player_protect(g, collapse.ticks);
    for (int i = 0; i < PHASE_HOLES; i++)
        region_stop(g, &horizon_of(g)->hole_regions[i]);
    shield_refill(g, 1);
    show_explosion(g, body->position, body->colour, finale.strength);
    show_ripple(g, body->position, collapse.ripple_radius, collapse.ripple_strength);
    show_shake(g, collapse.shake);
    show_hit_stop(g, collapse.stop_ticks);
}

void fight_react(game *g) {
    if (horizon_of(g)->act != ACT_FIGHT || g->outcome != OUTCOME_PLAYING)
        return;
    const enemy *body = boss_body(g);
    bool beaten = body->health == 0;
    if (!beaten && (g->boss.ticks_left > 0 || limit_ticks(g) == 0))
        return;
    if (beaten)
        reward_capture(g, body->position);
    g->boss.ticks_left = 0;
    collapse_rivers(g, body);
    begin_act(g, is_last_phase(g) ? ACT_FINALE : ACT_COLLAPSE);
    if (!is_last_phase(g))
        return;
    score_add(g, (int64_t)worth.life * g->player.lives + (int64_t)worth.bomb * g->player.bombs);
    game_finish(g, OUTCOME_WON);
}
