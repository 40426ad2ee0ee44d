// A boss: it flies in, names and fights each of its phases, and breaks up.
#include "rules/campaign/campaign.h"
#include "rules/words/words.h"

enum {
    ROAM_TICKS = 260,
    LOOP_PAUSE_TICKS = 30,
    BLAST_INTERVAL_TICKS = 11,
    HINT_TICKS = 80, // into the fight
};

static const float usual_entrance_y = -90, gliding_share = 0.04f;

// Lengths are for a field whose longer side is this.
static const float usual_side = 640;
static const float field_reach = 700; // from the boss to beyond every corner

typedef struct {
    float radius, ripple_strength, shake;
    int stop_ticks;
} shock;

static const shock phase_end = {260, 12, 6, 4}, last_blast = {520, 24, 14, 8};

static const float blast_scatter = 45, blast_strength = 0.4f, last_blast_strength = 6;

// Its one phase stands for each of the player's files in turn.
static const struct {
    const char *name, *title;
    enemy body;
    int bonus, health, seconds;
} rush = {"THE ARCHIVE",
          "which remembers every pattern",
          {.traits = TRAIT_BOSS,
           .radius = 34,
           .points = 2000,
           .colour = ERGO_COLOUR_TEAL,
           .scale = 1,
           .opacity = 1},
          4000,
          560,
          30};

static float to_scale(const game *g, float length) {
    return length * (greater(g->field_size.x, g->field_size.y) / usual_side);
}

static const boss_phase *phase_of(const game *g) {
    return &g->campaign.bill.phases[campaign_is_rush(g) ? 0 : g->boss.phase];
}

static int full_bonus(const game *g) {
    return g->campaign.bill.bonus * (1 + g->setup.difficulty);
}

static void send_shock(game *g, const enemy *body, const shock *blow) {
    show_ring(g, body->position, to_scale(g, blow->radius), body->colour);
    show_ripple(g, body->position, to_scale(g, blow->radius), blow->ripple_strength);
    show_shake(g, blow->shake);
    show_hit_stop(g, blow->stop_ticks);
}

static void stand_down(game *g, enemy *body) {
    body->traits = TRAIT_BOSS | TRAIT_ARMOURED | TRAIT_HARMLESS;
    body->velocity = (vec){0, 0};
    body->movement = (movement){MOVE_GLIDE, gliding_share, .goal = g->campaign.bill.home};
}

static void clear_the_way(game *g) {
    g->campaign.wave_count = 0;
    g->campaign.bill = (boss_bill){
        .home = {g->field_size.x / 2, g->field_size.y / 4}, .bonus = rush.bonus, .first_phase = -1};
    enemy_end_all(g, FATE_DESTROYED, 0);
    wild_holes_close(g);
}

static void enthrone(game *g, const enemy *body, const char *name) {
    g->campaign.bill.traits = body->traits;
    g->campaign.bill.movement = body->movement;
    g->boss.enemy_id = body->id;
    name_set(g->boss.name, name);
}

static void announce(game *g, enemy *body, const char *title) {
    const boss_bill *bill = &g->campaign.bill;
    score_harvest(g, bill->home, to_scale(g, field_reach));
    stand_down(g, body);
    if (!bill->minor)
        show_banner(g, g->boss.name, title, WARNING_TICKS);
    sound_cue(g, CUE_WARNING, bill->home, 1);
    // Practice is for trying again at once.
    campaign_enter(g, SCENE_WARNING, bill->minor || g->setup.practice_phase ? 1 : WARNING_TICKS);
}

static int first_phase_of(const game *g, const script_call *routine) {
    const stage_plan *stage = campaign_stage(g);
    int declaration = ergo_book_part(g->plan->book, ERGO_ROUTINE, routine->what.index)->declaration;
    for (int i = 0; i < stage->phase_count; i++)
        if (stage->phase_bosses[i] == declaration)
            return i;
    return -1;
}

// The first tick of its script lists its phases.
enemy *duel_enlist(game *g, const script_call *routine, int phase, float entrance_y) {
    boss_bill *bill = &g->campaign.bill;
    clear_the_way(g);
    bill->name = routine->what;
    recruit r = {.bill = bill};
    if (!recruit_prepare(g, routine, bill->home, ROLE_STAGE, &r))
        return NULL;
    enemy *body = recruit_enlist(g, &r, (vec){bill->home.x, entrance_y});
    if (!body)
        return NULL;
    script_at(g, body->script)->patron = ROLE_ENEMY; // so that what it spawns falls with it
    cast_tick(g, body->script, &r);
    bill->first_phase = first_phase_of(g, routine);
    if (bill->phase_count == 0) {
        enemy_end(g, body, FATE_GONE);
        return NULL;
    }
    g->boss =
        (boss){.phase = phase < bill->phase_count ? phase : 0, .phase_count = bill->phase_count};
    enthrone(g, body, text_of(g->plan->book, bill->name));
    return body;
}

void duel_begin(game *g, const script_call *routine, int phase) {
    enemy *body = duel_enlist(g, routine, phase, usual_entrance_y);
    if (body)
        announce(g, body, text_of(g->plan->book, g->campaign.bill.title));
}

void duel_begin_rush(game *g) {
    boss_bill *bill = &g->campaign.bill;
    clear_the_way(g);
    bill->phases[0] = (boss_phase){.health = rush.health, .seconds = rush.seconds};
    g->boss = (boss){.phase_count = g->setup.foreign_count};
    enemy *body = enemy_spawn(g, &rush.body, (vec){bill->home.x, usual_entrance_y});
    enthrone(g, body, rush.name);
    announce(g, body, rush.title);
}

// A phase with a script moves the boss itself, unless it roams.
static void start_script(game *g, enemy *body) {
    const boss_phase *phase = phase_of(g);
    if (!phase->script.what.kind)
        return;
    if (phase->roam == 0)
        body->movement = g->campaign.bill.movement;
    g->cast.phase = cast_start(g, ROLE_PHASE, &phase->script, body->position, NULL);
    if (g->cast.phase)
        script_at(g, g->cast.phase)->body_id = body->id;
}

void duel_charge(game *g, enemy *body) {
    const boss_phase *phase = phase_of(g);
    boss *b = &g->boss;
    int first = g->campaign.bill.first_phase, prelude = g->campaign.bill.prelude_ticks;
    int length = prelude ? prelude : CHARGE_TICKS;
    b->active = true;
    b->pattern =
        campaign_is_rush(g) ? FIRST_FOREIGN_PATTERN + b->phase : pattern_number(phase->pattern);
    b->max_health = body->max_health = phase->health;
    b->health = body->health = 0;
    name_set(b->phase_name, text_of(g->plan->book, phase->name));
    if (phase->hint.kind)
        show_banner(g, b->phase_name, text_of(g->plan->book, phase->hint), length + HINT_TICKS);
    if (g->reached_stage && first >= 0 && first + b->phase < MAX_PHASES)
        g->reached_phase = first + b->phase + 1;
    campaign_enter(g, SCENE_CHARGE, length);
    if (prelude) {
        start_script(g, body);
        cast_tick(g, g->cast.phase, NULL);
    }
}

void duel_rearm(game *g, int ticks) {
    enemy *body = enemy_find(g, g->boss.enemy_id);
    if (body && g->campaign.scene == SCENE_FIGHT && g->boss.pattern)
        enemy_arm(g, body,
                  &(gun){GUN_PATTERN, .from_tick = body->age_ticks + ticks,
                         .interval_ticks = LOOP_PAUSE_TICKS, .pattern = g->boss.pattern,
                         .rank = game_rank(g)});
}

static void begin_fight(game *g, enemy *body) {
    const boss_phase *phase = phase_of(g);
    body->traits = g->campaign.bill.traits;
    g->boss.ticks_left = phase->seconds * ERGO_TICKS_PER_SECOND;
    g->boss.bonus = full_bonus(g);
    sound_cue(g, CUE_WARNING, body->position, 1);
    show_ripple(g, body->position, to_scale(g, phase_end.radius), -phase_end.ripple_strength);
    campaign_enter(g, SCENE_FIGHT, 0);
    duel_rearm(g, 0);
    if (g->campaign.bill.prelude_ticks == 0)
        start_script(g, body);
}

static void fight(game *g, enemy *body) {
    const boss_phase *phase = phase_of(g);
    int64_t limit = (int64_t)phase->seconds * ERGO_TICKS_PER_SECOND;
    if (g->boss.bonus > 0 && limit > 0)
        g->boss.bonus = (int)(full_bonus(g) * (limit + g->boss.ticks_left) / (2 * limit));
    if (phase->roam > 0 && g->campaign.scene_ticks % ROAM_TICKS == 0)
        body->movement.goal.x =
            g->campaign.bill.home.x + random_between(g, -phase->roam, phase->roam);
    // A foreign pattern may fly its emitter about, and bullets must not come out of empty space.
    if (campaign_is_rush(g))
        emitter_move(g, body->gun.emitter, body->position);
    cast_tick(g, g->cast.phase, NULL);
}

static void fall(game *g, enemy *body) {
    bool minor = g->campaign.bill.minor;
    if (g->campaign.scene_ticks % BLAST_INTERVAL_TICKS == 0) {
        vec at = vec_add(body->position, vec_polar(random_between(g, 0, 1), blast_scatter));
        show_explosion(g, at, body->colour, blast_strength);
        sound_cue(g, CUE_KILL, at, 1);
    }
    if (g->campaign.scene_ticks < g->campaign.scene_length)
        return;
    show_explosion(g, body->position, body->colour, last_blast_strength);
    send_shock(g, body, minor ? &phase_end : &last_blast);
    sound_cue(g, CUE_BOSS_DEATH, body->position, 1);
    enemy_end(g, body, FATE_KILLED);
    recruits_dismiss(g, ROLE_ENEMY, FATE_DESTROYED);
    if (campaign_is_rush(g))
        campaign_enter(g, SCENE_WARP, WARP_TICKS);
    else
        campaign_enter(g, SCENE_WAVES, 0);
}

void duel_advance(game *g) {
    enemy *body = campaign_has_boss(g) ? enemy_find(g, g->boss.enemy_id) : NULL;
    int ticks = g->campaign.scene_ticks;
    if (!body)
        return;
    switch (g->campaign.scene) {
    case SCENE_WARNING:
        if (ticks >= g->campaign.scene_length)
            duel_charge(g, body);
        break;
    case SCENE_CHARGE:
        body->health = g->boss.max_health * ticks / g->campaign.scene_length;
        if (ticks >= g->campaign.scene_length)
            begin_fight(g, body);
        if (g->campaign.bill.prelude_ticks)
            cast_tick(g, g->cast.phase, NULL);
        break;
    case SCENE_FIGHT: fight(g, body); break;
    case SCENE_FALL: fall(g, body); break;
    case SCENE_WAVES:
    case SCENE_WARP: break;
    }
}

static bool is_over(const game *g, const enemy *body) {
    return body->health == 0 || (g->boss.ticks_left == 0 && phase_of(g)->seconds > 0);
}

enemy *duel_ended_phase(game *g) {
    enemy *body = g->campaign.scene == SCENE_FIGHT ? enemy_find(g, g->boss.enemy_id) : NULL;
    return body && g->outcome == OUTCOME_PLAYING && is_over(g, body) ? body : NULL;
}

void duel_react(game *g) {
    boss *b = &g->boss;
    enemy *body = duel_ended_phase(g);
    if (!body)
        return;
    duel_judge(g, body);
    if (body->health == 0)
        cast_react(g, g->cast.phase, EVENT_DEATH);
    cast_stop(g, &g->cast.phase);
    recruits_dismiss(g, ROLE_PHASE, FATE_DESTROYED);
    b->bonus = b->ticks_left = 0;
    stand_down(g, body);
    enemy_arm(g, body, &(gun){.kind = GUN_NONE});
    score_harvest(g, body->position, to_scale(g, field_reach));
    // The harvest takes a moment to reach the ship, and a phase that is over must not kill.
    player_protect(g, CHARGE_TICKS);
    send_shock(g, body, &phase_end);
    if (b->phase + 1 < b->phase_count && !g->setup.practice_phase) {
        b->phase++;
        duel_charge(g, body);
    } else {
        b->active = false;
        campaign_enter(g, SCENE_FALL, g->campaign.bill.minor ? FALL_TICKS / 3 : FALL_TICKS);
    }
}
