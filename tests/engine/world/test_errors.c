// A bad call gives its error, and changes neither the world nor what it does next.
#include "support/melee.h"
#include "support/shared_world.h"

#include <string.h>

static melee game;
static uint64_t hash_before, play_after;

// Plays a game to learn its future, and then again up to where the bad calls come.
static void begin(void) {
    ergo_pattern pattern = melee_pattern(world);
    for (int round = 0; round < 2; round++) {
        reset();
        game = (melee){.random = {9}, .pattern = pattern};
        melee_play(&game, world, 8);
        melee_command(&game, world);
        hash_before = test_hash(world);
        if (round == 0)
            play_after = melee_play(&game, world, 8);
    }
}

static void assert_unchanged(void) {
    assert_int_equal(test_hash(world), hash_before);
    assert_int_equal(melee_play(&game, world, 8), play_after);
}

static void assert_fails(ergo_code code, ergo_code expected, const char *word) {
    const ergo_error *error = ergo_world_error(world);
    if (code != expected || error->code != expected || !strstr(error->message, word))
        fail_msg("expected error %d about \"%s\", but got %d: %s", expected, word, code,
                 error->message);
}

// The message must hold `word`. The rest are the fields of a descriptor.
#define REFUSES(call, type, word, ...)                                                             \
    assert_fails(call(&(type){__VA_ARGS__}), ERGO_BAD_ARGUMENT, word)

// Also NaN and the infinities, which every float must refuse.
#define REFUSES_FLOAT(call, type, field, too_low, too_high)                                        \
    for (const float *bad = (const float[]){too_low, too_high, NAN, INFINITY, -INFINITY, 0};       \
         *bad != 0; bad++)                                                                         \
    REFUSES(call, type, #field, .field = *bad)

#define REFUSES_INT(call, type, field, too_high)                                                   \
    (REFUSES(call, type, #field, .field = -1), REFUSES(call, type, #field, .field = (too_high)))

#define REFUSES_PLACE(call, type)                                                                  \
    REFUSES_FLOAT(call, type, position.x, -16001, 16001);                                          \
    REFUSES_FLOAT(call, type, position.y, -16001, 16001)

#define REFUSES_SHAPE(call, type)                                                                  \
    REFUSES_FLOAT(call, type, radius, -1, 4097);                                                   \
    REFUSES_FLOAT(call, type, half_size.x, -1, 4097);                                              \
    REFUSES_FLOAT(call, type, half_size.y, -1, 4097);                                              \
    REFUSES(call, type, "not both", .radius = 1, .half_size = {1, 1})

// After a good bullet, which must not be spawned either.
static ergo_code try_bullet(const ergo_bullet *bullet) {
    assert_int_equal(ergo_spawn(world, bullet), ERGO_BAD_ARGUMENT);
    assert_int_equal(ergo_fire(world, &(ergo_volley){*bullet, .count = 3}), ERGO_BAD_ARGUMENT);
    return ergo_spawn_array(world, (ergo_bullet[]){{.speed = 1}, *bullet}, 2);
}

static void bad_bullets_are_refused(void **state) {
    (void)state;
    begin();
    REFUSES_PLACE(try_bullet, ergo_bullet);
    REFUSES_FLOAT(try_bullet, ergo_bullet, angle_turns, -1e7f, 1e7f);
    REFUSES_FLOAT(try_bullet, ergo_bullet, angle_rate_turns, -1e7f, 1e7f);
    REFUSES_FLOAT(try_bullet, ergo_bullet, spin_turns, -1e7f, 1e7f);
    REFUSES_FLOAT(try_bullet, ergo_bullet, speed, -1001, 1001);
    REFUSES_FLOAT(try_bullet, ergo_bullet, speed_rate, -1001, 1001);
    REFUSES_FLOAT(try_bullet, ergo_bullet, velocity.x, -1001, 1001);
    REFUSES_FLOAT(try_bullet, ergo_bullet, acceleration.y, -1001, 1001);
    REFUSES_FLOAT(try_bullet, ergo_bullet, min_speed, -1, 1001);
    REFUSES_FLOAT(try_bullet, ergo_bullet, max_speed, -1, 1001);
    REFUSES_FLOAT(try_bullet, ergo_bullet, drag, -0.1f, 1.1f);
    REFUSES_FLOAT(try_bullet, ergo_bullet, homing_turns, -0.1f, 0.6f);
    REFUSES_FLOAT(try_bullet, ergo_bullet, gravity, -1, 65);
    REFUSES_FLOAT(try_bullet, ergo_bullet, laser.length, -1, 4097);
    REFUSES_FLOAT(try_bullet, ergo_bullet, laser.width, -1, 257);
    REFUSES_INT(try_bullet, ergo_bullet, bounces, 256);
    REFUSES_INT(try_bullet, ergo_bullet, delay_ticks, ERGO_MAX_TICKS + 1);
    REFUSES_INT(try_bullet, ergo_bullet, lifetime_ticks, ERGO_MAX_TICKS + 1);
    REFUSES_INT(try_bullet, ergo_bullet, laser.warning_ticks, ERGO_MAX_TICKS + 1);
    REFUSES_INT(try_bullet, ergo_bullet, style, ERGO_MAX_STYLES - 1);
    REFUSES_INT(try_bullet, ergo_bullet, colour, 64);
    REFUSES_INT(try_bullet, ergo_bullet, tag, 65536);
    REFUSES_INT(try_bullet, ergo_bullet, damage, 65536);
    REFUSES(try_bullet, ergo_bullet, "bullet 1: side", .side = 2);
    REFUSES(try_bullet, ergo_bullet, "kind", .laser.kind = 3);
    REFUSES(try_bullet, ergo_bullet, "min_speed", .min_speed = 3, .max_speed = 2);
    REFUSES(try_bullet, ergo_bullet, "length", .laser = {ERGO_LASER_CURVED, .length = 64});
    REFUSES(try_bullet, ergo_bullet, "straight", .laser.kind = ERGO_LASER_CURVED,
            .side = ERGO_FRIENDLY);
    assert_fails(ergo_spawn_array(world, &(ergo_bullet){0}, -1), ERGO_BAD_ARGUMENT, "count");
    assert_fails(ergo_cancel_tag(world, 65536), ERGO_BAD_ARGUMENT, "tag");
    assert_fails(ergo_cancel_side(world, 2), ERGO_BAD_ARGUMENT, "side");
    assert_unchanged();
}

static ergo_code try_volley(const ergo_volley *volley) {
    return ergo_fire(world, volley);
}

static ergo_code try_style(const ergo_style_desc *desc) {
    assert_int_equal(ergo_style_create(world, desc, &(ergo_style){0}), ERGO_BAD_ARGUMENT);
    return ergo_style_set(world, ERGO_STYLE_ORB, desc);
}

static void bad_volleys_and_styles_are_refused(void **state) {
    (void)state;
    begin();
    REFUSES_FLOAT(try_volley, ergo_volley, spread_turns, -1e7f, 1e7f);
    REFUSES_FLOAT(try_volley, ergo_volley, speed_step, -1001, 1001);
    REFUSES_FLOAT(try_volley, ergo_volley, delay_step_ticks, -1, 2e9f);
    REFUSES_FLOAT(try_volley, ergo_volley, radius, -1, 4097);
    REFUSES_FLOAT(try_volley, ergo_volley, scatter.x, -1, 8193);
    REFUSES_FLOAT(try_volley, ergo_volley, scatter_turns, -1, 1e7f);
    REFUSES_FLOAT(try_volley, ergo_volley, scatter_speed, -1, 1001);
    REFUSES(try_volley, ergo_volley, "count", .count = -1);
    REFUSES(try_volley, ergo_volley, "shape", .shape = 4);
    REFUSES(try_volley, ergo_volley, "speed", .shape = ERGO_STACK, .count = 5000);
    REFUSES(try_volley, ergo_volley, "delay", .delay_step_ticks = 1e9f, .count = 3);
    REFUSES_SHAPE(try_style, ergo_style_desc);
    REFUSES_FLOAT(try_style, ergo_style_desc, size, -1, 4097);
    REFUSES_FLOAT(try_style, ergo_style_desc, half_length, -1, 4097);
    REFUSES(try_style, ergo_style_desc, "not both", .half_length = 1, .half_size = {1, 1});
    ergo_style_desc desc = {0};
    assert_fails(ergo_style_set(world, 0, &desc), ERGO_BAD_ARGUMENT, "unknown");
    assert_fails(ergo_style_get(world, ERGO_MAX_STYLES, &desc), ERGO_BAD_ARGUMENT, "unknown");
    assert_unchanged();
}

static ergo_code try_region(const ergo_region_desc *desc) {
    return ergo_region_start(world, desc, NULL);
}

static ergo_code try_emitter(ergo_emitter_desc *desc) {
    desc->pattern = game.pattern;
    return ergo_emitter_start(world, desc, NULL);
}

static void bad_regions_and_emitters_are_refused(void **state) {
    (void)state;
    begin();
    REFUSES_PLACE(try_region, ergo_region_desc);
    REFUSES_SHAPE(try_region, ergo_region_desc);
    REFUSES_FLOAT(try_region, ergo_region_desc, velocity.y, -1001, 1001);
    REFUSES_FLOAT(try_region, ergo_region_desc, growth, -1001, 1001);
    REFUSES_FLOAT(try_region, ergo_region_desc, filter.min_speed, -1, 1001);
    REFUSES_INT(try_region, ergo_region_desc, duration_ticks, ERGO_MAX_TICKS + 1);
    REFUSES_INT(try_region, ergo_region_desc, filter.tag, 65536);
    REFUSES(try_region, ergo_region_desc, "effect", .effect = 5);
    REFUSES(try_region, ergo_region_desc, "accept", .filter.accept = 16);
    REFUSES(try_region, ergo_region_desc, "style", .filter.style = -1);
    REFUSES(try_region, ergo_region_desc, "colour", .colour.g = NAN);
    REFUSES_PLACE(try_emitter, ergo_emitter_desc);
    REFUSES_INT(try_emitter, ergo_emitter_desc, parameter_count, 10);
    REFUSES_INT(try_emitter, ergo_emitter_desc, style, ERGO_MAX_STYLES - 1);
    REFUSES_INT(try_emitter, ergo_emitter_desc, tag, 65536);
    REFUSES_INT(try_emitter, ergo_emitter_desc, loop_pause_ticks, ERGO_MAX_TICKS + 1);
    REFUSES(try_emitter, ergo_emitter_desc, "rank", .rank = (double)NAN);
    REFUSES(try_emitter, ergo_emitter_desc, "NULL", .parameter_count = 1);
    REFUSES(try_emitter, ergo_emitter_desc, "parameter", .parameters = &(double){HUGE_VAL},
            .parameter_count = 1);
    REFUSES(try_emitter, ergo_emitter_desc, "straight", .side = ERGO_FRIENDLY);
    const ergo_vec2 nowhere = {NAN, 0};
    assert_fails(ergo_region_move(world, game.region, nowhere), ERGO_BAD_ARGUMENT, "position");
    assert_fails(ergo_emitter_move(world, game.emitter, nowhere), ERGO_BAD_ARGUMENT, "position");
    assert_unchanged();
}

static ergo_code try_step(const ergo_step_desc *desc) {
    assert_null(ergo_world_step(world, desc));
    return ergo_world_step_begin(world, desc);
}

static ergo_code try_player(const ergo_player *player) {
    return try_step(&(ergo_step_desc){.players = player, .player_count = 1});
}

static ergo_code try_enemy(ergo_enemy *enemy) {
    enemy->id = 1;
    return try_step(&(ergo_step_desc){.enemies = enemy, .enemy_count = 1});
}

static ergo_code try_sensor(const ergo_sensor *sensor) {
    return try_step(&(ergo_step_desc){.sensors = sensor, .sensor_count = 1});
}

static ergo_code try_hole(const ergo_hole *hole) {
    return try_step(&(ergo_step_desc){.holes = hole, .hole_count = 1});
}

static void bad_steps_are_refused(void **state) {
    (void)state;
    begin();
    REFUSES_INT(try_step, ergo_step_desc, player_count, ERGO_MAX_PLAYERS + 1);
    REFUSES_INT(try_step, ergo_step_desc, enemy_count, ERGO_MAX_ENEMIES + 1);
    REFUSES_INT(try_step, ergo_step_desc, sensor_count, ERGO_MAX_SENSORS + 1);
    REFUSES_INT(try_step, ergo_step_desc, hole_count, ERGO_MAX_HOLES + 1);
    REFUSES(try_step, ergo_step_desc, "NULL", .enemy_count = 1);
    REFUSES(try_step, ergo_step_desc, "id is 0", .enemies = &(ergo_enemy){0}, .enemy_count = 1);
    REFUSES(try_step, ergo_step_desc, "same id", .enemy_count = 3,
            .enemies = (ergo_enemy[]){{.id = 3}, {.id = 4}, {.id = 3}});
    REFUSES_PLACE(try_player, ergo_player);
    REFUSES_SHAPE(try_player, ergo_player);
    REFUSES_FLOAT(try_player, ergo_player, graze_radius, -1, 4097);
    REFUSES_PLACE(try_enemy, ergo_enemy);
    REFUSES_SHAPE(try_enemy, ergo_enemy);
    REFUSES_PLACE(try_sensor, ergo_sensor);
    REFUSES_SHAPE(try_sensor, ergo_sensor);
    REFUSES_INT(try_sensor, ergo_sensor, lookahead_ticks, 601);
    REFUSES(try_sensor, ergo_sensor, "side", .side = 2);
    REFUSES_PLACE(try_hole, ergo_hole);
    REFUSES_FLOAT(try_hole, ergo_hole, radius, -1, 4097);
    REFUSES_FLOAT(try_hole, ergo_hole, pull, -1, 17);
    REFUSES_FLOAT(try_hole, ergo_hole, spray_density, -1, 1e7f);
    assert_unchanged();
}

static void assert_stale(ergo_region region, ergo_emitter emitter, ergo_pattern pattern) {
    ergo_vec2 at = {0};
    const ergo_code codes[] = {
        ergo_region_move(world, region, at),
        ergo_region_stop(world, region),
        ergo_emitter_move(world, emitter, at),
        ergo_emitter_pause(world, emitter, true),
        ergo_emitter_position(world, emitter, &at),
        ergo_emitter_stop(world, emitter),
        ergo_emitter_start(world, &(ergo_emitter_desc){.pattern = pattern}, NULL),
        ergo_pattern_unload(world, pattern),
    };
    for (int i = 0; i < COUNT_OF(codes); i++)
        assert_fails(codes[i], ERGO_STALE_HANDLE, "handle");
    assert_false(ergo_region_running(world, region) || ergo_emitter_running(world, emitter));
}

static void stale_handles_are_refused_when_their_slots_are_reused(void **state) {
    (void)state;
    ergo_pattern pattern = test_pattern(world, "<action label='top'><wait>1</wait></action>");
    ergo_region region = REGION(.duration_ticks = 2);
    ergo_emitter emitter = {0};
    assert_ok(world, ergo_emitter_start(world, &(ergo_emitter_desc){.pattern = pattern}, &emitter));
    run(4);
    assert_ok(world, ergo_pattern_unload(world, pattern));
    assert_stale(region, emitter, pattern);
    begin();
    assert_stale(region, emitter, pattern);
    const uint64_t made_up[] = {0, 1, UINT32_MAX, UINT64_MAX};
    for (int i = 0; i < COUNT_OF(made_up); i++)
        assert_stale((ergo_region){made_up[i]}, (ergo_emitter){made_up[i]},
                     (ergo_pattern){made_up[i]});
    assert_unchanged();
}

static void missing_arguments_are_refused(void **state) {
    (void)state;
    begin();
    const ergo_code codes[] = {
        ergo_spawn(world, NULL),
        ergo_fire(world, NULL),
        ergo_style_create(world, &(ergo_style_desc){0}, NULL),
        ergo_style_get(world, ERGO_STYLE_ORB, NULL),
        ergo_style_set(world, ERGO_STYLE_ORB, NULL),
        ergo_region_start(world, NULL, NULL),
        ergo_pattern_load(world, NULL, &(ergo_pattern){0}),
        ergo_pattern_load_memory(world, "name", NULL, 1, &(ergo_pattern){0}),
        ergo_emitter_start(world, NULL, NULL),
        ergo_emitter_position(world, game.emitter, NULL),
        ergo_snapshot_restore(world, NULL),
        ergo_world_hash(world, NULL),
        ergo_world_read_bullets(world, NULL, 1, &(int){0}),
    };
    for (int i = 0; i < COUNT_OF(codes); i++)
        assert_fails(codes[i], ERGO_BAD_ARGUMENT, "NULL");
    assert_unchanged();
}

static void calls_during_a_step_are_refused(void **state) {
    (void)state;
    begin();
    assert_null(ergo_world_step_end(world));
    assert_int_equal(ergo_world_error(world)->code, ERGO_BAD_ORDER);
    ergo_snapshot *snapshot = ergo_snapshot_create(world);
    melee twin = game;
    melee_begin_step(&twin, world);
    uint64_t undisturbed = melee_end_step(world);
    assert_ok(world, ergo_snapshot_restore(world, snapshot));

    melee_begin_step(&game, world);
    ergo_vec2 at = {0};
    const ergo_code codes[] = {
        ergo_world_step_begin(world, NULL),
        ergo_world_reset(world, 0),
        ergo_snapshot_restore(world, snapshot),
        ergo_spawn(world, &(ergo_bullet){0}),
        ergo_fire(world, &(ergo_volley){.count = 3}),
        ergo_cancel_tag(world, 0),
        ergo_cancel_side(world, ERGO_HOSTILE),
        ergo_style_create(world, &(ergo_style_desc){0}, &(ergo_style){0}),
        ergo_style_set(world, ERGO_STYLE_ORB, &(ergo_style_desc){0}),
        ergo_region_start(world, &(ergo_region_desc){0}, NULL),
        ergo_region_move(world, game.region, at),
        ergo_region_stop(world, game.region),
        ergo_pattern_load_memory(world, "name", "", 0, &(ergo_pattern){0}),
        ergo_pattern_unload(world, game.pattern),
        ergo_emitter_start(world, &(ergo_emitter_desc){.pattern = game.pattern}, NULL),
        ergo_emitter_move(world, game.emitter, at),
        ergo_emitter_pause(world, game.emitter, true),
        ergo_emitter_stop(world, game.emitter),
        ergo_burst(world, &(ergo_burst_desc){0}),
        ergo_world_hash(world, &(uint64_t){0}),
        ergo_world_read_bullets(world, NULL, 0, &(int){0}),
    };
    assert_null(ergo_snapshot_create(world));
    assert_int_equal(melee_end_step(world), undisturbed);
    ergo_snapshot_destroy(snapshot);
    for (int i = 0; i < COUNT_OF(codes); i++)
        assert_fails(codes[i], ERGO_BAD_ORDER, "step");
}

int main(void) {
    world_desc = melee_desc;
    const struct CMUnitTest tests[] = {
        WORLD_TEST(bad_bullets_are_refused),
        WORLD_TEST(bad_volleys_and_styles_are_refused),
        WORLD_TEST(bad_regions_and_emitters_are_refused),
        WORLD_TEST(bad_steps_are_refused),
        WORLD_TEST(stale_handles_are_refused_when_their_slots_are_reused),
        WORLD_TEST(missing_arguments_are_refused),
        WORLD_TEST(calls_during_a_step_are_refused),
    };
    return RUN_WORLD_TESTS(tests);
}
