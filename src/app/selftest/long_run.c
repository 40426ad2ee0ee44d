// A long run that uses most of the simulation at once, with its pools full. Its hash is pinned.
#include "selftest/scenario.h"

enum {
    CAPACITY = 900,
    TICKS = 600,
};

static const char pattern_text[] =
    "<bulletml xmlns:ergo='urn:ergosphere:bulletml'>"
    "<action label='top'><repeat><times>9999</times><action>"
    " <fire ergo:ring='40 + 9 * $rand' ergo:colour='$loop.index'>"
    "  <direction type='sequence'>7 + 3 * sin($loop.index * 11)</direction>"
    "  <speed>1.5 + $rank</speed><bulletRef label='seed'><param>20 + 30 * $rand</param></bulletRef>"
    " </fire><wait>9</wait></action></repeat></action>"
    "<action label='top2'><repeat><times>9999</times><action>"
    " <changeDirection><direction type='absolute'>360 * $rand</direction><term>9</term>"
    " </changeDirection><changeSpeed><speed>0.2</speed><term>5</term></changeSpeed>"
    " <fire ergo:laser='curved' ergo:homing='1' ergo:lifetime='90'><speed>4</speed><bullet/></fire>"
    " <fire ergo:laser='straight' ergo:laser-warning='9' ergo:turn-rate='0.4' ergo:lifetime='40'>"
    "  <speed>0</speed><bullet/></fire>"
    " <wait>31</wait></action></repeat></action>"
    "<bullet label='seed' ergo:gravity='1.5' ergo:style='rice'><action>"
    " <accel><horizontal>$rand - 0.5</horizontal><term>$1</term></accel><wait>$1</wait>"
    " <fire ergo:fan='3' ergo:spread='$1 % 17 / $rank' ergo:bounces='1' ergo:drag='0.002'"
    "  ergo:min-speed='2'><speed>3 * $rand</speed><bullet/></fire><vanish/></action></bullet>"
    "</bulletml>";

static ergo_code act(ergo_world *world, int tick) {
    ergo_volley shots = {.bullet = {.position = {240, 600},
                                    .angle_turns = 0.75f,
                                    .speed = 9,
                                    .side = ERGO_FRIENDLY,
                                    .homing_turns = 0.01f,
                                    .piercing = tick % 2},
                         .shape = ERGO_FAN,
                         .count = 5,
                         .spread_turns = 0.2f,
                         .scatter_speed = 1};
    if (tick % 3 == 0)
        TRY(ergo_fire(world, &shots));
    ergo_region_desc region = {.position = {100, 300},
                               .velocity = {2, 1},
                               .radius = 30,
                               .growth = 1,
                               .duration_ticks = 40,
                               .effect = (ergo_effect)(tick / 50 % 4)};
    return tick % 50 == 0 ? ergo_region_start(world, &region, NULL) : ERGO_OK;
}

static ergo_code play(checking *c, ergo_world *world, ergo_error *error) {
    ergo_emitter_desc emitter = {.position = {240, 200}, .rank = 0.7};
    TRY(scenario_start_pattern(world, pattern_text, emitter, error));
    uint64_t history = 0;
    int hits = 0, most = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        CALL(act(world, tick));
        float sway = (float)(tick % 200);
        ergo_player player = {.position = {140 + sway, 480}, .radius = 6, .graze_radius = 25};
        ergo_enemy enemies[] = {{.id = 7, .position = {340 - sway, 120}, .radius = 25},
                                {.id = 3, .position = {90, 60 + sway}, .half_size = {30, 10}}};
        ergo_hole hole = {.position = {360, 380}, .pull = 0.2f};
        ergo_step_desc step = {.players = &player,
                               .player_count = 1,
                               .enemies = enemies,
                               .enemy_count = 2,
                               .holes = &hole,
                               .hole_count = 1};
        const ergo_events *events = NULL;
        TRY(scenario_step(world, &step, &events, error));
        for (int i = 0; i < events->hit_count; i++)
            history = history * 1000003 + events->hits[i].bullet_id;
        history = history * 31 + (uint64_t)events->players[0].grazes;
        hits += events->hit_count;
        most = events->bullets > most ? events->bullets : most;
    }
    ergo_stats stats = ergo_world_stats(world);
    if (hits < 200 || most < CAPACITY - 10 || stats.dropped < 1000 || stats.fired / 4 < CAPACITY)
        return DIFFERS(error, "too little happened: %d hits, and at most %d bullets", hits, most);
    uint64_t hash = 0;
    CALL(ergo_world_hash(world, &hash));
    check_say(c, "%d ticks end with the pinned hash", TICKS);
    return scenario_compare_hash(c, hash ^ history, error);
}

const scenario long_scenario = {{.no_drawing = true,
                                 .field_size = {480, 640},
                                 .emitter_capacity = 1,
                                 .bullet_capacity = CAPACITY,
                                 .script_capacity = 180,
                                 .seed = 2027},
                                play};
