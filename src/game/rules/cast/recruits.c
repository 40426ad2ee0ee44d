// Enemies that the book declares: making one, running its script, and what follows its end.
#include "rules/cast/cast.h"

bool recruit_prepare(game *g, const script_call *routine, vec position, script_role patron,
                     recruit *r) {
    if (!enemy_has_room(g))
        return false;
    r->model = (enemy){.health = 1, .scale = 1, .opacity = 1, .colour = ERGO_COLOUR_RED};
    int number = cast_start(g, ROLE_ENEMY, routine, position, r);
    if (number == 0)
        return false;
    script_at(g, number)->patron = patron;
    r->model.script = number;
    r->model.patron = (int)patron;
    return true;
}

enemy *recruit_enlist(game *g, recruit *r, vec position) {
    r->model.max_health = r->model.health;
    enemy *e = enemy_spawn(g, &r->model, position);
    script_at(g, e->script)->body_id = e->id;
    g->cast.head_count += enemy_is_counted(e);
    return e;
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
    e->position = vec_within_reach(e->position);
    ergo_actor_status state = cast_state(g, e->script);
    const cast_script *s = script_at(g, e->script);
    if (state == ERGO_ACTOR_VANISHED && !(e->traits & TRAIT_BOSS))
        enemy_end(g, e, FATE_GONE);
    else if (state == ERGO_ACTOR_IDLE && s->belonging_count == 0 && !(e->traits & TRAIT_BOSS))
        cast_stop(g, &e->script);
}

static bool retire(game *g, enemy *e) {
    if (e->fate == FATE_ALIVE || e->traits & TRAIT_RETIRED)
        return false;
    e->traits |= TRAIT_RETIRED;
    if (e->fate == FATE_KILLED) {
        cast_react(g, e->script, EVENT_DEATH);
        items_drop(g, e->drop, e->drop_count, e->position);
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
