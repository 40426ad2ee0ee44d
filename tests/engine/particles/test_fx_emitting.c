// When and where an effect's particles are born, and what its handle does.
#include "support/particles.h"

#include <stdlib.h>

static const double turn = 6.283185307179586;

static void bursts_waits_loops_and_rates_give_their_counts(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    start_fx(world,
             "effect main { life: 999; emit 7; wait 2; for i in 1..3 { emit 10 * i; wait }\n"
             "emit 30 over 6; emit rate: 0.1; wait 10; loop { emit 100; wait 20 } }",
             (ergo_fx_desc){0});
    for (int t = 0; t < 60; t++) {
        test_step(world, NULL, 1);
        int streamed = t < 4 ? 0 : 5 * (t < 10 ? t - 3 : 6) + (t - 4) / 10 + 1;
        int looped = t < 14 ? 0 : 100 * ((t - 14) / 20 + 1);
        assert_int_equal(particle_total(world),
                         7 + 10 * (t >= 2) + 20 * (t >= 3) + streamed + looped);
    }
}

static int by_x(const void *a, const void *b) {
    float first = ((const ergo_particle_state *)a)->position.x,
          second = ((const ergo_particle_state *)b)->position.x;
    return (first > second) - (first < second);
}

static void assert_even_line(particle_list all, ergo_vec2 step, double tolerance) {
    qsort((void *)all.items, (size_t)all.count, sizeof *all.items, by_x);
    assert_true(all.count > 8);
    for (int i = 1; i < all.count; i++) {
        assert_near(all.items[i].position.x - all.items[i - 1].position.x, step.x, tolerance);
        assert_near(all.items[i].position.y - all.items[i - 1].position.y, step.y, tolerance);
    }
}

static void a_stream_is_even_in_time_and_along_its_path_at_any_speed(void **state) {
    (void)state;
    ergo_world *world = particle_world(8192);
    assert_even_line(play_fx(world, "effect main { emit rate: 2.5, angle: 0, speed: 10 }", 20),
                     (ergo_vec2){4, 0}, 1e-2);
    const float speeds[] = {0.5f, 7, 60, 900};
    for (int i = 0; i < 4; i++) {
        ergo_fx_desc desc = {.position = {1, 0}, .velocity = {0.8f * speeds[i], 0.6f * speeds[i]}};
        ergo_fx_instance instance =
            start_fx(world, "effect main { emit per_pixel: 0.4, life: 99 }", desc);
        test_step(world, NULL, speeds[i] < 1 ? 60 : 8);
        assert_even_line(particles_in(world), (ergo_vec2){2, 1.5f}, 1e-2);
        assert_ok(world, ergo_fx_stop(world, instance));
    }
}

static void exhaust_on_a_diagonal_is_born_on_the_path(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    assert_ok(world, ergo_exhaust(world, (ergo_vec2){500, 500}, (ergo_vec2){20, 20}, 50));
    test_step(world, NULL, 1);
    particle_list all = particles_in(world);
    assert_int_equal(all.count, 300);
    // Its first move, of at most 3, is within 20 degrees of the path.
    for (int i = 0; i < all.count; i++)
        assert_near((double)(all.items[i].position.x - all.items[i].position.y) / sqrt(2), 0,
                    3 * sin(turn / 18));
}

static void shapes_hold_their_particles_evenly(void **state) {
    (void)state;
    ergo_world *world = particle_world(8192);
    particle_list all =
        play_fx(world, "effect main { emit 12, from: ring(50), even: true, speed: 2 }", 1);
    for (int i = 0; i < 12; i++) {
        assert_near(from_middle(all.items[i].position).x, 52 * cos(turn * i / 12), 2e-2);
        assert_near(from_middle(all.items[i].position).y, 52 * sin(turn * i / 12), 2e-2);
    }
    assert_even_line(
        play_fx(world, "effect main { emit 11, from: line((0, 0), (100, 50)), even: true }", 1),
        (ergo_vec2){10, 5}, 1e-3);

    all = play_fx(world,
                  "effect main { emit 4000, from: disc(100); emit 4000, from: box(60, 20), offset: "
                  "(300, 0) }",
                  1);
    int inner = 0, left = 0;
    for (int i = 0; i < 4000; i++) {
        ergo_vec2 in_box = from_middle(all.items[4000 + i].position);
        assert_true(length_of(from_middle(all.items[i].position)) <= 100.01);
        assert_near(in_box.x, 300, 30);
        assert_near(in_box.y, 0, 10);
        inner += length_of(from_middle(all.items[i].position)) < 50;
        left += in_box.x < 285;
    }
    assert_near(inner, 1000, 100);
    assert_near(left, 1000, 100);
}

static void ranges_are_filled_and_velocity_is_shared(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    start_fx(world,
             "effect main { emit 4000, speed: 2..6, angle: 10..50, life: 20..40, size: 1..3, "
             "inherit: 0.5 }",
             (ergo_fx_desc){.velocity = {8, 0}});
    test_step(world, NULL, 1);
    particle_list all = particles_in(world);
    const double middles[] = {4, 30, 30, 2}, halves[] = {2, 20, 10, 1};
    double squares[4] = {0};
    for (int i = 0; i < all.count; i++) {
        ergo_vec2 own = {all.items[i].velocity.x - 4, all.items[i].velocity.y};
        const double drawn[] = {length_of(own), 360 * turns_past(own, 0), all.items[i].life_ticks,
                                (double)all.items[i].size};
        for (int k = 0; k < 4; k++) {
            assert_near(drawn[k], middles[k], 1.001 * halves[k]);
            squares[k] += pow((drawn[k] - middles[k]) / halves[k], 2) / all.count;
        }
    }
    for (int k = 0; k < 4; k++)
        assert_near(squares[k], 1.0 / 3, 0.02);
}

static void a_handle_turns_scales_tints_and_carries(void **state) {
    (void)state;
    ergo_world *world = particle_world(64);
    ergo_fx_instance it =
        start_fx(world,
                 "effect main { emit 1, offset: (10, 0), angle: 0, speed: 1, size: 4, carry: true, "
                 "colour: grey(0.5) }",
                 (ergo_fx_desc){.angle_turns = 0.25f, .scale = 2, .tint = {1, 0.5f, 0, 1}});
    for (int t = 1; t <= 20; t++) {
        float angle = 0.25f + 0.02f * (float)t;
        assert_ok(world, ergo_fx_move(world, it, (ergo_vec2){960 + (float)(t * t), 540}));
        assert_ok(world, ergo_fx_turn(world, it, angle));
        test_step(world, NULL, 1);
        ergo_particle_state p = particles_in(world).items[0];
        ergo_vec2 from_effect = {p.position.x - 960 - (float)(t * t), p.position.y - 540};
        assert_near(length_of(from_effect), 2 * (10 + t), 0.05);
        assert_near(turns_past(from_effect, (double)angle), 0, 1e-3);
        assert_near(p.size, 8, 0);
        assert_near(p.colour.g, 0.25, 1e-3);
    }
}

static void one_shots_play_whole_and_a_stopped_stream_lives_out(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    ergo_fx once = test_fx(world, "effect main { emit 100, life: 9; wait 3; emit 50, life: 9 }");
    for (int i = 0; i < 2; i++)
        assert_ok(world, ergo_fx_start(world, &(ergo_fx_desc){.fx = once}, NULL));
    test_step(world, NULL, 4);
    assert_int_equal(particle_total(world), 300);

    ergo_fx_instance it =
        start_fx(world, "effect main { emit rate: 3, life: 10 }", (ergo_fx_desc){0});
    test_step(world, NULL, 15);
    assert_ok(world, ergo_fx_stop(world, it));
    for (int t = 1; t <= 10; t++) {
        assert_true(ergo_fx_running(world, it));
        test_step(world, NULL, 1);
        assert_int_equal(particle_total(world), 3 * (10 - t));
    }
    assert_int_equal(ergo_fx_move(world, it, (ergo_vec2){0, 0}), ERGO_STALE_HANDLE);
    assert_int_equal(ergo_fx_start(particle_world(1), &(ergo_fx_desc){.fx = once}, NULL),
                     ERGO_STALE_HANDLE);
    assert_int_equal(ergo_fx_start(world, &(ergo_fx_desc){once, .scale = NAN}, NULL),
                     ERGO_BAD_ARGUMENT);
}

static void a_prewarmed_effect_matches_one_that_ran_and_disturbs_no_other(void **state) {
    (void)state;
    static const char text[] =
        "effect main { emit rate: 3.3, speed: 1..4, gravity: 0.1, life: 10..30, on_death: pop }\n"
        "effect pop { emit 1, life: 7, angle: 0, speed: 1 }";
    ergo_world *world = particle_world(4096);
    ergo_particle_state ran[256];
    ergo_fx_instance it = start_fx(world, text, (ergo_fx_desc){.seed = 5, .velocity = {1, 0}});
    test_step(world, NULL, 100);
    particle_list all = particles_in(world);
    int count = all.count;
    memcpy(ran, all.items, sizeof ran);
    assert_ok(world, ergo_fx_stop(world, it));
    assert_ok(world, ergo_clear_effects(world));

    add_burst(world, (ergo_burst_desc){
                         .position = {5, 5}, .velocity = {1, 0}, .count = 1, .steady = true});
    test_step(world, NULL, 3);
    ergo_fx_desc desc = {test_fx(world, text), {960, 540}, {1, 0}, .prewarm_ticks = 100, .seed = 5};
    assert_ok(world, ergo_fx_start(world, &desc, NULL));
    all = particles_in(world);
    assert_int_equal(all.count, count + 1);
    qsort(ran, (size_t)count, sizeof *ran, by_x);
    qsort((void *)all.items, (size_t)all.count, sizeof *ran, by_x);
    assert_near(all.items[0].position.x, 8, 0);
    assert_int_equal(all.items[0].age_ticks, 3);
    for (int i = 0; i < count; i++) {
        assert_near(all.items[i + 1].position.x, ran[i].position.x, 1e-3);
        assert_near(all.items[i + 1].position.y, ran[i].position.y, 1e-3);
        assert_int_equal(all.items[i + 1].age_ticks, ran[i].age_ticks);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(bursts_waits_loops_and_rates_give_their_counts),
        GL_TEST(a_stream_is_even_in_time_and_along_its_path_at_any_speed),
        GL_TEST(exhaust_on_a_diagonal_is_born_on_the_path),
        GL_TEST(shapes_hold_their_particles_evenly),
        GL_TEST(ranges_are_filled_and_velocity_is_shared),
        GL_TEST(a_handle_turns_scales_tints_and_carries),
        GL_TEST(one_shots_play_whole_and_a_stopped_stream_lives_out),
        GL_TEST(a_prewarmed_effect_matches_one_that_ran_and_disturbs_no_other),
    };
    return RUN_GL_TESTS(tests);
}
