// Turns a step's description into the records and constants that the GPU tests bullets against.
#include "bullets/bullets.h"

#include "descriptors/units.h"

_Static_assert(TARGET_GRAZES - TARGET_PLAYERS == ERGO_MAX_PLAYERS &&
                   NEAR_PLAYERS == ERGO_MAX_PLAYERS &&
                   NEAR_BOXES == NEAR_PLAYERS + ERGO_MAX_HOLES &&
                   TARGET_REGIONS - TARGET_HOLES == ERGO_MAX_HOLES &&
                   TARGET_SENSORS - TARGET_REGIONS == ERGO_MAX_REGIONS &&
                   TARGET_ENEMIES - TARGET_SENSORS == ERGO_MAX_SENSORS,
               "the header and the shaders agree");

enum {
    MAGNET_PIXELS = 100,
    PICKUP_PIXELS = 16
};

static uint pixels_or(float pixels, uint usual) {
    return pixels != 0 ? (uint)pixels : usual;
}

static void set_near_box(tick_constants *constants, uint place, uvec2 box) {
    uvec4 *row = &constants->nears[place / 2];
    *row = place % 2 ? uvec4(row->x, row->y, box.x, box.y) : uvec4(box.x, box.y, row->z, row->w);
}

static void forget_targets(tick_constants *constants) {
    constants->aim_count = constants->hostile_candidates = constants->listed_grazes = 0;
    for (uint place = 0; place < NEAR_BOXES; place++)
        set_near_box(constants, place, uvec2(~NEAR_GUARDS, NEAR_GUARDS));
    for (int i = 0; i < ERGO_MAX_HOLES; i++)
        constants->holes[i] = (hole_pull){.fraction_bits = HOLE_PULL_BITS};
}

static void offer_to_hostile_bullets(simulation *s, uint target) {
    s->candidates[s->constants.hostile_candidates++] =
        target | CANDIDATE_FIRST_COLUMN | CANDIDATE_FIRST_ROW;
}

static void describe_player(simulation *s, uint index) {
    const ergo_player *player = &s->step.players[index];
    const target_record *body = &s->targets[TARGET_PLAYERS + index];
    tick_constants *constants = &s->constants;
    constants->listed_grazes |= when(player->list_grazes, 1u << index);
    constants->collectors[constants->aim_count] =
        (collector){index, pixels_or(player->magnet_radius, MAGNET_PIXELS),
                    pixels_or(player->pickup_radius, PICKUP_PIXELS), 0};
    constants->aims[constants->aim_count++] =
        ivec4(body->to.x, body->to.y, body->to.x - body->from.x, body->to.y - body->from.y);
    if (player->intangible)
        return;
    bool is_first = constants->hostile_candidates == 0;
    offer_to_hostile_bullets(s, TARGET_PLAYERS + index);
    target_record widest = *body;
    if (player->graze_radius > 0) {
        int radius = fixed_length((double)player->graze_radius);
        s->targets[TARGET_GRAZES + index] =
            (target_record){.to = body->to, .from = body->from, .radius = radius};
        offer_to_hostile_bullets(s, TARGET_GRAZES + index);
        widest.radius = int_max(widest.radius, radius);
    }
    ivec4 near = target_bounds(widest, constants->reach);
    constants->near_players = is_first ? near : box_joined(constants->near_players, near);
    set_near_box(constants, index, near_box(near));
}

// A weak pull gets more of them, so that it is as accurate as a strong one.
static int pull_fraction_bits(float pull) {
    const int pull_bits = 16;
    int exponent = 0;
    frexpf(pull, &exponent);
    return int_clamp(pull_bits - exponent, HOLE_PULL_BITS, UNIT_BITS);
}

// A hole swallows a bullet when it reaches the bullet's hitbox.
static void describe_holes(simulation *s) {
    tick_constants *constants = &s->constants;
    constants->hole_count = (uint)s->step.desc.hole_count;
    for (uint i = 0; i < constants->hole_count; i++) {
        const ergo_hole *hole = &s->step.holes[i];
        target_record *record = &s->targets[TARGET_HOLES + i];
        *record = target_of(hole->position, hole->radius, (ergo_vec2){0, 0});
        record->id = ERGO_MAX_PLAYERS + 1 + i;
        int bits = pull_fraction_bits(hole->pull);
        constants->holes[i] =
            (hole_pull){record->to, (int)fixed_from((double)hole->pull, bits), bits};
        if (s->state.uses & USES_GRAVITY) {
            offer_to_hostile_bullets(s, TARGET_HOLES + i);
            set_near_box(constants, NEAR_PLAYERS + i,
                         near_box(target_bounds(*record, constants->reach)));
        }
    }
}

static void describe_sensors(simulation *s) {
    sensor_filter filters[ERGO_MAX_SENSORS];
    s->constants.longest_lookahead = 0;
    for (int i = 0; i < s->step.desc.sensor_count; i++) {
        const ergo_sensor *sensor = &s->step.sensors[i];
        s->targets[TARGET_SENSORS + (uint)i] =
            target_of(sensor->position, sensor->radius, sensor->half_size);
        filters[i] = (sensor_filter){sensor->lookahead_ticks,
                                     sensor->side == ERGO_FRIENDLY ? BULLET_FRIENDLY : 0};
        s->constants.longest_lookahead =
            int_max(s->constants.longest_lookahead, sensor->lookahead_ticks);
    }
    gpu_upload(buffer(s, BUFFER_SENSOR_FILTERS), 0,
               (size_t)s->step.desc.sensor_count * sizeof *filters, filters);
}

// Black holes swallow bullets of any team.
static void send_teams(simulation *s) {
    for (int i = 0; i < ERGO_MAX_PLAYERS; i++) {
        uint teams = s->step.players[i].teams;
        s->teams[TARGET_PLAYERS + (uint)i] = s->teams[TARGET_GRAZES + (uint)i] =
            teams ? teams : ERGO_TEAM_PLAYERS;
    }
    for (uint i = TARGET_HOLES; i < TARGET_REGIONS; i++)
        s->teams[i] = UINT32_MAX;
    for (uint i = 0; i < s->constants.enemy_count; i++)
        s->teams[TARGET_ENEMIES + i] =
            s->step.enemies[i].teams ? s->step.enemies[i].teams : ERGO_TEAM_ENEMIES;
    gpu_upload(buffer(s, BUFFER_TARGET_TEAMS), 0,
               (TARGET_ENEMIES + s->constants.enemy_count) * sizeof *s->teams, s->teams);
}

void targets_send(simulation *s) {
    tick_constants *constants = &s->constants;
    int growth = s->state.scales.most_growth;
    constants->reach = styles_reach(s, GUISE_ONE + growth);
    constants->growth = growth ? constants->reach - styles_reach(s, GUISE_ONE) + SWEEP_BAND : 0;
    // Only shots make enemies the GPU's concern.
    constants->enemy_count = s->state.uses & USES_SHOTS ? (uint)s->step.desc.enemy_count : 0;
    regions_describe(s);
    memory_track_targets(s);

    forget_targets(constants);
    for (int i = 0; i < s->step.desc.player_count; i++)
        if (!s->step.players[i].dead)
            describe_player(s, (uint)i);
    constants->player_candidates = constants->hostile_candidates;
    describe_holes(s);
    describe_sensors(s);

    if (s->state.uses & USES_TEAMS)
        send_teams(s);
    candidates_send(s);
    tree_send_if_needed(s);
    quarries_plan(s);
    uint grouped = constants->enemies_pile ? constants->enemy_count : 0;
    constants->total_rows = outer_record(constants->enemy_count, grouped);
    gpu_upload(buffer(s, BUFFER_TARGETS), 0, (constants->total_rows + grouped) * sizeof *s->targets,
               s->targets);
    areas_send(s);
}
