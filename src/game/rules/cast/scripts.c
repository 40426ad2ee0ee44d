#include "rules/cast/cast.h"

#include <stdio.h>

enum {
    MOST_ORDERS = 200000 // of all scripts in one tick
};

script_call call_of(const ergo_value *value) {
    script_call made = {{(int32_t)value->kind, value->index}, value->argument_count, {0}};
    for (int i = 0; i < value->argument_count; i++)
        made.arguments[i] = value->arguments[i];
    return made;
}

ergo_value call_value(const script_call *c) {
    return (ergo_value){(ergo_kind)c->what.kind, c->what.index, .arguments = c->arguments,
                        .argument_count = c->argument_count};
}

void fault_keep(ergo_error *fault, const char *file, int line, const char *why) {
    if (fault->code != ERGO_OK)
        return;
    *fault = (ergo_error){ERGO_BAD_PATTERN, line, ""};
    snprintf(fault->message, sizeof fault->message, "%s:%d: %s", file, line, why);
}

void cast_fail(game *g, const ergo_order *order, const char *why) {
    fault_keep(&g->fault, order->file, order->line, why);
}

static uint32_t signals_seen(const signal_box *box, int tick) {
    return box->tick == tick ? box->earlier : box->tick == tick - 1 ? box->latest : 0;
}

static void signal_post(signal_box *box, int signal, int tick) {
    if (box->tick != tick)
        *box = (signal_box){tick, 0, signals_seen(box, tick)};
    box->latest |= 1U << signal;
}

static signal_box *box_of(const performer *who) {
    bool has_script = who->body && who->body->script;
    return has_script ? &script_at(who->g, who->body->script)->signals : &who->script->signals;
}

static void obey(void *context, const ergo_order *order) {
    performer *who = context;
    const deed *does = order->command->tag;
    if (++who->g->cast.orders > MOST_ORDERS)
        cast_fail(who->g, order, "the scripts gave more than 200,000 commands in one tick");
    if (does && does->play && who->g->fault.code == ERGO_OK)
        does->play(who, order);
}

static void get(void *context, const ergo_reading *reading, double value[2]) {
    const sense *senses = reading->tag;
    value[0] = value[1] = 0;
    if (senses)
        senses->get(context, senses, value);
}

static void set(void *context, const ergo_reading *reading, const double value[2]) {
    const sense *senses = reading->tag;
    if (senses)
        senses->set(context, senses, value[0]);
}

static void raise_signal(void *context, int signal, bool for_all) {
    performer *who = context;
    game *g = who->g;
    signal_post(for_all ? &g->cast.signals : box_of(who), signal, g->tick);
    if (for_all) {
        order_signal(g, 0, signal);
        return;
    }
    for (const belonging *b = g->cast.belongings; b < g->cast.belongings + g->cast.belonging_count;
         b++) {
        const cast_script *owner = script_at(g, b->owner);
        bool is_own = owner == who->script || (who->body && owner->body_id == who->body->id);
        if (is_own && b->kind == BELONGING_EMITTER)
            order_signal(g, (int)b->slot, signal);
    }
}

// A part measures its position from its leader's, and sees its leader's signals too.
static ergo_scene scene_of(performer *who) {
    game *g = who->g;
    ergo_scene scene = {
        .book = who->book,
        .variables = &g->cast.variables,
        .seed = g->setup.seed,
        .rank = (double)game_rank(g),
        .field_size = g->field_size,
        .target = g->player.position,
        .target_velocity = vec_sub(g->player.position, g->player.last_position),
        .signals = signals_seen(&g->cast.signals, g->tick) | signals_seen(box_of(who), g->tick),
        .position = who->position,
        .context = who,
        .obey = obey,
        .get = get,
        .set = set,
        .raise = raise_signal,
    };
    if (!who->body || !(who->body->traits & TRAIT_PART))
        return scene;
    const enemy *leader = enemy_seek(g, who->body->leader_id);
    int leading = leader ? leader->script : g->cast.ship;
    scene.origin = leader ? leader->position : g->player.position;
    if (leading)
        scene.signals |= signals_seen(&script_at(g, leading)->signals, g->tick);
    return scene;
}

static performer performer_of(game *g, int number, void *subject) {
    cast_script *s = script_at(g, number);
    enemy *body = s->body_id ? enemy_seek(g, s->body_id) : NULL;
    vec *own = s->role == ROLE_SHIP ? &g->player.position : &g->campaign.position;
    return (performer){g, g->plan->book, s, body, body ? &body->position : own, .subject = subject};
}

static void keep_fault(game *g, ergo_code code, const ergo_error *error) {
    if (code != ERGO_OK && g->fault.code == ERGO_OK)
        g->fault = *error;
}

static void begin(performer *who, const script_call *routine) {
    game *g = who->g;
    ergo_value value = call_value(routine);
    who->script->events = ergo_book_part(who->book, ERGO_ROUTINE, value.index)->events;
    ergo_actor_start(&who->script->actor, who->book, &value, ++g->cast.started);
    ergo_scene scene = scene_of(who);
    ergo_error error;
    if (g->fault.code == ERGO_OK)
        keep_fault(g, ergo_actor_prepare(&who->script->actor, &scene, &error), &error);
}

int cast_start(game *g, script_role role, const script_call *routine, vec position, void *subject) {
    cast *c = &g->cast;
    while (c->first_free < MAX_SCRIPTS && c->scripts[c->first_free].role != ROLE_NONE)
        c->first_free++;
    if (c->first_free == MAX_SCRIPTS)
        return 0;
    int number = c->first_free + 1;
    cast_script *s = script_at(g, number);
    *s = (cast_script){.role = role, .patron = role};
    begin(&(performer){g, g->plan->book, s, NULL, &position, .subject = subject}, routine);
    return number;
}

void cast_stop(game *g, int *number) {
    if (*number == 0)
        return;
    belongings_stop(g, *number, ~0U, 0);
    script_at(g, *number)->role = ROLE_NONE;
    if (*number <= g->cast.first_free)
        g->cast.first_free = *number - 1;
    *number = 0;
}

void cast_tick(game *g, int number, void *subject) {
    if (number == 0 || g->fault.code != ERGO_OK)
        return;
    performer who = performer_of(g, number, subject);
    ergo_scene scene = scene_of(&who);
    ergo_error error;
    keep_fault(g, ergo_actor_tick(&who.script->actor, &scene, &error), &error);
    *who.position = vec_within_reach(*who.position);
}

static bool react(performer *who, script_event event) {
    if (!(who->script->events & 1U << event))
        return false;
    ergo_scene scene = scene_of(who);
    ergo_error error;
    if (who->g->fault.code == ERGO_OK)
        keep_fault(who->g, ergo_actor_react(&who->script->actor, &scene, (int)event, &error),
                   &error);
    *who->position = vec_within_reach(*who->position);
    return true;
}

bool cast_react(game *g, int number, script_event event) {
    if (number == 0 || !(script_at(g, number)->events & 1U << event))
        return false;
    performer who = performer_of(g, number, NULL);
    return react(&who, event);
}

void cast_describe(game *g, const script_call *routine, void *subject) {
    cast_script passing = {.patron = ROLE_STAGE};
    vec position = g->campaign.position;
    begin(&(performer){g, g->plan->book, &passing, NULL, &position, .subject = subject}, routine);
}

void cast_visit(game *g, const script_call *routine, script_event event, vec position) {
    cast_script passing = {.patron = ROLE_SHIP};
    performer who = {g, g->plan->book, &passing, .position = &position};
    begin(&who, routine);
    react(&who, event);
}

ergo_actor_status cast_state(const game *g, int number) {
    return number ? ergo_actor_state(&g->cast.scripts[number - 1].actor) : ERGO_ACTOR_IDLE;
}
