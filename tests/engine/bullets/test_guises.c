// A bullet's scale in every test of its hitbox, and the harmlessness of one that cannot be seen.
#include "support/shared_world.h"

static const float nudge = 1 / 64.0f;
static const ergo_vec2 middle = {500, 500};

typedef enum {
    BY_PLAYER,
    BY_GRAZE,
    BY_ENEMY,
    BY_SENSOR,
    BY_REGION,
    BY_HOLE,
    WAYS
} way;

// Whether a still bullet, this far from the middle, meets a circle of radius 3 there.
static bool meets(way by, ergo_bullet bullet, float x, float y) {
    reset();
    bullet.position = (ergo_vec2){middle.x + x, middle.y + y};
    bullet.at_rest = true;
    bullet.side = by == BY_ENEMY ? ERGO_FRIENDLY : ERGO_HOSTILE;
    bullet.gravity = by == BY_HOLE ? 1 / 256.0f : 0;
    spawn(bullet);
    if (by == BY_REGION)
        REGION(.position = middle, .radius = 3);
    ergo_player player = {middle, by == BY_GRAZE ? 0 : 3, .graze_radius = by == BY_GRAZE ? 3 : 0};
    ergo_step_desc step = {&player,
                           by == BY_PLAYER || by == BY_GRAZE,
                           &(ergo_enemy){1, middle, .radius = 3},
                           by == BY_ENEMY,
                           &(ergo_sensor){middle, .radius = 3},
                           by == BY_SENSOR,
                           &(ergo_hole){middle, .radius = 3},
                           .hole_count = by == BY_HOLE};
    const ergo_events *events = test_step(world, &step, 2);
    return by == BY_SENSOR   ? events->sensed[0] == 1
           : by == BY_GRAZE  ? events->players[0].grazes == 1
           : by >= BY_REGION ? ergo_world_stats(world).bullets == 0
                             : events->hit_count == 1;
}

static void assert_edge(way by, ergo_bullet bullet, float x, float y) {
    float share = nudge / hypotf(x, y);
    if (meets(by, bullet, x * (1 + share), y * (1 + share)) ||
        !meets(by, bullet, x * (1 - share), y * (1 - share)))
        fail_msg("in way %d, the edge is not at %g, %g", by, (double)x, (double)y);
}

static void every_shape_follows_the_scale_in_every_pass(void **state) {
    (void)state;
    ergo_style circle = STYLE(.radius = 8), capsule = STYLE(.radius = 2, .half_length = 10);
    ergo_style box = STYLE(.half_size = {4, 6});
    for (way by = 0; by < WAYS; by++) {
        assert_edge(by, (ergo_bullet){.style = circle, .scale = 16}, 0, 8 * 16 + 3);
        assert_edge(by, (ergo_bullet){.style = circle, .scale = 0.25f}, -3, 4);
        assert_edge(by, (ergo_bullet){.style = capsule, .scale = 7.5f}, 12 * 7.5f + 3, 0);
        if (by != BY_HOLE) // whose pull turns it
            assert_edge(by, (ergo_bullet){.style = capsule, .scale = 7.5f}, 0, -(2 * 7.5f + 3));
        assert_edge(by, (ergo_bullet){.style = box, .scale = 10}, -43, 0);
        assert_edge(by, (ergo_bullet){.style = box, .scale = 10}, 0, 63);
    }
}

static void a_scale_widens_a_laser_and_leaves_its_length(void **state) {
    (void)state;
    ergo_bullet laser = {.laser = {ERGO_LASER_STRAIGHT, .length = 100, .width = 10}, .scale = 3};
    const way ways[] = {BY_PLAYER, BY_ENEMY, BY_SENSOR};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_edge(ways[i], laser, 0, 15 + 3);
        assert_edge(ways[i], laser, -(100 + 15 + 3), 0);
    }
}

static void what_is_too_faint_or_too_small_is_harmless(void **state) {
    (void)state;
    for (way by = BY_PLAYER; by <= BY_SENSOR; by++)
        for (int is_laser = 0; is_laser < 2; is_laser++) {
            ergo_bullet bullet = {.laser.kind = is_laser ? ERGO_LASER_STRAIGHT : ERGO_LASER_NONE};
            const struct {
                float scale, opacity;
                bool harms;
            } cases[] = {{1, 0.5f, true}, {1, 0.49f, false}, {0.125f, 1, true}, {0.12f, 1, false}};
            for (int i = 0; i < COUNT_OF(cases); i++) {
                bullet.scale = cases[i].scale;
                bullet.opacity = cases[i].opacity;
                assert_int_equal(meets(by, bullet, 0, 3 + 4 * bullet.scale - 0.1f), cases[i].harms);
            }
        }
    assert_true(meets(BY_REGION, (ergo_bullet){.opacity = 0.1f}, 0, 0));
}

static void compaction_and_snapshots_keep_them(void **state) {
    (void)state;
    FIRE(.bullet = {middle, .lifetime_ticks = 1}, .count = 1000);
    SPAWN(middle, .at_rest = true, .scale = 2.5f, .opacity = 0.75f);
    SPAWN(middle, .at_rest = true);
    run(1);
    ergo_snapshot *snapshot = ergo_snapshot_create(world);
    for (int round = 0; round < 2; round++) {
        run(4);
        assert_true(test_bullet(world, 0).scale == 2.5f && test_bullet(world, 0).opacity == 0.75f);
        assert_true(test_bullet(world, 1).scale == 1 && test_bullet(world, 1).opacity == 1);
        assert_ok(world, ergo_snapshot_restore(world, snapshot));
    }
    ergo_snapshot_destroy(snapshot);
}

static void the_hash_tells_them_apart_and_one_is_the_default(void **state) {
    (void)state;
    const ergo_bullet bullets[] = {{.speed = 1},
                                   {.speed = 1, .scale = 1, .opacity = 1},
                                   {.speed = 1, .scale = 2},
                                   {.speed = 1, .opacity = 0.6f}};
    uint64_t hashes[COUNT_OF(bullets)];
    for (int i = 0; i < COUNT_OF(bullets); i++) {
        reset();
        spawn(bullets[i]);
        run(2);
        hashes[i] = test_hash(world);
    }
    assert_true(hashes[0] == hashes[1] && hashes[0] != hashes[2] && hashes[0] != hashes[3]);
    assert_int_equal(ergo_spawn(world, &(ergo_bullet){.scale = 16.5f}), ERGO_BAD_ARGUMENT);
    assert_int_equal(ergo_spawn(world, &(ergo_bullet){.opacity = -1}), ERGO_BAD_ARGUMENT);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 1500, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(every_shape_follows_the_scale_in_every_pass),
        WORLD_TEST(a_scale_widens_a_laser_and_leaves_its_length),
        WORLD_TEST(what_is_too_faint_or_too_small_is_harmless),
        WORLD_TEST(compaction_and_snapshots_keep_them),
        WORLD_TEST(the_hash_tells_them_apart_and_one_is_the_default),
    };
    return RUN_WORLD_TESTS(tests);
}
