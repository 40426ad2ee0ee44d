// The commands that make, move and end bodies.
#include "rules/words/chapters.h"

enum {
    MOST_PATH_POINTS = 64
};

static const ergo_option spawn_options[] = {
    {"enemy", ERGO_ROUTINE, .declarations = "enemy prop", .required = true},
    PLACE_OPTIONS,
    {"velocity", ERGO_POINT, .low = -100, .high = 100},
    {"attached", .kinds = ERGO_NUMBER},
};

static void spawn(performer *who, const ergo_order *order) {
    script_call routine = call_of(&order->values[0]);
    enemy *e = recruit_spawn(who->g, &routine, place_of(who, order), who->script->patron);
    const ergo_value *velocity = given(order, "velocity"), *attached = given(order, "attached");
    if (!e)
        return;
    if (velocity)
        e->velocity = (vec){(float)velocity->x, (float)velocity->y};
    if (who->body)
        e->leader_id = who->body->id;
    if (attached && attached->x != 0 && (who->body || who->script->role == ROLE_SHIP))
        e->traits |= TRAIT_PART;
}

static const ergo_option fly_options[] = {
    {"path", ERGO_POINT | ERGO_LIST, -8192, 8192, .required = true},
    {"over", ERGO_NUMBER, 1, 36000, .required = true},
    {"mirrored", .kinds = ERGO_NUMBER},
};

static void fly(performer *who, const ergo_order *order) {
    const ergo_value *path = &order->values[0], *mirrored = given(order, "mirrored");
    enemy *e = who->body;
    int count = 0;
    list_items(who->book, path, &count);
    if (path->kind != ERGO_LIST || count > MOST_PATH_POINTS) {
        cast_fail(who->g, order, "fly takes a list of up to 64 points, such as [(90, 200)]");
        return;
    }
    e->movement =
        (movement){MOVE_SPLINE,
                   .goal = e->position,
                   .ticks = e->age_ticks,
                   .until_tick = e->age_ticks + (int)order->values[1].x,
                   .path = path->index,
                   .mirrored = mirrored ? mirrored->x != 0 : (e->traits & TRAIT_MIRRORED) != 0};
}

static const ergo_option steer_options[] = {
    CHOICE("habit", movement, kind, HABIT_WORDS),
    NUMBER("rate", movement, rate, -64, 64),
};

static void steer(performer *who, const ergo_order *order) {
    fill(&who->body->movement, who->book, order);
    if (habit_thrusts(who->body->movement.kind))
        who->body->traits |= TRAIT_JOSTLES;
}

static const ergo_option wear_options[] = {LOOK_OPTION("look", enemy, look)};

static void wear(performer *who, const ergo_order *order) {
    fill(who->body, who->book, order);
}

static void explode(performer *who, const ergo_order *order) {
    (void)order;
    if (!(who->body->traits & TRAIT_BOSS))
        enemy_end(who->g, who->body, FATE_DESTROYED);
}

static const ergo_command commands[] = {
    {"spawn", OPTIONS(spawn_options), 1, IN_PLAY, PLAYS(spawn)},
    {"fly", OPTIONS(fly_options), 1, BODIES, PLAYS(fly)},
    {"steer", OPTIONS(steer_options), 1, BODIES, PLAYS(steer)},
    {"wear", OPTIONS(wear_options), 1, BODIES, PLAYS(wear)},
    {"explode", .within = "enemy prop", PLAYS(explode)},
};

const chapter moves_chapter = CHAPTER(commands);
