// What happens as the pool fills.
#include "world/private.h"

// After the engine's headers, because cmocka defines `fail` as a macro.
#include "support/particles.h"

static uint64_t thinned_in(ergo_world *world) {
    ergo_particle_stats stats;
    assert_ok(world, ergo_world_particle_stats(world, &stats));
    return stats.thinned;
}

static void no_particle_dies_early_while_there_is_room(void **state) {
    (void)state;
    ergo_world *world = particle_world(1000);
    start_fx(world, "effect main { emit 10, life: 999; emit rate: 330, life: 3 }",
             (ergo_fx_desc){0});
    test_step(world, NULL, 100);
    assert_int_equal(particle_total(world), 1000);
    assert_int_equal(thinned_in(world), 0);

    // Lives of many lengths leave free slots everywhere, and each must be given out once.
    world = particle_world(3000);
    int dying[200] = {0}, live = 0;
    for (int t = 0; t < 150; t++) {
        live -= dying[t];
        for (int life = 1 + t % 7; life < 50 && live + 61 <= 3000; life += 9, live += 61) {
            add_burst(world, (ergo_burst_desc){.count = 61, .life_ticks = life});
            dying[t + life] += 61;
        }
        test_step(world, NULL, 1);
        assert_int_equal(particle_total(world), live);
    }
    assert_int_equal(thinned_in(world), 0);
}

static void a_short_pool_thins_evenly_and_keeps_its_light(void **state) {
    (void)state;
    ergo_world *world = particle_world(8000);
    start_fx(world,
             "effect main { life: 40; emit rate: 600, colour: rgb(1, 0, 0); emit rate: 200, "
             "colour: rgb(0, 1, 0) }",
             (ergo_fx_desc){0});
    test_step(world, NULL, 130);
    particle_list all = particles_in(world);
    double red = 0, green = 0, greens = 0, young = 0;
    for (int i = 0; i < all.count; i++) {
        red += (double)all.items[i].colour.r;
        green += (double)all.items[i].colour.g;
        greens += all.items[i].colour.g > 0;
        young += all.items[i].age_ticks <= 20;
    }
    assert_in_range(all.count, 7600, 8000);
    assert_near(red / (600 * 40), 1, 0.05);
    assert_near(green / (200 * 40), 1, 0.05);
    assert_near(greens / all.count, 0.25, 0.02);
    assert_near(young / all.count, 0.5, 0.05);
    assert_true(thinned_in(world) > 0);
}

static void a_burst_larger_than_the_pool_fills_it_with_the_same_light(void **state) {
    (void)state;
    ergo_world *world = particle_world(1000);
    particle_list all =
        play_fx(world, "effect main { emit 100000, colour: grey(0.01), even: true, speed: 1 }", 1);
    assert_int_equal(all.count, 1000);
    for (int i = 0; i < all.count; i++) {
        assert_near(all.items[i].colour.r, 1, 0.01);
        assert_near(turns_past(all.items[i].velocity, i / 1000.0), 0, 1e-3);
    }
}

static void a_disc_never_starves_an_explosion(void **state) {
    (void)state;
    ergo_world *world = particle_world(4000);
    ergo_hole hole = {.position = {960, 540}};
    for (int t = 0; t < 70; t++) {
        assert_ok(world, ergo_infall(world, &hole, 2000));
        if (t == 50)
            add_burst(world, (ergo_burst_desc){.count = 1200, .life_ticks = 77});
        test_step(world, &(ergo_step_desc){.holes = &hole, .hole_count = 1}, 1);
    }
    particle_list all = particles_in(world);
    int exploded = 0;
    for (int i = 0; i < all.count; i++)
        exploded += all.items[i].life_ticks == 77;
    assert_int_equal(exploded, 1200);
    assert_in_range(all.count, 3700, 4000);
}

static void an_effect_that_starts_itself_stays_within_the_pool(void **state) {
    (void)state;
    ergo_world *world = particle_world(5000);
    start_fx(world, "effect main { emit 20, life: 2..3, speed: 1, on_birth: main, on_death: main }",
             (ergo_fx_desc){0});
    for (int t = 0; t < 40; t++) {
        test_step(world, NULL, 1);
        assert_in_range(particle_total(world), 20, 5000);
    }
    add_burst(world, (ergo_burst_desc){.count = 500, .size = 7, .steady = true});
    test_step(world, NULL, 5);
    particle_list all = particles_in(world);
    int others = 0;
    for (int i = 0; i < all.count; i++)
        others += all.items[i].size == 7;
    assert_int_equal(others, 500);
}

static void a_thousand_effects_take_no_more_passes_than_one(void **state) {
    (void)state;
    uint64_t passes[2];
    for (int many = 0; many < 2; many++) {
        ergo_world *world = particle_world(20000);
        ergo_fx_desc desc = {test_fx(world, "effect main { emit rate: 1, life: 10 }"),
                             .density = many ? 1 : 1000};
        for (int i = 0; i < (many ? 1000 : 1); i++)
            assert_ok(world, ergo_fx_start(world, &desc, NULL));
        uint64_t before = gpu_get_traffic(world->gpu).passes;
        test_step(world, NULL, 12);
        passes[many] = gpu_get_traffic(world->gpu).passes - before;
        assert_int_equal(particle_total(world), 10000);
    }
    assert_int_equal(passes[1], passes[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(no_particle_dies_early_while_there_is_room),
        GL_TEST(a_short_pool_thins_evenly_and_keeps_its_light),
        GL_TEST(a_burst_larger_than_the_pool_fills_it_with_the_same_light),
        GL_TEST(a_disc_never_starves_an_explosion),
        GL_TEST(an_effect_that_starts_itself_stays_within_the_pool),
        GL_TEST(a_thousand_effects_take_no_more_passes_than_one),
    };
    return RUN_GL_TESTS(tests);
}
