// What black holes do to particles.
#include "support/particles.h"

#include <string.h>

static const ergo_vec2 centre = {960, 540};

static ergo_vec2 velocity_by_the_rules(const ergo_particle_state *p, const ergo_step_desc *step) {
    double x = (double)p->velocity.x, y = (double)p->velocity.y;
    for (int i = 0; i < step->hole_count; i++) {
        double dx = (double)(step->holes[i].position.x - p->position.x);
        double dy = (double)(step->holes[i].position.y - p->position.y);
        double d = hypot(dx, dy);
        double pull = 10000 / (d * d + 10000), swirl = d < 400 ? 45 / (d + 100) : 0;
        x += (dx * pull + dy * swirl) / d;
        y += (dy * pull - dx * swirl) / d;
    }
    return (ergo_vec2){(float)(x * 0.96), (float)(y * 0.96)};
}

static void holes_pull_and_swirl_every_particle_by_the_formula(void **state) {
    (void)state;
    enum {
        COUNT = 300
    };
    ergo_world *world = particle_world(COUNT);
    const ergo_hole holes[] = {{.position = {800, 500}, .no_spray = true},
                               {.position = {1100, 620}, .no_spray = true}};
    add_burst(world,
              (ergo_burst_desc){
                  .position = centre, .scatter = {800, 450}, .count = COUNT, .max_speed = 9});
    test_step(world, NULL, 1);
    for (int hole_count = 0; hole_count <= 2; hole_count++) {
        ergo_step_desc step = {.holes = holes, .hole_count = hole_count};
        ergo_particle_state before[COUNT];
        memcpy(before, particles_in(world).items, sizeof before);
        test_step(world, &step, 1);
        particle_list after = particles_in(world);
        assert_int_equal(after.count, COUNT);
        for (int i = 0; i < COUNT; i++) {
            ergo_vec2 velocity = velocity_by_the_rules(&before[i], &step);
            assert_near(after.items[i].velocity.x, velocity.x, 1e-4);
            assert_near(after.items[i].velocity.y, velocity.y, 1e-4);
            assert_near(after.items[i].position.x, before[i].position.x + velocity.x, 1e-3);
            assert_near(after.items[i].position.y, before[i].position.y + velocity.y, 1e-3);
        }
    }
}

static void the_centre_is_finite_and_some_particles_resist(void **state) {
    (void)state;
    ergo_world *world = particle_world(4);
    ergo_hole hole = {.position = centre, .no_spray = true};
    ergo_burst_desc burst = {.position = {958, 540}, .velocity = {2, 0}, .count = 1};
    add_burst(world, burst); // its first move ends on the centre
    add_burst(world, (ergo_burst_desc){.position = centre, .count = 1, .steady = true});
    burst.position.y = 500;
    burst.ignore_gravity = true;
    add_burst(world, burst);
    burst.ignore_gravity = false;
    burst.steady = true;
    add_burst(world, burst);
    test_step(world, &(ergo_step_desc){.holes = &hole, .hole_count = 1}, 2);
    particle_list all = particles_in(world);
    assert_int_equal(all.count, 4);
    assert_near(all.items[0].velocity.x, 2 * 0.96, 1e-5);
    assert_near(length_of(all.items[1].velocity), 0, 0);
    assert_near(all.items[2].velocity.y, 0, 0);
    assert_near(length_of(all.items[3].velocity), 2, 1e-4);
    assert_true(all.items[3].velocity.y > 0.5f);
}

static void expect_sprayed(const ergo_particle_state *p, int tick) {
    assert_near(length_of(p->velocity), 13.5, 1.501);
    assert_near(turns_past(p->velocity, -tick / 50.0), 0, 1e-3);
    float nudge = last_position(p).x - centre.x - 2 * p->velocity.y;
    assert_near(nudge, 6, 2.001);
    assert_near(last_position(p).y - centre.y + 2 * p->velocity.x, nudge, 1e-3);
    assert_near(p->colour.r, 0.8, 2e-3);
    assert_near(p->colour.g, 0.8 * (1 - 0.5), 2e-3);
    assert_near(p->colour.b, 0.8, 2e-3);
    assert_near(p->size, 1.5 * 2, 0);
    assert_int_equal(p->life_ticks, 190);
}

static void a_spray_of_density_one_follows_the_rules(void **state) {
    (void)state;
    ergo_world *world = particle_world(256);
    ergo_hole hole = {.position = centre, .spray_density = 1};
    int sprayed = 0;
    for (int tick = 1; tick <= 65; tick++) {
        test_step(world, &(ergo_step_desc){.holes = &hole, .hole_count = 1}, 1);
        bool on = (tick - 1) / 15 % 2 == 1;
        particle_list all = particles_in(world);
        sprayed += on;
        assert_int_equal(all.count, sprayed);
        if (on)
            expect_sprayed(&all.items[all.count - 1], tick);
    }
}

static void a_dense_spray_is_even_finer_dimmer_and_sustained(void **state) {
    (void)state;
    enum {
        DENSITY = 220
    };
    ergo_world *world = particle_world(TEST_PARTICLES);
    ergo_hole hole = {.position = centre, .spray_density = DENSITY};
    ergo_step_desc step = {.holes = &hole, .hole_count = 1};
    test_step(world, &step, 16);
    particle_list all = particles_in(world);
    assert_int_equal(all.count, DENSITY);
    double mean_red = 0;
    for (int i = 0; i < DENSITY; i++) {
        ergo_vec2 launch = all.items[i].velocity;
        assert_near(turns_past(launch, -(16 + (double)i / DENSITY) / 50), 0, 5e-5);
        assert_near(length_of(launch), 13.5, 1.501);
        assert_true(all.items[i].size < 2);
        mean_red += (double)all.items[i].colour.r / DENSITY;
    }
    assert_true(mean_red < 0.4);
    test_step(world, &step, 190);
    double mean_count = 0;
    for (int tick = 0; tick < 30; tick++) {
        test_step(world, &step, 1);
        mean_count += particle_total(world) / 30.0;
    }
    assert_near(mean_count, DENSITY * 190 / 2.0, 1e-6);
}

static void infall_fills_a_disc_from_its_rim(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    ergo_hole hole = {.position = centre, .no_spray = true};
    for (int tick = 0; tick < 200; tick++) {
        assert_ok(world, ergo_infall(world, &hole, 10));
        test_step(world, &(ergo_step_desc){.holes = &hole, .hole_count = 1}, 1);
    }
    particle_list all = particles_in(world);
    assert_int_equal(all.count, 10 * 190);
    for (int i = 0; i < all.count; i++) {
        ergo_vec2 at = all.items[i].position;
        double radius = length_of((ergo_vec2){at.x - centre.x, at.y - centre.y});
        if (all.items[i].age_ticks == 1)
            assert_near(radius, 340, 5);
        if (all.items[i].age_ticks > 150)
            assert_true(radius < 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(holes_pull_and_swirl_every_particle_by_the_formula),
        GL_TEST(the_centre_is_finite_and_some_particles_resist),
        GL_TEST(a_spray_of_density_one_follows_the_rules),
        GL_TEST(a_dense_spray_is_even_finer_dimmer_and_sustained),
        GL_TEST(infall_fills_a_disc_from_its_rim),
    };
    return RUN_GL_TESTS(tests);
}
