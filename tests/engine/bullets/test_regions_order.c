// A region takes a bullet only if the bullet reaches it before it hits anything.
#include "support/shared_world.h"

static ergo_style dot; // of radius 1

static const ergo_events *shoot(ergo_bullet bullet, const float *targets, int count) {
    ergo_player players[ERGO_MAX_PLAYERS];
    ergo_enemy enemies[ERGO_MAX_PLAYERS];
    for (int i = 0; i < count; i++) {
        players[i] = (ergo_player){{targets[i], 500}, .radius = 4};
        enemies[i] = (ergo_enemy){(uint32_t)i + 1, {targets[i], 500}, .radius = 4};
    }
    bullet.position.y = 500;
    bullet.style = dot;
    spawn(bullet);
    ergo_step_desc step = {players, count, enemies, .enemy_count = count};
    const ergo_events *events = test_step(world, &step, 1);
    for (int tick = 0; tick < 200 && events->bullets && !events->hit_count; tick++)
        events = test_step(world, &step, 1);
    return events;
}

static void wall_from(float x, ergo_effect effect) {
    REGION(.position = {x + 50, 500}, .half_size = {50, 50}, .effect = effect,
           .filter.accept = ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_FRIENDLY);
}

// The bullet touches the target at x = 995, and a wall 1 px before it starts.
static void whichever_comes_first_gets_the_bullet_at_any_speed(void **state) {
    (void)state;
    dot = STYLE(.size = 2, .radius = 1);
    const float speeds[] = {7, 33, 120, 500}, walls[] = {950, 995.5f, 996.5f, 1020};
    for (int i = 0; i < 2 * 2 * 4 * 4; i++) {
        reset();
        float wall = walls[i % 4], speed = speeds[i / 4 % 4];
        wall_from(wall, i / 16 % 2 ? ERGO_SCORE : ERGO_DESTROY);
        ergo_bullet bullet = {.position.x = 990 - 1.3f * speed - 50,
                              .speed = speed,
                              .side = i / 32 ? ERGO_FRIENDLY : ERGO_HOSTILE};
        const ergo_events *events = shoot(bullet, (float[]){1000}, 1);
        bool hits = 995 < wall - 1;
        assert_int_equal(events->hit_count, hits);
        assert_int_equal(events->regions[0].bullets, !hits);
        assert_int_equal(events->bullets, 0);
    }
}

static void a_piercing_bullet_hits_all_before_the_region_and_none_after(void **state) {
    (void)state;
    for (ergo_side side = ERGO_HOSTILE; side <= ERGO_FRIENDLY; side++) {
        reset();
        wall_from(1400, ERGO_DESTROY);
        wall_from(1150, ERGO_DESTROY);
        ergo_bullet bullet = {.position.x = 900, .speed = 700, .side = side, .piercing = true};
        const ergo_events *events = shoot(bullet, (float[]){1000, 1300, 1100, 1550}, 4);
        assert_true(events->hit_count == 2 && events->hits[0].target == 0 &&
                    events->hits[1].target == 2);
        assert_int_equal(events->regions[0].bullets + events->regions[1].bullets, 1);
        assert_int_equal(events->bullets, 0);
    }
}

static void a_later_region_can_still_save_the_player(void **state) {
    (void)state;
    wall_from(1020, ERGO_DESTROY);
    wall_from(850, ERGO_REFLECT);
    const ergo_events *events =
        shoot((ergo_bullet){.position.x = 800, .speed = 400}, (float[]){1000}, 1);
    assert_true(events->hit_count == 0 && events->bullets == 0 && events->regions[0].bullets == 0);
}

static void regions_still_act_before_holes(void **state) {
    (void)state;
    wall_from(1020, ERGO_DESTROY);
    SPAWN(.position = {800, 500}, .speed = 400, .gravity = 1);
    const ergo_step_desc step = {&(ergo_player){{1000, 500}, .radius = 4}, 1,
                                 .holes = &(ergo_hole){.position = {900, 500}}, .hole_count = 1};
    const ergo_events *events = test_step(world, &step, 2);
    assert_true(events->regions[0].bullets == 1 && events->swallowed[0] == 0 &&
                events->hit_count == 0);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 16, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(whichever_comes_first_gets_the_bullet_at_any_speed),
        WORLD_TEST(a_piercing_bullet_hits_all_before_the_region_and_none_after),
        WORLD_TEST(a_later_region_can_still_save_the_player),
        WORLD_TEST(regions_still_act_before_holes),
    };
    return RUN_WORLD_TESTS(tests);
}
