// A boss: it flies in, names and fights each of its phases, and breaks up.
#include "rules/danmaku/danmaku.h"

static const vec entrance = {240, -90}, home = {240, 160};
static const float field_reach = 700; // from the boss to beyond every corner

static const enemy boss_model = {
    .kind = BODY_BOSS,
    .traits = TRAIT_BOSS,
    .radius = 34,
    .points = 2000,
    .movement = {MOVE_GLIDE, .rate = 0.04f},
};

enum {
    ROAM_TICKS = 260,
    LOOP_PAUSE_TICKS = 30,
    BLAST_INTERVAL_TICKS = 11,
    VERDICT_TICKS = 90,
    MOST_BOMBS = 6,
};

typedef struct {
    float radius, ripple_strength, shake;
    int stop_ticks;
} shock;

static const shock phase_end = {260, 12, 6, 4}, last_blast = {520, 24, 14, 8};

static const float blast_scatter = 45, blast_strength = 0.4f, last_blast_strength = 6;

static danmaku_phase phase_of(const game *g) {
    bool rush = danmaku_is_rush(g);
    danmaku_phase phase = danmaku_stage_of(g)->phases[rush ? 0 : g->boss.phase];
    phase.pattern += rush ? g->boss.phase : 0;
    return phase;
}

static int full_bonus(const game *g) {
    return danmaku_stage_of(g)->bonus * (1 + g->setup.difficulty);
}

static void send_shock(game *g, const enemy *body, const shock *wave) {
    show_ring(g, body->position, wave->radius, body->colour);
    show_ripple(g, body->position, wave->radius, wave->ripple_strength);
    show_shake(g, wave->shake);
    show_hit_stop(g, wave->stop_ticks);
}

static void shield(enemy *body) {
    body->traits |= TRAIT_ARMOURED | TRAIT_HARMLESS;
    body->movement.goal = home;
}

void danmaku_boss_arrive(game *g, int phase) {
    const danmaku_stage *stage = danmaku_stage_of(g);
    enemy_end_all(g, FATE_DESTROYED);
    danmaku_harvest(g, home, field_reach);
    enemy *body = enemy_spawn(g, &boss_model, entrance);
    body->colour = stage->colour;
    shield(body);
    g->boss = (boss){
        .enemy_id = body->id,
        .phase = phase,
        .phase_count = danmaku_is_rush(g) ? g->setup.foreign_count : danmaku_phase_count(stage),
    };
    name_set(g->boss.name, stage->boss_name);
    show_banner(g, stage->boss_name, stage->boss_title, DANMAKU_WARNING_TICKS);
    sound_cue(g, CUE_WARNING, home, 1);
    danmaku_enter(g, SCENE_WARNING);
}

static void charge(game *g, enemy *body) {
    danmaku_phase phase = phase_of(g);
    boss *b = &g->boss;
    b->active = true;
    b->pattern = phase.pattern;
    b->max_health = phase.health;
    b->health = body->health = 0;
    name_set(b->phase_name, phase.name);
    if (!danmaku_is_rush(g))
        g->reached_phase = b->phase + 1;
    danmaku_enter(g, SCENE_CHARGE);
}

void danmaku_boss_rearm(game *g, int ticks) {
    enemy *body = enemy_find(g, g->boss.enemy_id);
    if (body && danmaku_of(g)->scene == SCENE_FIGHT)
        enemy_arm(g, body,
                  &(gun){GUN_PATTERN, .from_tick = body->age_ticks + ticks,
                         .interval_ticks = LOOP_PAUSE_TICKS, .pattern = g->boss.pattern,
                         .rank = danmaku_rank(g)});
}

static void begin_fight(game *g, enemy *body) {
    body->traits = boss_model.traits;
    g->boss.ticks_left = phase_of(g).seconds * ERGO_TICKS_PER_SECOND;
    g->boss.bonus = full_bonus(g);
    sound_cue(g, CUE_WARNING, body->position, 1);
    show_ripple(g, body->position, phase_end.radius, -phase_end.ripple_strength);
    danmaku_enter(g, SCENE_FIGHT);
    danmaku_boss_rearm(g, 0);
}

static void fight(game *g, enemy *body) {
    danmaku_phase phase = phase_of(g);
    int limit = phase.seconds * ERGO_TICKS_PER_SECOND;
    if (g->boss.bonus > 0)
        g->boss.bonus = full_bonus(g) * (limit + g->boss.ticks_left) / (2 * limit);
    if (phase.roam > 0 && danmaku_of(g)->scene_ticks % ROAM_TICKS == 0)
        body->movement.goal.x = home.x + random_between(g, -phase.roam, phase.roam);
    // A foreign pattern may fly its emitter about, and bullets must not come out of empty space.
    if (danmaku_is_rush(g))
        emitter_move(g, body->gun.emitter, body->position);
}

static void fall(game *g, enemy *body) {
    if (danmaku_of(g)->scene_ticks % BLAST_INTERVAL_TICKS == 0) {
        vec at = vec_add(body->position, vec_polar(random_between(g, 0, 1), blast_scatter));
        show_explosion(g, at, body->colour, blast_strength);
        sound_cue(g, CUE_KILL, at, 1);
    }
    if (danmaku_of(g)->scene_ticks < DANMAKU_FALL_TICKS)
        return;
    show_explosion(g, body->position, body->colour, last_blast_strength);
    send_shock(g, body, &last_blast);
    sound_cue(g, CUE_BOSS_DEATH, body->position, 1);
    enemy_end(g, body, FATE_KILLED);
    danmaku_enter(g, SCENE_WARP);
}

void danmaku_boss_advance(game *g) {
    enemy *body = enemy_find(g, g->boss.enemy_id);
    int ticks = danmaku_of(g)->scene_ticks;
    if (!body)
        return;
    switch (danmaku_of(g)->scene) {
    case SCENE_WARNING:
        // Practice is for trying again at once.
        if (ticks >= DANMAKU_WARNING_TICKS || g->setup.practice_phase)
            charge(g, body);
        break;
    case SCENE_CHARGE:
        body->health = g->boss.max_health * ticks / DANMAKU_CHARGE_TICKS;
        if (ticks >= DANMAKU_CHARGE_TICKS)
            begin_fight(g, body);
        break;
    case SCENE_FIGHT: fight(g, body); break;
    case SCENE_FALL: fall(g, body); break;
    case SCENE_WAVES:
    case SCENE_WARP: break;
    }
}

static void capture(game *g, const enemy *body) {
    char worth[NAME_BYTES];
    name_set_numbered(worth, "BONUS", g->boss.bonus);
    show_banner(g, "CAPTURED", worth, VERDICT_TICKS);
    sound_cue(g, CUE_CAPTURE, body->position, 1);
    score_add(g, g->boss.bonus);
    danmaku_of(g)->captures++;
    g->player.bombs += g->player.bombs < MOST_BOMBS;
}

static void judge(game *g, const enemy *body) {
    if (body->health > 0) {
        danmaku_of(g)->timeouts++;
        show_banner(g, "TIME UP", "no bonus", VERDICT_TICKS);
    } else if (g->boss.bonus > 0 && g->player.status == PLAYER_ALIVE) {
        capture(g, body);
    } else {
        show_banner(g, "BROKEN", "no bonus", VERDICT_TICKS);
    }
}

void danmaku_boss_react(game *g) {
    boss *b = &g->boss;
    enemy *body = enemy_find(g, b->enemy_id);
    if (!body || danmaku_of(g)->scene != SCENE_FIGHT || (body->health > 0 && b->ticks_left > 0))
        return;
    judge(g, body);
    b->bonus = b->ticks_left = 0;
    shield(body);
    enemy_arm(g, body, &(gun){.kind = GUN_NONE});
    danmaku_harvest(g, body->position, field_reach);
    // The harvest takes a moment to reach the ship, and a phase that is over must not kill.
    player_protect(g, DANMAKU_CHARGE_TICKS);
    send_shock(g, body, &phase_end);
    if (b->phase + 1 < b->phase_count && !g->setup.practice_phase) {
        b->phase++;
        charge(g, body);
    } else {
        b->active = false;
        danmaku_enter(g, SCENE_FALL);
    }
}
