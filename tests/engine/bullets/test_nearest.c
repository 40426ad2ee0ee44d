// Friendly bullets home on and aim at the enemy that is truly nearest.
#include "support/random.h"
#include "support/shared_world.h"

enum {
    SIDE = 8000,
    SHOTS = 400,
    SWARM = 12000,
};

static ergo_enemy enemies[ERGO_MAX_ENEMIES];
static const ergo_player decoy = {{4000, 4000}, .radius = 3};

static ergo_vec2 anywhere(test_random *random, int low, int high) {
    return (ergo_vec2){(float)(low + random_below(random, high - low)),
                       (float)(low + random_below(random, high - low))};
}

static double turns_to_nearest(ergo_vec2 from, int count) {
    double least = HUGE_VAL, best_x = 0, best_y = 0;
    for (int i = 0; i < count; i++) {
        double x = (double)(enemies[i].position.x - from.x),
               y = (double)(enemies[i].position.y - from.y);
        double square = x * x + y * y;
        if (square < least || (square == least && (y != best_y ? y < best_y : x < best_x)))
            least = square, best_x = x, best_y = y;
    }
    return atan2(best_y, best_x) / TURN;
}

static void assert_heads_for_nearest(ergo_bullet_state bullet, ergo_vec2 from, int count) {
    assert_near(remainder((double)bullet.angle_turns - turns_to_nearest(from, count), 1), 0, 1e-6);
}

static void shots_agree_with_trying_every_enemy(void **state) {
    (void)state;
    const struct {
        int count, low, high;
    } crowds[] = {{1, 0, SIDE},    {2, 0, SIDE},    {3, -8000, 16000},
                  {77, 0, SIDE},   {1000, 0, SIDE}, {ERGO_MAX_ENEMIES, 0, SIDE},
                  {3000, 100, 140}};
    test_random random = {8};
    for (int c = 0; c < COUNT_OF(crowds); c++) {
        reset();
        for (int i = 0; i < crowds[c].count; i++)
            enemies[i] = (ergo_enemy){
                (uint32_t)i + 1, anywhere(&random, crowds[c].low, crowds[c].high), .radius = 1};
        ergo_vec2 starts[SHOTS];
        for (int i = 0; i < SHOTS; i++) {
            starts[i] = anywhere(&random, i % 4 < 2 ? 0 : 150, i % 4 < 2 ? SIDE : 160);
            SPAWN(.position = starts[i], .side = ERGO_FRIENDLY, .piercing = true, .speed = 0.5f,
                  .aimed = i % 2, .homing_turns = i % 2 ? 0 : 0.5f);
        }
        test_step(world, &(ergo_step_desc){&decoy, 1, enemies, .enemy_count = crowds[c].count}, 2);
        const ergo_bullet_state *bullets = live_bullets(NULL);
        for (int i = 0; i < SHOTS; i++)
            assert_heads_for_nearest(bullets[i], starts[i], crowds[c].count);
    }
}

// Whole numbers on a coarse lattice make many ties, some of them on the edges of cells.
static void a_swarm_of_homing_shots_agrees_with_trying_every_enemy(void **state) {
    (void)state;
    const struct {
        int count, low, high, step;
    } crowds[] = {{5, -8000, 16000, 1}, {300, 0, SIDE, 1}, {60, 0, SIDE, 256}, {200, 100, 140, 1}};
    static ergo_vec2 starts[SWARM];
    test_random random = {9};
    for (int c = 0; c < COUNT_OF(crowds); c++) {
        reset();
        int step = crowds[c].step;
        for (int i = 0; i < crowds[c].count; i++) {
            ergo_vec2 at = anywhere(&random, crowds[c].low / step, crowds[c].high / step);
            enemies[i] = (ergo_enemy){
                (uint32_t)i + 1, {at.x * (float)step, at.y * (float)step}, .radius = 1};
        }
        for (int i = 0; i < SWARM; i++) {
            ergo_vec2 at = anywhere(&random, 0, SIDE / 64);
            starts[i] = (ergo_vec2){at.x * 64 + (float)(i % 2) / 2, at.y * 64};
            SPAWN(.position = starts[i], .side = ERGO_FRIENDLY, .piercing = true, .speed = 0.5f,
                  .homing_turns = 0.5f);
        }
        test_step(world, &(ergo_step_desc){&decoy, 1, enemies, .enemy_count = crowds[c].count}, 2);
        const ergo_bullet_state *bullets = live_bullets(NULL);
        for (int i = 0; i < SWARM; i++)
            assert_heads_for_nearest(bullets[i], starts[i], crowds[c].count);
    }
}

static void a_friendly_emitter_and_its_bullets_aim_at_enemies(void **state) {
    (void)state;
    enemies[0] = (ergo_enemy){1, {1000, 700}, .radius = 1};
    enemies[1] = (ergo_enemy){2, {1600, 1300}, .radius = 1};
    ergo_emitter_desc desc = {
        test_pattern(
            world,
            "<action label='top'><fire ergo:fan='99' ergo:spread='0'><bullet/></fire>"
            "<fire><direction type='absolute'>90</direction><speed>600</speed><bullet><action>"
            "<wait>1</wait><fire><bullet/></fire><vanish/></action></bullet></fire></action>"),
        .position = {1000, 1000}, .side = ERGO_FRIENDLY};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_int_equal(
        test_step(world, &(ergo_step_desc){&decoy, 1, enemies, .enemy_count = 2}, 3)->bullets, 100);
    const ergo_bullet_state *bullets = live_bullets(NULL);
    for (int i = 0; i < 100; i++)
        assert_near(bullets[i].angle_turns, i < 99 ? 0.75 : 0.25, 1e-6);
}

static void with_no_enemy_a_shot_aims_at_angle_zero(void **state) {
    (void)state;
    SPAWN(.position = {100, 100}, .side = ERGO_FRIENDLY, .aimed = true, .angle_turns = 0.5f);
    run_with_players(&decoy, 1, 1);
    assert_near(test_bullet(world, 0).angle_turns, 0.5, 0);
}

int main(void) {
    world_desc = (ergo_world_desc){
        .field_size = {SIDE, SIDE}, .bullet_capacity = SWARM, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(shots_agree_with_trying_every_enemy),
        WORLD_TEST(a_swarm_of_homing_shots_agrees_with_trying_every_enemy),
        WORLD_TEST(a_friendly_emitter_and_its_bullets_aim_at_enemies),
        WORLD_TEST(with_no_enemy_a_shot_aims_at_angle_zero),
    };
    return RUN_WORLD_TESTS(tests);
}
