// The calls on walls, what a tick reports of them, and their part in snapshots and the hash.
#include "engine/walls/building.h"

#include <limits.h>

enum {
    LISTED = 50
};

static void hits_come_by_bullet_and_totals_stay_exact_when_the_list_is_full(void **state) {
    (void)state;
    raise_column();
    ergo_wall older = WALL(.position = {0, 0}, .radius = 1);
    ergo_wall post = WALL(.position = {500, 100}, .radius = 10);
    ergo_wall other = WALL(.position = {500, 200}, .radius = 10);
    assert_ok(world, ergo_wall_destroy(world, older));
    for (int row = 39; row >= 0; row--)
        FIRE(.bullet = {.position = {300, (float)row * 16 + 8}, .speed = 30, .damage = 2},
             .shape = ERGO_FAN, .count = row + 1);
    SPAWN(.position = {470, 200}, .speed = 30);
    FIRE(.bullet = {.position = {470, 100}, .speed = 30, .damage = ERGO_MAX_DAMAGE},
         .shape = ERGO_FAN, .count = 70000);
    const ergo_events *events = run(2);
    assert_int_equal(events->wall_hit_count, LISTED);
    assert_int_equal(events->wall_hits_dropped, 40 * 41 / 2 + 1 + 70000 - LISTED);
    for (int i = 0; i < LISTED; i++)
        assert_int_equal(events->wall_hits[i].bullet_id, i + 1);
    const ergo_wall_totals *totals = events->wall_totals;
    assert_int_equal(events->wall_total_count, 42);
    assert_true(totals[0].wall.id == post.id && totals[0].hits == 70000);
    assert_int_equal(totals[0].damage, INT_MAX);
    assert_true(totals[1].wall.id == other.id && totals[1].damage == 1);
    for (int row = 0; row < 40; row++) {
        ergo_wall_totals tile = totals[2 + row];
        assert_true(tile.wall.id == 0 && tile.column == 20 && tile.row == row);
        assert_true(tile.hits == row + 1 && tile.damage == 2 * (row + 1));
    }
    assert_int_equal(run(1)->wall_total_count, 0);
}

static void a_bullet_in_slow_motion_bounces_once(void **state) {
    (void)state;
    raise_column();
    SPAWN(.position = {300, 100}, .speed = 8, .on_wall = ERGO_WALL_BOUNCE);
    assert_ok(world, ergo_change(world, NULL, &(ergo_change_desc){.time_scale = 0.25f}));
    int hits = 0;
    for (int tick = 0; tick < 30; tick++)
        hits += run(1)->wall_hit_count;
    assert_int_equal(hits, 1);
    assert_near(test_bullet(world, 0).velocity.x, -2, 1e-3);
}

static void a_world_without_walls_has_nothing_for_them(void **state) {
    (void)state;
    ergo_world *other = test_world((ergo_world_desc){.no_drawing = true, .time_passes = true});
    size_t bytes = ergo_world_info(other).gpu_bytes;
    assert_ok(other, ergo_tiles_set(other, &(ergo_tiles_desc){0}));
    assert_ok(other, ergo_spawn(other, &(ergo_bullet){.position = {9, 9}}));
    test_step(other, NULL, 3);
    assert_int_equal(ergo_world_info(other).gpu_bytes, bytes);
    ergo_pass_time times[ERGO_MAX_PASSES];
    for (int i = ergo_world_pass_times(other, times) - 1; i >= 0; i--)
        assert_null(strstr(times[i].name, "walls"));
    assert_ok(other, ergo_wall_create(other, &(ergo_wall_desc){.radius = 1}, NULL));
    assert_true(ergo_world_info(other).gpu_bytes > bytes);
}

static void a_bad_descriptor_changes_nothing(void **state) {
    (void)state;
    raise_column();
    ergo_wall wall = WALL(.radius = 5);
    uint64_t hash = test_hash(world);
    const ergo_wall_desc walls[] = {{.position = {1, 1}}, {.radius = NAN},
                                    {.radius = -1},       {.half_size = {1, 1}, .span = {1, 1}},
                                    {.span = {5000, 0}},  {.position = {16001, 0}, .radius = 1}};
    for (int i = 0; i < COUNT_OF(walls); i++) {
        assert_int_equal(ergo_wall_create(world, &walls[i], NULL), ERGO_BAD_ARGUMENT);
        assert_int_equal(ergo_wall_set(world, wall, &walls[i]), ERGO_BAD_ARGUMENT);
    }
    const ergo_tiles_desc maps[] = {
        {-1, .rows = 1},        {3000, 3000, .tile_size = 4}, {1001, .rows = 1},
        {1, 1, .tile_size = 1}, {INT_MAX, .rows = INT_MAX},   {1, 1, .position = {NAN, 0}}};
    for (int i = 0; i < COUNT_OF(maps); i++)
        assert_int_equal(ergo_tiles_set(world, &maps[i]), ERGO_BAD_ARGUMENT);
    assert_int_equal(ergo_tile_set(world, 40, 0, 1), ERGO_BAD_ARGUMENT);
    assert_int_equal(ergo_tile_get(world, 20, -1), 0);
    assert_int_equal(ergo_world_scroll(world, (ergo_vec2){15000, 0}), ERGO_BAD_ARGUMENT);
    assert_int_equal(ergo_spawn(world, &(ergo_bullet){.on_wall = 3}), ERGO_BAD_ARGUMENT);
    assert_int_equal(test_hash(world), hash);
}

static void handles_follow_their_walls_and_the_table_has_a_limit(void **state) {
    (void)state;
    static ergo_wall walls[ERGO_MAX_WALLS];
    for (int i = 0; i < ERGO_MAX_WALLS; i++)
        walls[i] = WALL(.position = {(float)i, 0}, .radius = 1);
    assert_int_equal(ergo_wall_create(world, &(ergo_wall_desc){.radius = 1}, NULL), ERGO_FULL);
    for (int i = 0; i < ERGO_MAX_WALLS; i += 2)
        assert_ok(world, ergo_wall_destroy(world, walls[i]));
    WALL(.radius = 1);
    for (int i = 0; i < ERGO_MAX_WALLS; i++)
        assert_int_equal(ergo_wall_exists(world, walls[i]), i % 2);
    assert_int_equal(ergo_wall_move(world, walls[0], (ergo_vec2){0, 0}), ERGO_STALE_HANDLE);
    reset();
    assert_false(ergo_wall_exists(world, walls[1]) || ergo_wall_exists(world, (ergo_wall){0}));
}

static void the_hash_sees_each_wall_and_is_as_before_without_them(void **state) {
    (void)state;
    uint64_t empty = test_hash(world);
    assert_ok(world, ergo_tiles_set(world, &(ergo_tiles_desc){.columns = 4, .rows = 4}));
    assert_int_equal(test_hash(world), empty);
    assert_ok(world, ergo_tile_set(world, 1, 2, 1));
    uint64_t tiled = test_hash(world);
    ergo_wall wall = WALL(.radius = 1);
    uint64_t walled = test_hash(world);
    assert_ok(world,
              ergo_wall_set(world, wall, &(ergo_wall_desc){.radius = 1, .angle_turns = 0.5f}));
    assert_true(tiled != empty && walled != tiled && test_hash(world) != walled);
    assert_ok(world, ergo_wall_destroy(world, wall));
    assert_ok(world, ergo_tile_set(world, 1, 2, 0));
    assert_int_equal(test_hash(world), empty);
}

// Every hit breaks a tile, while a bat sweeps across.
static uint64_t play(ergo_wall bat) {
    for (int tick = 0; tick < 30; tick++) {
        const ergo_events *events = run(1);
        assert_ok(world, ergo_wall_move(world, bat, (ergo_vec2){100 + (float)events->tick, 300}));
        for (int i = 0; i < events->wall_total_count; i++)
            if (!events->wall_totals[i].wall.id)
                assert_ok(world, ergo_tile_set(world, 20, events->wall_totals[i].row, 0));
    }
    return test_hash(world);
}

static void a_snapshot_holds_the_walls(void **state) {
    (void)state;
    raise_column();
    ergo_wall bat = WALL(.position = {100, 300}, .half_size = {4, 200});
    FIRE(.bullet = {.position = {220, 300}, .on_wall = ERGO_WALL_BOUNCE}, .count = 300);
    play(bat);
    ergo_snapshot *snapshot = ergo_snapshot_create(world);
    uint64_t later = play(bat);
    ergo_wall newer = WALL(.radius = 300);
    assert_ok(world, ergo_wall_destroy(world, bat));
    assert_ok(world, ergo_tiles_set(world, &(ergo_tiles_desc){.columns = 300, .rows = 200}));
    run(2);
    assert_ok(world, ergo_snapshot_restore(world, snapshot));
    assert_false(ergo_wall_exists(world, newer));
    assert_int_equal(play(bat), later);
    ergo_snapshot_destroy(snapshot);
}

int main(void) {
    world_desc = (ergo_world_desc){.script_capacity = 1, .event_capacity = LISTED};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(hits_come_by_bullet_and_totals_stay_exact_when_the_list_is_full),
        WORLD_TEST(a_bullet_in_slow_motion_bounces_once),
        WORLD_TEST(a_world_without_walls_has_nothing_for_them),
        WORLD_TEST(a_bad_descriptor_changes_nothing),
        WORLD_TEST(handles_follow_their_walls_and_the_table_has_a_limit),
        WORLD_TEST(the_hash_sees_each_wall_and_is_as_before_without_them),
        WORLD_TEST(a_snapshot_holds_the_walls),
    };
    return RUN_WORLD_TESTS(tests);
}
