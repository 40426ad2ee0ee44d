// `hole`, `region` and `wall`. Each follows the script that made it, unless it was given a place of
// the field, and ends with that script or when it says `remove`.
#include "rules/words/chapters.h"

static const float usual_region_radius = 60, usual_wall_radius = 20;

static const ergo_option hole_options[] = {
    NUMBER("radius", hole, radius, 1, 400),
    PLACE_OPTIONS,
    NUMBER("pull", hole, bullet_pull, 0.0001, 16),
    NUMBER("body_pull", hole, body_pull, 0, 16),
    NUMBER("glow", hole, glow, 0, 4),
    COLOUR("colour", hole, colour),
    WHOLE("health", hole, health, 0, 1000000),
    WHOLE("warning", hole, fade_ticks, 0, 3600),
    WHOLE("harmless", hole, harmless, 0, 1),
    {"shelters", .kinds = ERGO_NUMBER},
    TRACK_OPTIONS(hole),
};

static void open_hole(performer *who, const ergo_order *order) {
    hole model = hole_model;
    model.health = 0;
    model.wild = false;
    model.fade_ticks = ERGO_TICKS_PER_SECOND;
    fill(&model, who->book, order);
    model.position = model.path.centre = place_of(who, order);
    model.path.start_tick = waters_epoch(who->g);
    hole *made =
        can_own(who, order) ? hole_spawn(who->g, &model, hole_at(&model, who->g->tick)) : NULL;
    const ergo_value *shelters = given(order, "shelters");
    if (made && shelters && shelters->x != 0)
        made->shelter = region_start(
            who->g, &(ergo_region_desc){made->position, .radius = made->radius,
                                        .filter.accept = ERGO_ACCEPT_FRIENDLY, .hidden = true});
    own(who, order, BELONGING_HOLE, made ? made->id : 0);
}

static const ergo_option region_options[] = {
    {"effect", ERGO_WORD, .words = "destroy slow reflect score damage", .required = true,
     INTO(ergo_region_desc, effect, AS_INT)},
    PLACE_OPTIONS,
    NUMBER("radius", ergo_region_desc, radius, 1, 2048),
    {"box", ERGO_POINT, 1, 2048, INTO(ergo_region_desc, half_size, AS_VEC)},
    NUMBER("growth", ergo_region_desc, growth, 0, 100),
    WHOLE("ticks", ergo_region_desc, duration_ticks, 1, 36000),
    {"affects", ERGO_WORD | ERGO_LIST, .words = "hostile friendly foes ships"},
    STYLE("style", ergo_region_desc, filter.style),
    SWITCH("switch_side", ergo_region_desc, switch_side),
    SWITCH("hidden", ergo_region_desc, hidden),
};

// One with a time stays where it is, and ends by itself.
static void start_region(performer *who, const ergo_order *order) {
    ergo_region_desc made = {place_of(who, order), .radius = usual_region_radius};
    fill(&made, who->book, order);
    made.radius = given(order, "box") ? 0 : made.radius;
    made.switch_side &= made.effect == ERGO_REFLECT;
    int count = 0;
    const ergo_value *kinds = list_items(who->book, given(order, "affects"), &count);
    for (int i = 0; i < count; i++)
        made.filter.accept |= 1U << kinds[i].index;
    if (made.duration_ticks > 0)
        region_start(who->g, &made);
    else if (can_own(who, order))
        own(who, order, BELONGING_REGION, (uint32_t)region_start(who->g, &made));
}

static const ergo_option wall_options[] = {
    PLACE_OPTIONS,
    NUMBER("radius", field_wall, shape.radius, 0, 2048),
    {"box", ERGO_POINT, 1, 2048, INTO(field_wall, shape.half_size, AS_VEC)},
    {"span", ERGO_POINT, -2048, 2048, INTO(field_wall, shape.span, AS_VEC)},
    ANGLE("angle", field_wall, turns),
    COLOUR("colour", field_wall, colour),
};

static void build_wall(performer *who, const ergo_order *order) {
    field_wall model = {.shape.position = place_of(who, order), .colour = ERGO_COLOUR_BLUE};
    fill(&model, who->book, order);
    ergo_wall_desc *shape = &model.shape;
    shape->span = given(order, "box") ? (vec){0, 0} : shape->span;
    if (shape->radius == 0 && vec_is_zero(shape->half_size) && vec_is_zero(shape->span))
        shape->radius = usual_wall_radius;
    if (can_own(who, order))
        own(who, order, BELONGING_WALL, (uint32_t)wall_start(who->g, &model));
}

// In the order of belonging_kind.
static const ergo_option remove_options[] = {
    {"what", ERGO_WORD, .words = "patterns regions walls holes rivers tracks lances",
     .required = true},
};

static void remove_fixtures(performer *who, const ergo_order *order) {
    if (script_is_kept(who))
        belongings_stop(who->g, script_number(who), 1U << order->values[0].index, 0);
}

static const ergo_command commands[] = {
    {"hole", OPTIONS(hole_options), 1, IN_PLAY, PLAYS(open_hole)},
    {"region", OPTIONS(region_options), 1, IN_PLAY, PLAYS(start_region)},
    {"wall", OPTIONS(wall_options), .within = IN_PLAY, PLAYS(build_wall)},
    {"remove", OPTIONS(remove_options), 1, IN_PLAY, PLAYS(remove_fixtures)},
};

const chapter fixtures_chapter = CHAPTER(commands);
