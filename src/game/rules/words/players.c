// `ship` and `item`, and the commands that help or reward the player.
#include "rules/words/chapters.h"

static const ergo_option ship_options[] = {
    TEXT("title", ship_plan, title),
    TEXT("summary", ship_plan, summary),
    LOOK_OPTION("look", ship_plan, look),
    COLOUR("colour", ship_plan, colour),
    {"home", ERGO_POINT, 0, 4096, INTO(ship_plan, rules.start, AS_VEC)},
    NUMBER("speed", ship_plan, rules.speed, 0, 40),
    NUMBER("focus_speed", ship_plan, rules.focus_speed, 0, 40),
    NUMBER("radius", ship_plan, rules.radius, 0.5, 100),
    NUMBER("graze_radius", ship_plan, rules.graze_radius, 0, 400),
    NUMBER("magnet", ship_plan, rules.magnet_radius, 1, ERGO_MAX_SIZE),
    WHOLE("reload", ship_plan, rules.reload_ticks, 1, 600),
    WHOLE("bombs", ship_plan, rules.bombs, 0, 99),
    WHOLE("bomb_ticks", ship_plan, rules.bomb_ticks, 1, 3600),
    WHOLE("grace_ticks", ship_plan, rules.grace_ticks, 0, 60),
    WHOLE("safe_ticks", ship_plan, rules.invulnerable_ticks, 0, 3600),
    WHOLE("respawn_ticks", ship_plan, rules.respawn_ticks, 1, 600),
    SWITCH("restocks", ship_plan, rules.restocks),
    SWITCH("offensive_bombs", ship_plan, rules.offensive_bombs),
    WHOLE("damage", ship_plan, rules.shot_damage, 1, ERGO_MAX_DAMAGE),
};

static const ergo_option item_options[] = {
    STYLE("style", item_kind, style),
    COLOUR("colour", item_kind, colour),
    NUMBER("scale", item_kind, scale, 0.25, 8),
    WHOLE("points", item_kind, points, 0, 1000000),
};

static const ergo_option drop_options[] = {
    {"item", ERGO_ROUTINE, .declarations = "item prop", .required = true},
    PLACE_OPTIONS,
    {"count", ERGO_NUMBER, .low = 0, .high = 1000},
};

static void drop(performer *who, const ergo_order *order) {
    const ergo_value *count = given(order, "count");
    recruits_drop(who->g, (named){ERGO_ROUTINE, order->values[0].index}, count ? (int)count->x : 1,
                  place_of(who, order), who->script->patron);
}

static const ergo_option award_options[] = {{"points", ERGO_NUMBER, 0, 1e8, .required = true}};

static void award(performer *who, const ergo_order *order) {
    score_award(who->g, (int)order->values[0].x, *who->position, ERGO_COLOUR_WHITE);
}

static const ergo_option protect_options[] = {{"ticks", ERGO_NUMBER, 0, 3600, .required = true}};

static void protect(performer *who, const ergo_order *order) {
    player_protect(who->g, (int)order->values[0].x);
}

static const ergo_option reach_options[] = {
    {"radius", ERGO_NUMBER, 1, ERGO_MAX_SIZE, .required = true},
    PLACE_OPTIONS,
};

static void harvest(performer *who, const ergo_order *order) {
    score_harvest(who->g, place_of(who, order), (float)order->values[0].x);
}

static const ergo_option blast_options[] = {
    {"radius", ERGO_NUMBER, 1, ERGO_MAX_SIZE, .required = true},
    {"ticks", ERGO_NUMBER, .low = 1, .high = 600},
};

static void blast(performer *who, const ergo_order *order) {
    const ergo_value *time = given(order, "ticks");
    int ticks = time ? (int)time->x : ERGO_TICKS_PER_SECOND;
    player_blast(who->g, ERGO_SCORE, lesser((float)order->values[0].x / (float)ticks, 100), ticks);
}

static const ergo_option hurt_options[] = {
    {"damage", ERGO_NUMBER, 0, 1000000, .required = true},
    {"radius", ERGO_NUMBER, .low = 1, .high = 2 * ERGO_MAX_FIELD},
    PLACE_OPTIONS,
};

// A look at every enemy counts against the tick's commands.
static void hurt(performer *who, const ergo_order *order) {
    game *g = who->g;
    const ergo_value *radius = given(order, "radius");
    vec centre = place_of(who, order);
    g->cast.orders += g->enemy_count / 16;
    for (enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e != who->body && e->age_ticks > 0 && !(e->traits & TRAIT_GHOST) &&
            (!radius || enemy_gap(e, centre) < (float)radius->x))
            enemy_damage(g, e, (int)order->values[0].x);
}

static const ergo_command commands[] = {
    {"ship", OPTIONS(ship_options), .declares = true, LOADS(describe)},
    {"item", OPTIONS(item_options), .declares = true, PLAYS(describe)},
    {"drop", OPTIONS(drop_options), 1, IN_PLAY, PLAYS(drop)},
    {"award", OPTIONS(award_options), 1, IN_PLAY, PLAYS(award)},
    {"protect", OPTIONS(protect_options), 1, IN_PLAY, PLAYS(protect)},
    {"harvest", OPTIONS(reach_options), 1, IN_PLAY, PLAYS(harvest)},
    {"blast", OPTIONS(blast_options), 1, IN_PLAY, PLAYS(blast)},
    {"hurt", OPTIONS(hurt_options), 1, IN_PLAY, PLAYS(hurt)},
};

const chapter players_chapter = CHAPTER(commands);
