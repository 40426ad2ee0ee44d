// Enemies that the book declares: making one, running its script, and what follows its end.
#include "rules/cast/cast.h"

static const float splinter_distance = 22, splinter_speed = 9, drop_speed = 3;

bool recruit_prepare(game *g, const script_call *routine, vec position, script_role patron,
                     recruit *r) {
    r->model = (enemy){.health = 1, .scale = 1, .opacity = 1, .colour = ERGO_COLOUR_RED};
    int number = cast_start(g, ROLE_ENEMY, routine, position, r);
    if (number == 0)
        return false;
    script_at(g, number)->patron = patron;
    r->model.script = number;
    r->model.patron = (int)patron;
    return true;
}

static enemy *enlist(game *g, recruit *r, vec position) {
    r->model.max_health = r->model.health;
    r->model.movement.heading_turns = vec_turns(vec_sub(g->player.position, position));
    enemy *e = enemy_spawn(g, &r->model, position);
    if (!e) {
        cast_stop(g, &r->model.script);
        return NULL;
    }
    script_at(g, e->script)->body_id = e->id;
    g->cast.head_count += enemy_is_counted(e);
    return e;
}

// Segments grow no tails of their own.
enemy *recruit_enlist(game *g, recruit *r, vec position) {
    enemy *head = enlist(g, r, position);
    const enemy *leader = r->tail.kind ? head : NULL;
    for (int i = 0; leader && i < r->tail_length; i++) {
        recruit next = {0};
        if (!recruit_prepare(g, &(script_call){.what = r->tail}, position,
                             (script_role)head->patron, &next))
            break;
        next.model.leader_id = leader->id;
        next.model.radius *= 1 - 0.5f * (float)i / (float)r->tail_length;
        leader = enlist(g, &next, position);
    }
    return head;
}

enemy *recruit_spawn(game *g, const script_call *routine, vec position, script_role patron) {
    recruit r = {0};
    return recruit_prepare(g, routine, position, patron, &r) ? recruit_enlist(g, &r, position)
                                                             : NULL;
}

gun recruit_gun(game *g, const ergo_value *weapon) {
    script_call what = call_of(weapon);
    if (weapon->kind == ERGO_PATTERN)
        return (gun){GUN_PATTERN, .pattern = pattern_number(what.what), .rank = game_rank(g)};
    gun made = {GUN_VOLLEY, .interval_ticks = ERGO_TICKS_PER_SECOND, .count = 1, .aimed = true};
    cast_describe(g, &what, &made);
    return made;
}

// One that has nothing left to do gives its script back, and from then on costs what a plain enemy
// does.
void recruit_act(game *g, enemy *e) {
    cast_tick(g, e->script, NULL);
    ergo_actor_status state = cast_state(g, e->script);
    const cast_script *s = script_at(g, e->script);
    if (state == ERGO_ACTOR_VANISHED && !(e->traits & TRAIT_BOSS))
        enemy_end(g, e, FATE_GONE);
    else if (state == ERGO_ACTOR_IDLE && s->belonging_count == 0 && !(e->traits & TRAIT_BOSS))
        cast_stop(g, &e->script);
}

// Evenly round where it was, and moving outward.
static void scatter(game *g, vec centre, script_role patron, named kind, int count, float distance,
                    float speed) {
    float first_turns = random_between(g, 0, 1);
    for (int i = 0; i < count; i++) {
        float turns = first_turns + (float)i / (float)count;
        enemy *piece = recruit_spawn(g, &(script_call){.what = kind},
                                     vec_add(centre, vec_polar(turns, distance)), patron);
        if (!piece)
            return;
        piece->velocity = vec_polar(turns, speed);
        piece->movement.heading_turns = turns;
    }
}

void recruit_split(game *g, enemy *e) {
    if (e->fate != FATE_KILLED || !e->splinter.kind)
        return;
    scatter(g, e->position, (script_role)e->patron, e->splinter, e->splinter_count,
            splinter_distance, splinter_speed);
    e->splinter = (named){0};
}

void recruits_drop(game *g, named kind, int count, vec position, script_role patron) {
    if (kind.kind && plan_declares(g->plan, kind.index, "prop"))
        scatter(g, position, patron, kind, count, 0, drop_speed * sqrtf((float)count));
    else
        items_drop(g, kind, count, position);
}

static bool retire(game *g, enemy *e) {
    if (e->fate == FATE_ALIVE || e->traits & TRAIT_RETIRED)
        return false;
    e->traits |= TRAIT_RETIRED;
    if (e->fate == FATE_KILLED) {
        cast_react(g, e->script, EVENT_DEATH);
        recruit_split(g, e);
        recruits_drop(g, e->drop, e->drop_count, e->position, (script_role)e->patron);
    }
    cast_stop(g, &e->script);
    return true;
}

// A last word may end others, even earlier ones.
void recruits_retire(game *g) {
    for (bool any = true; any;) {
        any = false;
        for (int i = 0; i < g->enemy_count + g->joining_count; i++)
            any |= retire(g, &g->enemies[i]);
    }
}

void recruits_dismiss(game *g, script_role patron, fate how) {
    for (enemy *e = g->enemies; e < g->enemies + g->enemy_count + g->joining_count; e++)
        if (e->patron == (int)patron && !(e->traits & TRAIT_BOSS))
            enemy_end(g, e, how);
}
