// Some passes run only in a world that lacks a feature, or after a rare call, so the long run never
// reaches them. Here each has a short run of its own. Their hash is pinned.
#include "selftest/scenario.h"

enum {
    CAPACITY = 64,
    TICKS = 24
};

static const ergo_bullet kinds[] = {
    {.angle_rate_turns = 0.01f, .acceleration = {0, 0.1f}},
    {.speed_rate = 0.4f, .max_speed = 6, .drag = 0.01f},
    {.homing_turns = 0.02f},
    {.velocity = {20, 0}, .bounces = 2},
    {.acceleration = {0, 2}, .bounces = 2},
    {.velocity = {1, 2}, .drag = 0.5f, .style = ERGO_STYLE_NEEDLE},
    {.angle_rate_turns = 0.02f,
     .side = ERGO_FRIENDLY,
     .laser = {ERGO_LASER_STRAIGHT, .length = 60}},
    {.angle_rate_turns = 0.01f, .laser = {ERGO_LASER_STRAIGHT, .length = 150}},
    {.angle_rate_turns = 0.03f,
     .style = ERGO_STYLE_NEEDLE,
     .side = ERGO_FRIENDLY,
     .piercing = true},
};

static const char pattern_text[] =
    "<bulletml><action label='top'><repeat><times>9</times><action><fire><bullet><action>"
    " <changeSpeed><speed>0</speed><term>99</term></changeSpeed><wait>5</wait><vanish/>"
    "</action></bullet></fire></action></repeat><wait>99</wait></action></bulletml>";

static ergo_code run_ticks(ergo_world *world, int ticks, uint64_t *history, ergo_error *error) {
    const ergo_player player = {{260, 150}, .radius = 5};
    const ergo_enemy enemies[] = {{1, {215, 225}, .radius = 6}, {2, {170, 195}, .radius = 9}};
    const ergo_sensor sensor = {{120, 200}, .radius = 20};
    const ergo_step_desc step = {&player,           1,       enemies,
                                 COUNT_OF(enemies), &sensor, .sensor_count = 1};
    for (int tick = 0; tick < ticks; tick++) {
        const ergo_events *events = NULL;
        TRY(scenario_step(world, &step, &events, error));
        *history =
            *history * 1000003 + (uint64_t)events->hit_count * 1009 + (uint64_t)events->sensed[0];
    }
    uint64_t hash = 0;
    CALL(ergo_world_hash(world, &hash));
    *history = *history * 31 + hash;
    return ERGO_OK;
}

static ergo_code fill(ergo_world *world, ergo_bullet bullet) {
    bullet.position = (ergo_vec2){200, 200};
    bullet.speed = 3;
    return ergo_fire(world, &(ergo_volley){bullet, .count = CAPACITY});
}

static ergo_code play(checking *c, ergo_world *world, ergo_error *error) {
    uint64_t history = 0;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        CALL(ergo_world_reset(world, 1));
        CALL(fill(world, kinds[i]));
        TRY(run_ticks(world, TICKS, &history, error));
    }
    CALL(ergo_cancel_side(world, ERGO_FRIENDLY)); // which makes room in a full pool at once
    CALL(fill(world, kinds[0]));
    TRY(run_ticks(world, 2, &history, error));

    CALL(ergo_world_reset(world, 1));
    ergo_emitter_desc emitter = {.position = {50, 50}};
    CALL(ergo_pattern_load_memory(world, "selftest.xml", pattern_text, strlen(pattern_text),
                                  &emitter.pattern));
    CALL(ergo_emitter_start(world, &emitter, NULL));
    TRY(run_ticks(world, 4, &history, error));
    CALL(ergo_pattern_unload(world, emitter.pattern));
    TRY(run_ticks(world, 4, &history, error));
    check_say(c, "short runs of single features have the pinned hash");
    return scenario_compare_hash(c, history, error);
}

const scenario features_scenario = {{.no_drawing = true,
                                     .field_size = {400, 400},
                                     .bullet_capacity = CAPACITY,
                                     .emitter_capacity = 1,
                                     .laser_capacity = CAPACITY},
                                    play};
