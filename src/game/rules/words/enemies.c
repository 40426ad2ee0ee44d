// `enemy`, `prop`, `boss` and `gun`: the declarations of bodies.
#include "rules/words/chapters.h"

enum {
    MOST_HEALTH = 1000000,
    MOST_POINTS = 1000000,
    USUAL_SPLINTERS = 3,
    USUAL_TAIL = 14,
    WAVES_A_GUN = 4,
};

static const float usual_radius = 12, usual_boss_radius = 34;

// The times are those of `hover`.
static const movement usual_movement = {.rate = 0.5f, .ticks = 60, .until_tick = 540};

typedef struct {
    enemy e;
    bool jostles, walled, armoured, ghost, harmless, shares_damage, collectable, lasting;
    named tail;
    int tail_length;
    named title;
    vec home;
    int bonus, second_points;
    bool minor;
    int prelude_ticks;
} enemy_sketch;

#define BODY_OPTIONS                                                                               \
    LOOK_OPTION("look", enemy_sketch, e.look), COLOUR("colour", enemy_sketch, e.colour),           \
        NUMBER("radius", enemy_sketch, e.radius, 0, 1024),                                         \
        {"box", ERGO_POINT, 1, 2048, INTO(enemy_sketch, e.half_size, AS_VEC)},                     \
        NUMBER("scale", enemy_sketch, e.scale, 0, 16),                                             \
        NUMBER("opacity", enemy_sketch, e.opacity, 0, 1),                                          \
        CHOICE("habit", enemy_sketch, e.movement.kind, HABIT_WORDS),                               \
        NUMBER("rate", enemy_sketch, e.movement.rate, -64, 64),                                    \
        SWITCH("jostles", enemy_sketch, jostles), SWITCH("walled", enemy_sketch, walled),          \
        WHOLE("voice", enemy_sketch, e.kind, 0, 255)

#define FOE_OPTIONS                                                                                \
    BODY_OPTIONS, WHOLE("points", enemy_sketch, e.points, 0, MOST_POINTS),                         \
        EFFECT_OPTION("on_death", enemy_sketch, e.death_effect),                                   \
        {"drops", ERGO_ROUTINE, .declarations = "item prop",                                       \
         INTO(enemy_sketch, e.drop, AS_NAMED)},                                                    \
        WHOLE("drop_count", enemy_sketch, e.drop_count, 0, 1000),                                  \
        SWITCH("harmless", enemy_sketch, harmless)

static const ergo_option prop_options[] = {
    BODY_OPTIONS,
    WHOLE("warning", enemy_sketch, e.fade_ticks, 0, 3600),
    SWITCH("collectable", enemy_sketch, collectable),
    NAMED_TEXT("label", enemy_sketch, e.label),
    NAMED_TEXT("note", enemy_sketch, e.note),
};

static const ergo_option enemy_options[] = {
    FOE_OPTIONS,
    WHOLE("health", enemy_sketch, e.health, 1, MOST_HEALTH),
    WHOLE("warning", enemy_sketch, e.fade_ticks, 0, 3600),
    {"gun", ERGO_ROUTINE | ERGO_PATTERN | ERGO_LIST, .declarations = "gun"},
    {"tail", ERGO_ROUTINE, .declarations = "enemy", INTO(enemy_sketch, tail, AS_NAMED)},
    WHOLE("tail_length", enemy_sketch, tail_length, 0, 100),
    {"splits_into", ERGO_ROUTINE, .declarations = "enemy",
     INTO(enemy_sketch, e.splinter, AS_NAMED)},
    WHOLE("splits", enemy_sketch, e.splinter_count, 0, 100),
    SWITCH("armoured", enemy_sketch, armoured),
    SWITCH("lasting", enemy_sketch, lasting),
    SWITCH("ghost", enemy_sketch, ghost),
    SWITCH("shares_damage", enemy_sketch, shares_damage),
};

static const ergo_option boss_options[] = {
    FOE_OPTIONS,
    {"name", SHOWN_TEXT},
    NAMED_TEXT("title", enemy_sketch, title),
    POINT("home", enemy_sketch, home),
    WHOLE("bonus", enemy_sketch, bonus, 0, MOST_POINTS),
    WHOLE("second_points", enemy_sketch, second_points, 0, 10000),
    SWITCH("minor", enemy_sketch, minor),
    WHOLE("prelude", enemy_sketch, prelude_ticks, 40, 600),
};

static const ergo_option gun_options[] = {
    STYLE("style", gun, style),
    COLOUR("colour", gun, colour),
    CHOICE("shape", gun, shape, "ring fan stack spiral"),
    WHOLE("count", gun, count, 1, 1000),
    NUMBER("speed", gun, speed, 0.01, 100),
    ANGLE("spread", gun, spread_turns),
    ANGLE("angle", gun, angle_turns),
    ANGLE("turn", gun, angle_step_turns),
    WHOLE("aimed", gun, aimed, 0, 1),
    WHOLE("reload", gun, interval_ticks, 1, 36000),
    WHOLE("first_tick", gun, from_tick, 0, 36000),
    WHOLE("last_tick", gun, until_tick, 0, 36000),
};

static unsigned trait_if(bool has, unsigned trait) {
    return has ? trait : 0;
}

static enemy_sketch sketch(performer *who, const ergo_order *order, float radius) {
    recruit *r = who->subject;
    enemy_sketch made = {.e = r->model};
    made.e.radius = given(order, "box") ? 0 : radius;
    made.e.drop_count = 1;
    made.e.splinter_count = USUAL_SPLINTERS;
    made.tail_length = USUAL_TAIL;
    made.e.movement = usual_movement;
    if (r->bill) {
        made.home = r->bill->home;
        made.bonus = r->bill->bonus;
    }
    const ergo_value *habit = given(order, "habit");
    made.jostles = habit && habit_thrusts((movement_kind)habit->index);
    made.walled = habit && habit->index != MOVE_FREE && habit->index != MOVE_HOVER;
    fill(&made, who->book, order);
    if (!vec_is_zero(made.e.half_size))
        made.e.radius = 0;
    made.e.traits = trait_if(made.jostles, TRAIT_JOSTLES) | trait_if(made.walled, TRAIT_WALLED) |
                    trait_if(made.armoured, TRAIT_ARMOURED) | trait_if(made.ghost, TRAIT_GHOST) |
                    trait_if(made.harmless, TRAIT_HARMLESS) |
                    trait_if(made.shares_damage, TRAIT_SHARES_DAMAGE) |
                    trait_if(made.collectable, TRAIT_COLLECTABLE) |
                    trait_if(made.lasting, TRAIT_LASTING);
    r->tail = made.tail;
    r->tail_length = made.tail_length;
    r->model = made.e;
    return made;
}

// A swarm that runs by itself opens the list one by one.
static int choose_gun(game *g, int count) {
    const swarm *s = &g->campaign.swarm;
    int open = s->runs ? 1 + s->wave / WAVES_A_GUN : count;
    return count > 1 ? random_below(g, open < count ? open : count) : 0;
}

static void describe_enemy(performer *who, const ergo_order *order) {
    sketch(who, order, usual_radius);
    int count = 0;
    const ergo_value *weapons = list_items(who->book, given(order, "gun"), &count);
    if (count > 0)
        ((recruit *)who->subject)->model.gun =
            recruit_gun(who->g, &weapons[choose_gun(who->g, count)]);
}

static void describe_prop(performer *who, const ergo_order *order) {
    sketch(who, order, usual_radius);
    enemy *model = &((recruit *)who->subject)->model;
    model->traits |= TRAIT_PROP | TRAIT_GHOST | TRAIT_HARMLESS;
    if (!given(order, "look"))
        model->look = (named){ERGO_WORD, 0};
}

static void describe_boss(performer *who, const ergo_order *order) {
    enemy_sketch made = sketch(who, order, usual_boss_radius);
    recruit *r = who->subject;
    const ergo_value *name = given(order, "name");
    r->model.traits |= TRAIT_BOSS;
    r->bill->name = name ? (named){ERGO_TEXT, name->index} : r->bill->name;
    r->bill->title = made.title;
    r->bill->home = made.home;
    r->bill->bonus = made.bonus;
    r->bill->second_points = made.second_points;
    r->bill->minor = made.minor;
    r->bill->prelude_ticks = made.prelude_ticks;
}

static const ergo_command commands[] = {
    {"enemy", OPTIONS(enemy_options), .declares = true, PLAYS(describe_enemy)},
    {"prop", OPTIONS(prop_options), .declares = true, PLAYS(describe_prop)},
    {"boss", OPTIONS(boss_options), .declares = true, PLAYS(describe_boss)},
    {"gun", OPTIONS(gun_options), .declares = true, PLAYS(describe)},
};

const chapter enemies_chapter = CHAPTER(commands);
