// The particles that bullets make without the CPU.
#include "support/particles.h"

static const ergo_vec2 centre = {960, 540};

// Steps until there are particles, and checks that they started within `reach` of `place`.
static particle_list expect_sparks(ergo_world *world, const ergo_step_desc *step, ergo_vec2 place,
                                   double reach) {
    for (int tick = 0; tick < 20 && particle_total(world) == 0; tick++)
        test_step(world, step, 1);
    particle_list born = particles_in(world);
    assert_true(born.count > 0);
    for (int i = 0; i < born.count; i++) {
        assert_near(last_position(&born.items[i]).x, place.x, reach);
        assert_near(last_position(&born.items[i]).y, place.y, reach);
    }
    return born;
}

static void a_shot_at_a_wall_makes_thirty_light_blue_particles(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    ergo_bullet shot = {.position = {1900, 300}, .speed = 11, .side = ERGO_FRIENDLY};
    assert_ok(world, ergo_spawn(world, &shot));
    particle_list born = expect_sparks(world, NULL, (ergo_vec2){1920, 300}, 1e-2);
    assert_int_equal(born.count, 30);
    for (int i = 0; i < born.count; i++) {
        assert_near(length_of(born.items[i].velocity), 4.5, 4.501);
        assert_int_equal(born.items[i].life_ticks, 50);
        assert_true(born.items[i].colour.b > born.items[i].colour.r);
    }
    test_step(world, NULL, 20);
    assert_int_equal(particle_total(world), 30);
}

static void hits_grazes_cancels_and_swallows_spark_where_they_happen(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    ergo_player player = {.position = centre, .radius = 3};
    ergo_hole hole = {.position = {300, 300}, .no_spray = true};
    ergo_step_desc step = {.players = &player, .player_count = 1, .holes = &hole, .hole_count = 1};

    ergo_bullet bullet = {.position = {930, 540}, .speed = 5, .colour = ERGO_COLOUR_GREEN};
    assert_ok(world, ergo_spawn(world, &bullet));
    ergo_rgba colour = expect_sparks(world, &step, centre, 15).items[0].colour;
    assert_true(colour.g > colour.r && colour.g > colour.b);
    test_step(world, &step, 60);

    player.graze_radius = 30;
    bullet.position = (ergo_vec2){900, 565};
    assert_ok(world, ergo_spawn(world, &bullet));
    expect_sparks(world, &step, centre, 45);
    test_step(world, &step, 60);

    ergo_bullet_state flown = test_bullet(world, 0);
    assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
    expect_sparks(world, &step, (ergo_vec2){(float)flown.x, (float)flown.y}, 6);
    test_step(world, &step, 60);

    assert_ok(world, ergo_spawn(world, &(ergo_bullet){.position = {260, 300}, .gravity = 1}));
    expect_sparks(world, &step, hole.position, 30);
}

static void score_flies_to_the_first_player_and_ends_there(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    ergo_player players[] = {{.position = {1500, 900}}, {.position = {100, 100}}};
    ergo_step_desc step = {.players = players, .player_count = 2};
    ergo_region_desc region = {.position = {300, 200}, .radius = 50, .effect = ERGO_SCORE};
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){.position = region.position}));
    assert_ok(world, ergo_region_start(world, &region, NULL));
    ergo_particle_state last = expect_sparks(world, &step, region.position, 10).items[0];
    for (particle_list all = particles_in(world); all.count > 0; all = particles_in(world)) {
        last = all.items[0];
        test_step(world, &step, 1);
    }
    assert_true(last.age_ticks < last.life_ticks);
    assert_near(last.position.x, players[0].position.x, length_of(last.velocity) * 2);
    assert_near(last.position.y, players[0].position.y, length_of(last.velocity) * 2);
}

static float pop_light(ergo_world *world, int bullets) {
    ergo_volley volley = {{.position = centre}, .count = bullets, .scatter = {900, 500}};
    assert_ok(world, ergo_fire(world, &volley));
    test_step(world, NULL, 1);
    assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
    test_step(world, NULL, 1);
    particle_list all = particles_in(world);
    ergo_rgba newest = {0};
    for (int i = 0; i < all.count; i++)
        if (all.items[i].age_ticks == 1)
            newest = all.items[i].colour;
    return newest.r + newest.g + newest.b;
}

static void a_mass_cancel_is_dimmed_and_evicts_little(void **state) {
    (void)state;
    enum {
        CAPACITY = 16000
    };
    ergo_world *world = particle_world(CAPACITY);
    add_burst(world, (ergo_burst_desc){.count = CAPACITY, .life_ticks = 999, .steady = true});
    float alone = pop_light(world, 1);
    assert_true(pop_light(world, 30000) < alone / 2);
    for (int i = 0; i < 3; i++)
        pop_light(world, 30000);
    particle_list all = particles_in(world);
    int older = 0;
    for (int i = 0; i < all.count; i++)
        older += all.items[i].life_ticks == 999;
    assert_in_range(older, CAPACITY * 8 / 10, CAPACITY - 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_shot_at_a_wall_makes_thirty_light_blue_particles),
        GL_TEST(hits_grazes_cancels_and_swallows_spark_where_they_happen),
        GL_TEST(score_flies_to_the_first_player_and_ends_there),
        GL_TEST(a_mass_cancel_is_dimmed_and_evicts_little),
    };
    return RUN_GL_TESTS(tests);
}
