// Bursts, exhaust and the pool that holds them.
#include "shared/particle.h"
#include "world/private.h"

// After the engine's headers, because cmocka defines `fail` as a macro.
#include "support/particles.h"

static const ergo_vec2 centre = {960, 540};

// Also lets them die, so that the world is empty again.
static particle_list expect_preset(ergo_world *world, ergo_burst_kind kind, int count, int life,
                                   double slowest, double fastest) {
    add_burst(world, ergo_burst_preset(kind, centre, 1, 7));
    assert_int_equal(particle_total(world), 0);
    test_step(world, NULL, 1);
    particle_list born = particles_in(world);
    assert_int_equal(born.count, count);
    for (int i = 0; i < count; i++) {
        assert_near(length_of(born.items[i].velocity), (slowest + fastest) / 2,
                    (fastest - slowest) / 2 + 1e-3);
        assert_near(last_position(&born.items[i]).x, centre.x, 1e-3);
        assert_int_equal(born.items[i].life_ticks, life);
    }
    test_step(world, NULL, life - 1);
    assert_int_equal(particle_total(world), count);
    test_step(world, NULL, 1);
    assert_int_equal(particle_total(world), 0);
    return born;
}

static void presets_have_the_counts_speeds_lives_and_colours_of_the_rules(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    expect_preset(world, ERGO_BURST_ENEMY_DEATH, 120, 190, 0, 18 * 0.9);

    particle_list death = expect_preset(world, ERGO_BURST_PLAYER_DEATH, 1200, 190, 0, 18 * 0.9);
    double mean_speed = 0, mean_blue = 0;
    for (int i = 0; i < death.count; i++) {
        mean_speed += length_of(death.items[i].velocity) / death.count;
        mean_blue += (double)(death.items[i].colour.b / death.items[i].colour.r) / death.count;
    }
    assert_near(mean_speed, 18 * (1 - log(10) / 9), 0.3);
    assert_near(mean_blue, 0.5, 0.05); // from white to yellow

    particle_list ring = expect_preset(world, ERGO_BURST_HOLE_HIT, 150, 90, 8, 16);
    for (int i = 0; i < ring.count; i++) {
        assert_near(turns_past(ring.items[i].velocity, i / 150.0), 0, 1e-3);
        assert_near(length_of(ring.items[i].velocity), length_of(ring.items[0].velocity), 1e-2);
    }

    ergo_rgba wall = expect_preset(world, ERGO_BURST_WALL, 30, 50, 0, 9).items[0].colour;
    assert_true(wall.b > wall.g && wall.g > wall.r && wall.r > 0);
}

static double hue_turns(ergo_rgba c) {
    return turns_past((ergo_vec2){2 * c.r - c.g - c.b, sqrtf(3) * (c.g - c.b)}, 0);
}

static void density_and_variation_change_a_preset(void **state) {
    (void)state;
    assert_int_equal(ergo_burst_preset(ERGO_BURST_ENEMY_DEATH, centre, 2.5f, 0).count, 300);
    assert_int_equal(ergo_burst_preset(ERGO_BURST_WALL, centre, 1e-6f, 0).count, 1);
    assert_true(ergo_burst_preset(ERGO_BURST_HOLE_HIT, centre, 1, 0).ignore_gravity);
    double cycled = 0, last_hue = 0;
    for (uint32_t variation = 0; variation < 200; variation++) {
        ergo_burst_desc death = ergo_burst_preset(ERGO_BURST_ENEMY_DEATH, centre, 1, variation);
        double apart = remainder(hue_turns(death.second_colour) - hue_turns(death.colour), 1);
        assert_true(apart > 0.01 && apart < 0.25);
        double hue = hue_turns(ergo_burst_preset(ERGO_BURST_HOLE_HIT, centre, 1, variation).colour);
        assert_near(remainder(hue - last_hue, 1), 0, 0.02);
        cycled += remainder(hue - last_hue, 1);
        last_hue = hue;
    }
    assert_true(cycled > 1);
}

static void exhaust_is_three_weaving_streams_behind_the_ship(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    double least = 1, most = -1;
    for (int tick = 0; tick < 40; tick++) {
        assert_ok(world, ergo_exhaust(world, centre, (ergo_vec2){0, 8}, 1));
        test_step(world, NULL, 1);
        particle_list all = particles_in(world);
        assert_int_equal(all.count, 6 * (tick + 1));
        const ergo_particle_state *born = all.items + all.count - 6;
        for (int i = 0; i < 6; i++) {
            assert_near(length_of(born[i].velocity), 3, 1e-2);
            assert_near(turns_past(born[i].velocity, -0.25), 0, 0.1);
            assert_int_equal(born[i].life_ticks, 60);
            assert_true(born[i].colour.r >= born[i].colour.g &&
                        born[i].colour.g >= born[i].colour.b);
        }
        double apart = turns_past(born[2].velocity, -0.25) - turns_past(born[4].velocity, -0.25);
        least = fmin(least, apart);
        most = fmax(most, apart);
    }
    assert_true(least < -0.05 && most > 0.05);
}

static void particles_slow_down_and_bounce_unless_steady(void **state) {
    (void)state;
    ergo_world *world = particle_world(16);
    add_burst(world, (ergo_burst_desc){.position = {30, 1050}, .velocity = {-10, 10}, .count = 1});
    add_burst(world, (ergo_burst_desc){.position = {1890, 30},
                                       .velocity = {8, -6},
                                       .count = 1,
                                       .size = 3,
                                       .life_ticks = ERGO_MAX_TICKS,
                                       .steady = true});
    particle_list all = {0};
    for (int tick = 0; tick < 12; tick++) {
        test_step(world, NULL, 1);
        all = particles_in(world);
        assert_int_equal(all.count, 2);
        assert_near(length_of(all.items[0].velocity), sqrt(200) * pow(0.96, tick), 1e-4);
        assert_near(length_of(all.items[1].velocity), 10, 1e-5);
        for (int i = 0; i < 2; i++) {
            assert_near(all.items[i].position.x, 960, 960);
            assert_near(all.items[i].position.y, 540, 540);
        }
    }
    assert_true(all.items[0].velocity.x > 0 && all.items[0].velocity.y < 0);
    assert_true(all.items[1].velocity.x < 0 && all.items[1].velocity.y > 0);
    assert_near(all.items[1].size, 3, 0);
}

static void a_unit_of_capacity_takes_at_most_48_bytes(void **state) {
    (void)state;
    size_t bytes[2];
    for (int i = 0; i < 2; i++) {
        ergo_world *world = particle_world(1 + 200000 * i);
        test_fx(world, "effect main { emit 1, look: ribbon, turbulence: 1, on_death: main }");
        bytes[i] = ergo_world_info(world).gpu_bytes;
    }
    assert_in_range(bytes[1] - bytes[0], 200000, 200000 * 48);
}

static void only_blocks_with_live_particles_are_visited(void **state) {
    (void)state;
    ergo_world *world = particle_world(100000);
    add_burst(world, (ergo_burst_desc){.count = 1});
    add_burst(world, (ergo_burst_desc){.count = 50000, .life_ticks = 1});
    add_burst(world, (ergo_burst_desc){.count = 1});
    test_step(world, NULL, 2);
    particle_counts counts;
    gpu_download(gpu_get(world->gpu, BUFFER_PARTICLE_COUNTERS), 0, sizeof counts, &counts);
    assert_int_equal(counts.blocks.groups, 2);
    assert_int_equal(particle_total(world), 2);
}

static void bad_arguments_are_refused_and_add_nothing(void **state) {
    (void)state;
    ergo_world *world = particle_world(256);
    const ergo_burst_desc bad[] = {
        {.position.x = NAN},
        {.scatter.y = -1},
        {.velocity.x = INFINITY},
        {.count = -1},
        {.min_speed = 5, .max_speed = 4},
        {.max_speed = NAN},
        {.speeds = (ergo_speed_spread)7},
        {.angle_turns = NAN},
        {.spread_turns = 2},
        {.life_ticks = -1},
        {.size = 1e6f},
        {.colour.g = -1},
        {.second_colour.r = NAN},
        ergo_burst_preset((ergo_burst_kind)9, centre, 1, 0),
        ergo_burst_preset(ERGO_BURST_WALL, centre, NAN, 0),
    };
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++)
        assert_int_equal(ergo_burst(world, &bad[i]), ERGO_BAD_ARGUMENT);
    int count = 0;
    const ergo_code codes[] = {
        ergo_burst(world, NULL),
        ergo_exhaust(world, centre, (ergo_vec2){NAN, 0}, 1),
        ergo_exhaust(world, centre, (ergo_vec2){1, 0}, -1),
        ergo_infall(world, NULL, 1),
        ergo_infall(world, &(ergo_hole){.position = centre}, NAN),
        ergo_ripple(world, centre, 0, 1),
        ergo_ripple(world, centre, 50, NAN),
        ergo_world_count_particles(world, NULL),
        ergo_world_read_particles(world, NULL, 1, &count),
    };
    for (size_t i = 0; i < sizeof codes / sizeof codes[0]; i++)
        assert_int_equal(codes[i], ERGO_BAD_ARGUMENT);

    assert_ok(world, ergo_world_step_begin(world, NULL));
    assert_int_equal(ergo_burst(world, &(ergo_burst_desc){0}), ERGO_BAD_ORDER);
    assert_non_null(ergo_world_step_end(world));
    test_step(world, NULL, 1);
    assert_int_equal(particle_total(world), 0);
}

static uint64_t hash_after_play(ergo_world_desc desc, bool decorated) {
    desc.bullet_capacity = 1024;
    ergo_world *world = test_world(desc);
    ergo_hole hole = {.position = {900, 500}, .no_spray = !decorated};
    ergo_player player = {.position = {1000, 540}, .radius = 9, .graze_radius = 30};
    ergo_step_desc step = {.players = &player, .player_count = 1, .holes = &hole, .hole_count = 1};
    for (int tick = 0; tick < 30; tick++) {
        ergo_bullet bullet = {.position = centre, .speed = 50, .side = (ergo_side)(tick % 2)};
        assert_ok(world, ergo_fire(world, &(ergo_volley){bullet, .count = 9, .scatter_turns = 1}));
        if (decorated) {
            add_burst(world, (ergo_burst_desc){.position = centre});
            assert_ok(world, ergo_exhaust(world, centre, (ergo_vec2){1, 1}, 2));
            assert_ok(world, ergo_infall(world, &hole, 5));
            assert_ok(world, ergo_ripple(world, centre, 100, 20));
        }
        test_step(world, &step, 1);
    }
    assert_int_equal(particle_total(world) > 0, !desc.no_drawing);
    return test_hash(world);
}

static void effects_never_change_the_gameplay_hash(void **state) {
    (void)state;
    uint64_t plain = hash_after_play((ergo_world_desc){.no_drawing = true}, false);
    assert_int_equal(hash_after_play((ergo_world_desc){.no_drawing = true}, true), plain);
    assert_int_equal(hash_after_play((ergo_world_desc){.particle_capacity = 999}, true), plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(presets_have_the_counts_speeds_lives_and_colours_of_the_rules),
        GL_TEST(density_and_variation_change_a_preset),
        GL_TEST(exhaust_is_three_weaving_streams_behind_the_ship),
        GL_TEST(particles_slow_down_and_bounce_unless_steady),
        GL_TEST(a_unit_of_capacity_takes_at_most_48_bytes),
        GL_TEST(only_blocks_with_live_particles_are_visited),
        GL_TEST(bad_arguments_are_refused_and_add_nothing),
        GL_TEST(effects_never_change_the_gameplay_hash),
    };
    return RUN_GL_TESTS(tests);
}
