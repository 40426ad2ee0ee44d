// Pins the state of a long run. CI runs it on two drivers. If the hash changes, recorded replays no
// longer play, so change it only together with the engine's rules version.
#include "support/world.h"

enum {
    CAPACITY = 900,
    TICKS = 600
};

static const uint64_t PINNED_HASH = 0xbde5ae986c4a22a0;

static const char pattern_text[] =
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
    "  ergo:min-speed='2'><speed>3 * $rand</speed><bullet/></fire><vanish/></action></bullet>";

static void act(ergo_world *world, int tick) {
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
        assert_ok(world, ergo_fire(world, &shots));
    ergo_region_desc region = {.position = {100, 300},
                               .velocity = {2, 1},
                               .radius = 30,
                               .growth = 1,
                               .duration_ticks = 40,
                               .effect = (ergo_effect)(tick / 50 % 4)};
    if (tick % 50 == 0)
        assert_ok(world, ergo_region_start(world, &region, NULL));
}

static uint64_t run(ergo_world *world) {
    ergo_emitter_desc desc = {
        .pattern = test_pattern(world, pattern_text), .position = {240, 200}, .rank = 0.7};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    uint64_t history = 0;
    int hits = 0, most = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        act(world, tick);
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
        const ergo_events *events = test_step(world, &step, 1);
        for (int i = 0; i < events->hit_count; i++)
            history = history * 1000003 + events->hits[i].bullet_id;
        history = history * 31 + (uint64_t)events->players[0].grazes;
        hits += events->hit_count;
        most = events->bullets > most ? events->bullets : most;
    }
    ergo_stats stats = ergo_world_stats(world);
    assert_in_range(hits, 200, INT32_MAX);
    assert_in_range(most, CAPACITY - 10, CAPACITY);
    assert_in_range(stats.dropped, 1000, INT32_MAX);
    assert_in_range(stats.fired, 4 * CAPACITY, INT32_MAX);
    return test_hash(world) ^ history;
}

static void a_long_run_with_births_deaths_and_a_full_pool_has_the_pinned_hash(void **state) {
    (void)state;
    ergo_world_desc desc = {.no_drawing = true,
                            .field_size = {480, 640},
                            .emitter_capacity = 1,
                            .bullet_capacity = CAPACITY,
                            .script_capacity = 180,
                            .seed = 2027};
    assert_int_equal(run(test_world(desc)), PINNED_HASH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_long_run_with_births_deaths_and_a_full_pool_has_the_pinned_hash),
    };
    return RUN_GL_TESTS(tests);
}
