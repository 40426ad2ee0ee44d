// `river`, `track`, `lance`, `shield` and `prizes`. The first three belong to the script that made
// them, as a hole does.
#include "rules/rule_set.h"
#include "rules/words/chapters.h"

enum {
    LONGEST_TICKS = 216000,
    USUAL_LANCE_REST_TICKS = 300,
};

// The rivers rule set has made its discs this much smaller.
static const float drop_scale = 0.22f;

#define OUTLET_OPTIONS(type)                                                                       \
    PLACE_OPTIONS, NUMBER("distance", type, source.distance, 0, 2048),                             \
        STYLE("style", type, source.style)

static outlet outlet_for(const performer *who, const ergo_order *order) {
    vec place = place_of(who, order);
    bool is_small = given(order, "style") || who->g->plan->rules == &rivers_rules;
    return (outlet){.body_id = who->body && !given(order, "at") ? who->body->id : 0,
                    .offset = vec_sub(place, *who->position),
                    .position = place,
                    .distance = MOUTH_DISTANCE,
                    .style = ERGO_STYLE_DISC,
                    .scale = is_small ? 0 : drop_scale,
                    .side = script_side(who->script)};
}

static const ergo_option river_options[] = {
    CHOICE("kind", river, kind, RIVER_WORDS),
    OUTLET_OPTIONS(river),
    WHOLE("copies", river, copies, 1, 12),
    WHOLE("mirror", river, mirrored, 0, 1),
    ANGLE("bearing", river, bearing_turns),
    WHOLE("relative", river, relative, 0, 1),
    WHOLE("lap", river, lap_ticks, -LONGEST_TICKS, LONGEST_TICKS),
    {"sway", ERGO_NUMBER, -360, 360, INTO(river, sway_turns, AS_TURNS)},
    WHOLE("sway_ticks", river, sway_ticks, -LONGEST_TICKS, LONGEST_TICKS),
    {"slant", ERGO_NUMBER, -360, 360, INTO(river, slant_turns, AS_TURNS)},
    NUMBER("width", river, width, 1, 8192),
    {"spread", ERGO_NUMBER, 0.01, 360, INTO(river, spread_turns, AS_TURNS)},
    NUMBER("speed", river, speed, -40, 40),
    NUMBER("shear", river, shear, -10, 10),
    NUMBER("drag", river, drag, 0, 1),
    NUMBER("gravity", river, gravity, 0, ERGO_MAX_GRAVITY),
    {"curl", ERGO_NUMBER, -30, 30, INTO(river, curl_turns, AS_TURNS)},
    {"fall", ERGO_POINT, -1, 1, INTO(river, fall, AS_VEC)},
    WHOLE("lifetime", river, life_ticks, 1, 3600),
    WHOLE("strands", river, strands, 1, 1000),
    NUMBER("density", river, density, 0.1, 8),
    WHOLE("tag", river, tag, 0, ERGO_MAX_TAG),
    {"colours", .kinds = ERGO_COLOUR | ERGO_LIST},
    {"warning", ERGO_NUMBER, .low = 0, .high = 3600},
    WHOLE("after", river, surge.start_tick, 0, LONGEST_TICKS),
    WHOLE("flow", river, surge.flow_ticks, 1, LONGEST_TICKS),
    WHOLE("cycle", river, surge.cycle_ticks, 0, LONGEST_TICKS),
};

static const river usual_river = {
    .copies = 1,
    .bearing_turns = 0.25f,
    .width = 60,
    .spread_turns = 0.02f,
    .speed = 4,
    .gravity = 1,
    .life_ticks = 480,
    .strands = 3,
    .density = 1,
    .colours = {ERGO_COLOUR_WHITE, ERGO_COLOUR_TEAL, ERGO_COLOUR_CYAN, ERGO_COLOUR_BLUE,
                ERGO_COLOUR_VIOLET},
};

// Unless told otherwise it is a whole ring round its source, sent once.
static void shape_tide(river *r, const ergo_order *order) {
    const int usual_strands = 200, usual_flow_ticks = 30;
    r->spread_turns = given(order, "spread") ? r->spread_turns : 1;
    r->strands = given(order, "strands") ? r->strands : usual_strands;
    r->surge.flow_ticks = given(order, "flow") ? r->surge.flow_ticks : usual_flow_ticks;
    if (!given(order, "width"))
        r->width = r->source.distance * r->spread_turns / TURNS_IN_A_RADIAN;
}

static void pour(performer *who, const ergo_order *order) {
    game *g = who->g;
    river made = usual_river;
    made.source = outlet_for(who, order);
    fill(&made, who->book, order);
    made.copies = made.mirrored ? 2 : made.copies;
    if (made.relative && !given(order, "bearing"))
        made.bearing_turns = 0;
    if (made.kind == RIVER_TIDE)
        shape_tide(&made, order);
    int count = 0;
    const ergo_value *colours = list_items(who->book, given(order, "colours"), &count);
    for (int band = 0; count > 0 && band < RIVER_BANDS; band++)
        made.colours[band] = (ergo_colour)colours[(2 * band + 1) * count / (2 * RIVER_BANDS)].index;

    const ergo_value *warning = given(order, "warning");
    int warned_tick = g->tick + (warning ? (int)warning->x : RIVER_WARNING_TICKS);
    made.start_tick = waters_epoch(g);
    made.flood_tick = warned_tick > made.start_tick ? warned_tick : made.start_tick;
    if (can_own(who, order))
        own(who, order, BELONGING_RIVER, (uint32_t)river_start(g, &made));
}

static const ergo_option track_options[] = {
    {"centre", ERGO_POINT, -8192, 8192, .required = true, INTO(rider, path.centre, AS_VEC)},
    TRACK_OPTIONS(rider),
};

static void board(performer *who, const ergo_order *order) {
    rider made = {.path.start_tick = waters_epoch(who->g)};
    fill(&made, who->book, order);
    belongings_stop(who->g, script_number(who), 1U << BELONGING_TRACK, 0);
    who->body->movement.kind = MOVE_FREE;
    own(who, order, BELONGING_TRACK, (uint32_t)rider_start(who->g, who->body, &made.path));
}

static const ergo_option lance_options[] = {
    WHOLE("rest", lance, rest_ticks, 1, LONGEST_TICKS),
    OUTLET_OPTIONS(lance),
};

static void couch(performer *who, const ergo_order *order) {
    lance made = {outlet_for(who, order), .rest_ticks = USUAL_LANCE_REST_TICKS};
    fill(&made, who->book, order);
    own(who, order, BELONGING_LANCE, (uint32_t)lance_start(who->g, &made));
}

static const ergo_option shield_options[] = {
    {"ticks", ERGO_NUMBER, 0, 36000, .required = true, INTO(shield, full_ticks, AS_INT)},
    NUMBER("density", shield, density, 0.01, 100),
};

static void equip(performer *who, const ergo_order *order) {
    shield_equip(who->g, (int)order->values[0].x);
    fill(&who->g->waters.shield, who->book, order);
}

static const ergo_option prize_options[] = {
    {"rest", ERGO_NUMBER, 0, LONGEST_TICKS, .required = true, INTO(star_prize, rest_ticks, AS_INT)},
    WHOLE("points", star_prize, points, 0, 1000000),
    WHOLE("for_a_bomb", star_prize, for_a_bomb, 0, 10),
};

static void offer(performer *who, const ergo_order *order) {
    fill(&who->g->waters.prize, who->book, order);
}

static const ergo_command commands[] = {
    {"river", OPTIONS(river_options), 1, IN_PLAY, PLAYS(pour)},
    {"track", OPTIONS(track_options), 1, BODIES, PLAYS(board)},
    {"lance", OPTIONS(lance_options), 1, BODIES, PLAYS(couch)},
    {"shield", OPTIONS(shield_options), 1, IN_PLAY, PLAYS(equip)},
    {"prizes", OPTIONS(prize_options), 1, IN_PLAY, PLAYS(offer)},
};

// `what` is the offset of a float in a hole.
typedef struct {
    sense sense;
    size_t what;
    float low, high;
} hole_sense;

static float *next_own(const performer *who, const hole_sense *s, int *index) {
    const cast *c = &who->g->cast;
    while (who->script->belonging_count > 0 && *index < c->belonging_count) {
        const belonging *b = &c->belongings[(*index)++];
        bool is_own = b->kind == BELONGING_HOLE && b->owner == script_number(who);
        hole *h = is_own ? hole_find(who->g, b->slot) : NULL;
        if (h)
            return (float *)(void *)((char *)h + s->what);
    }
    return NULL;
}

static void get_of_hole(const performer *who, const sense *s, double value[2]) {
    const float *first = next_own(who, (const hole_sense *)s, &(int){0});
    value[0] = first ? (double)*first : 0;
}

static void set_of_holes(performer *who, const sense *s, double value) {
    const hole_sense *range = (const hole_sense *)s;
    int index = 0;
    for (float *each = next_own(who, range, &index); each; each = next_own(who, range, &index))
        *each = clamped((float)value, range->low, range->high);
}

#define OF_HOLES(name, field, low, high)                                                           \
    {                                                                                              \
        name, ERGO_NUMBER, true, &(const hole_sense) {                                             \
            {get_of_hole, set_of_holes}, offsetof(hole, field), low, high                          \
        }                                                                                          \
    }

static void get_flowing(const performer *who, const sense *s, double value[2]) {
    (void)s;
    value[0] = waters_flowing(who->g);
}

static const ergo_reading readings[] = {
    OF_HOLES("hole_pull", bullet_pull, 0.0001f, 16),
    OF_HOLES("hole_radius", radius, 1, 400),
    {"flowing", ERGO_NUMBER, false, &(const sense){get_flowing, NULL}},
};

const chapter waters_chapter = {commands, LENGTH_OF(commands), readings, LENGTH_OF(readings)};
