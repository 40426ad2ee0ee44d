// A stage's commands for enemies and holes that appear inside the field.
#include "rules/words/chapters.h"

#define BODY                                                                                       \
    { "enemy", ERGO_ROUTINE, .declarations = "enemy prop", .required = true }
#define FORMATION CHOICE("formation", swarm_group, formation, FORMATION_WORDS)

static swarm_group group_of(const performer *who, const ergo_order *order) {
    swarm_group made = {call_of(&order->values[0]), FORMATION_SCATTER, 1, 1};
    fill(&made, who->book, order);
    return made;
}

static const ergo_option send_options[] = {
    BODY,
    FORMATION,
    NUMBER("count", swarm_group, size, 0, 1000),
};

static void send(performer *who, const ergo_order *order) {
    swarm_group made = group_of(who, order);
    swarm_send(who->g, &made, (int)made.size);
}

static const ergo_option group_options[] = {
    BODY,
    FORMATION,
    NUMBER("size", swarm_group, size, 0, 120),
    WHOLE("from_wave", swarm_group, first_wave, 1, 1000),
};

static void add_group(performer *who, const ergo_order *order) {
    swarm *s = &who->g->campaign.swarm;
    swarm_group made = group_of(who, order);
    if (s->group_count == MAX_SWARM_GROUPS)
        cast_fail(who->g, order, "a swarm has at most 32 groups");
    else if (s->group_count ? made.first_wave < s->groups[s->group_count - 1].first_wave
                            : made.first_wave > 1)
        cast_fail(who->g, order, "groups go in order of from_wave, and the first is from wave 1");
    else
        s->groups[s->group_count++] = made;
}

static void add_finale(performer *who, const ergo_order *order) {
    swarm *s = &who->g->campaign.swarm;
    if (s->finale_count == MAX_FINALES)
        cast_fail(who->g, order, "a swarm has at most 8 finales");
    else
        s->finales[s->finale_count++] = group_of(who, order);
}

static const ergo_option swarm_options[] = {{"waves", ERGO_NUMBER, .low = 1, .high = 1000}};

static void run_swarm(performer *who, const ergo_order *order) {
    swarm *s = &who->g->campaign.swarm;
    const ergo_value *waves = given(order, "waves");
    if (s->group_count == 0)
        cast_fail(who->g, order, "a swarm needs a group before it, such as: group seeker, size: 8");
    else
        swarm_run(who->g, waves ? (int)waves->x : 0);
}

static const ergo_option trickle_options[] = {
    {"enemies", ERGO_ROUTINE | ERGO_LIST, .declarations = "enemy"},
};

static void trickle(performer *who, const ergo_order *order) {
    swarm *s = &who->g->campaign.swarm;
    int count = 0;
    const ergo_value *bodies = list_items(who->book, given(order, "enemies"), &count);
    if (count > MAX_TRICKLES) {
        cast_fail(who->g, order, "at most 4 kinds can trickle in");
        return;
    }
    s->trickle_count = count;
    for (int i = 0; i < count; i++)
        s->trickles[i] = call_of(&bodies[i]);
}

static const ergo_option holes_options[] = {
    {"most", ERGO_NUMBER, 0, 8, .required = true},
    {"bursts_into", ERGO_ROUTINE, .declarations = "enemy"},
};

static void wild_holes(performer *who, const ergo_order *order) {
    swarm *s = &who->g->campaign.swarm;
    s->most_holes = (int)order->values[0].x;
    s->mote = call_of(&order->values[1]);
}

static const ergo_command commands[] = {
    {"send", OPTIONS(send_options), 1, "stage", .until = "all_sent", PLAYS(send)},
    {"group", OPTIONS(group_options), 1, "stage", PLAYS(add_group)},
    {"finale", .options = group_options, LENGTH_OF(group_options) - 1, 1, "stage",
     PLAYS(add_finale)},
    {"swarm", OPTIONS(swarm_options), .within = "stage", .until = "all_sent", PLAYS(run_swarm)},
    {"trickle", OPTIONS(trickle_options), 1, "stage", PLAYS(trickle)},
    {"wild_holes", OPTIONS(holes_options), 1, "stage", PLAYS(wild_holes)},
};

static void get_all_sent(const performer *who, const sense *self, double value[2]) {
    (void)self;
    const swarm *s = &who->g->campaign.swarm;
    value[0] = !s->runs && s->sent == s->size;
}

static const ergo_reading readings[] = {
    {"all_sent", ERGO_NUMBER, false, &(const sense){get_all_sent, NULL}},
};

const chapter swarms_chapter = {commands, LENGTH_OF(commands), readings, LENGTH_OF(readings)};
