// `start`, `stop` and `fire`: a script's patterns. And `bullets`, which changes those in flight.
#include "rules/words/chapters.h"

#define COMBAT_OPTIONS                                                                             \
    WHOLE("pierce", emitter_order, combat.pierce, 0, ERGO_MAX_PIERCE),                             \
        WHOLE("rehit", emitter_order, combat.rehit_ticks, 0, 60)

static const ergo_option fire_options[] = {COMBAT_OPTIONS};

static const ergo_option start_options[] = {
    {"pattern", .kinds = ERGO_PATTERN},
    PLACE_OPTIONS,
    STYLE("style", emitter_order, style),
    COLOUR("colour", emitter_order, colour),
    WHOLE("tag", emitter_order, tag, 0, ERGO_MAX_TAG),
    WHOLE("again_after", emitter_order, loop_pause_ticks, 0, 36000),
    COMBAT_OPTIONS,
};

static emitter_order order_for(const performer *who, const ergo_order *order,
                               const ergo_value *pattern) {
    emitter_order made = {
        .pattern = pattern_number((named){ERGO_PATTERN, pattern->index}),
        .position = place_of(who, order),
        .rank = game_rank(who->g),
        .parameter_count = pattern->argument_count,
        .side = script_side(who->script),
        .loop = given(order, "again_after") != NULL,
    };
    for (int i = 0; i < pattern->argument_count; i++)
        made.parameters[i] = pattern->arguments[i];
    fill(&made, who->book, order);
    return made;
}

static void fire(performer *who, const ergo_order *order) {
    emitter_order made = order_for(who, order, &order->block);
    if (!who->body || !who->body->gun.off)
        emitter_release(who->g, &made);
}

// What is started with a script's last word could not end with it, and so plays once, to its end.
static void start(performer *who, const ergo_order *order) {
    const ergo_value *pattern = order->block.kind ? &order->block : given(order, "pattern");
    if (!pattern) {
        cast_fail(who->g, order, "start needs a pattern or a block");
        return;
    }
    emitter_order made = order_for(who, order, pattern);
    if (!script_is_kept(who) || (who->body && who->body->fate != FATE_ALIVE)) {
        made.loop = false;
        emitter_release(who->g, &made);
        return;
    }
    belonging_add(who,
                  &(belonging){BELONGING_EMITTER, .slot = (uint32_t)emitter_start(who->g, &made),
                               .pattern = made.pattern, .position = made.position,
                               .fixed = given(order, "at") != NULL});
}

static const ergo_option stop_options[] = {{"pattern", .kinds = ERGO_PATTERN}};

static void stop(performer *who, const ergo_order *order) {
    const ergo_value *pattern = given(order, "pattern");
    if (script_is_kept(who))
        belongings_stop(who->g, script_number(who), 1U << BELONGING_EMITTER,
                        pattern ? pattern_number((named){ERGO_PATTERN, pattern->index}) : 0);
}

typedef enum {
    BULLETS_CANCEL,
    BULLETS_FREEZE,
    BULLETS_SLOW,
    BULLETS_REVERSE,
    BULLETS_CAPTURE,
    BULLETS_STEER, // only as its options say
} bullets_verb;

typedef struct {
    bullets_verb verb;
    bullets_order order;
    float slowed_to;
    ergo_side side;
} bullets_sketch;

static const ergo_option bullets_options[] = {
    {"what", ERGO_WORD, .words = "cancel freeze slow reverse capture steer", .required = true,
     INTO(bullets_sketch, verb, AS_INT)},
    PLACE_OPTIONS,
    NUMBER("radius", bullets_sketch, order.selection.radius, 1, ERGO_MAX_SIZE),
    WHOLE("tag", bullets_sketch, order.selection.tag, 0, ERGO_MAX_TAG),
    CHOICE("side", bullets_sketch, side, "hostile friendly"),
    WHOLE("new_tag", bullets_sketch, order.change.tag, 1, ERGO_MAX_TAG),
    WHOLE("ticks", bullets_sketch, order.change.for_ticks, 1, 36000),
    NUMBER("share", bullets_sketch, slowed_to, 0.05, 1),
    COLOUR("colour", bullets_sketch, order.change.colour),
    STYLE("style", bullets_sketch, order.change.style),
    WHOLE("damage", bullets_sketch, order.change.damage, 1, ERGO_MAX_DAMAGE),
    {"toward", ERGO_POINT, -8192, 8192, INTO(bullets_sketch, order.change.aim_at, AS_VEC)},
    NUMBER("speed_factor", bullets_sketch, order.change.speed_factor, 0.01, 100),
};

static void change_bullets(performer *who, const ergo_order *order) {
    bullets_sketch made = {.slowed_to = 0.3f};
    fill(&made, who->book, order);
    ergo_selection *which = &made.order.selection;
    ergo_change_desc *change = &made.order.change;
    which->accept = made.side == ERGO_FRIENDLY ? ERGO_ACCEPT_FRIENDLY : ERGO_ACCEPT_HOSTILE;
    which->position = which->radius > 0 ? place_of(who, order) : (vec){0, 0};
    change->cancel = made.verb == BULLETS_CANCEL;
    change->freeze = made.verb == BULLETS_FREEZE;
    change->time_scale = made.verb == BULLETS_SLOW ? made.slowed_to : 0;
    change->turn_turns = made.verb == BULLETS_REVERSE ? 0.5f : 0;
    change->switch_side = made.verb == BULLETS_CAPTURE;
    change->aim = given(order, "toward") != NULL;
    bool lasts = made.verb == BULLETS_FREEZE || made.verb == BULLETS_SLOW;
    change->for_ticks = !lasts ? 0 : change->for_ticks ? change->for_ticks : ERGO_SLOW_TICKS;
    order_bullets(who->g, &made.order);
}

static const ergo_command commands[] = {
    {"fire", OPTIONS(fire_options), .within = IN_PLAY, PLAYS(fire)},
    {"start", OPTIONS(start_options), 1, IN_PLAY, .takes_block = true, PLAYS(start)},
    {"stop", OPTIONS(stop_options), 1, IN_PLAY, PLAYS(stop)},
    {"bullets", OPTIONS(bullets_options), 1, IN_PLAY, PLAYS(change_bullets)},
};

const chapter firing_chapter = CHAPTER(commands);
