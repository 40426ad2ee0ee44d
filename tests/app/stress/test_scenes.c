#include "stress/dense.h"
#include "stress/stress.h"
#include "support/world.h"

static scene *warmed(scene *s, const ergo_error *error) {
    if (!s)
        fail_msg("%s", error->message);
    assert_ok(s->world, scene_warm_up(s));
    return s;
}

// The ship is intangible, since the sparks of its hits would take some of the particles' pool.
static scene *warm_stress(int bullets, int particles, stress_options options) {
    scene_desc desc = {headless_gl_loader, bullets, particles, false, gl_shader_cache()};
    options.assets = SOURCE_FOLDER "/assets";
    ergo_error error;
    scene *s = stress_create(&desc, &options, &error);
    if (s)
        s->player.intangible = true;
    return warmed(s, &error);
}

static void assert_holds(scene *s, int ticks, double share) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_near(ergo_world_stats(s->world).bullets, s->desc.bullets, s->desc.bullets * share);
        assert_non_null(scene_step(s));
    }
    int particles = 0;
    assert_ok(s->world, ergo_world_count_particles(s->world, &particles));
    assert_near(particles, s->desc.particles, s->desc.particles * 0.02);
}

static void the_dense_scene_stays_full_and_even_and_replaces_one_percent(void **state) {
    (void)state;
    enum {
        COUNT = 4000
    };
    ergo_error error;
    scene *s = warmed(
        dense_create(&(scene_desc){headless_gl_loader, COUNT, COUNT, false, gl_shader_cache()},
                     &error),
        &error);
    assert_holds(s, 120, 0.002);
    ergo_stats stats = ergo_world_stats(s->world);
    assert_near(stats.fired, COUNT * (1 + 120 * 0.01), COUNT * 0.01);
    assert_int_equal(stats.dropped, 0);

    static ergo_bullet_state bullets[COUNT];
    int count = 0;
    int cells[9] = {0};
    assert_ok(s->world, ergo_world_read_bullets(s->world, bullets, COUNT, &count));
    for (int i = 0; i < count; i++) {
        int column = (bullets[i].x > 640) + (bullets[i].x > 1280);
        int row = (bullets[i].y > 360) + (bullets[i].y > 720);
        cells[3 * row + column]++;
    }
    for (int cell = 0; cell < 9; cell++)
        assert_near(cells[cell], COUNT / 9.0, 80); // four standard deviations
    scene_destroy(s);
}

static void every_show_holds_its_population_with_scripts_among_it(void **state) {
    (void)state;
    for (int show = 0; show < stress_show_count(); show++) {
        scene *s = warm_stress(20000, 2000, (stress_options){.show = show});
        assert_holds(s, 30, 0.01);
        ergo_stats stats = ergo_world_stats(s->world);
        assert_true(stats.scripts > 0);
        assert_int_equal(stats.dropped + stats.script_overruns + stats.divisions_by_zero, 0);
        scene_destroy(s);
    }
}

static void a_single_bullet_and_particle_are_held_too(void **state) {
    (void)state;
    scene *s = warm_stress(1, 1, (stress_options){0});
    assert_holds(s, 180, 0);
    scene_destroy(s);
}

static void a_sparse_pattern_is_multiplied_until_it_fills_the_field(void **state) {
    (void)state;
    scene *s = warm_stress(
        3000, 500, (stress_options){.pattern = SOURCE_FOLDER "/tests/app/stress/sparse.xml"});
    assert_false(stress_get_status(s).falls_short);
    assert_holds(s, 120, 0.05);
    scene_destroy(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(the_dense_scene_stays_full_and_even_and_replaces_one_percent),
        GL_TEST(every_show_holds_its_population_with_scripts_among_it),
        GL_TEST(a_single_bullet_and_particle_are_held_too),
        GL_TEST(a_sparse_pattern_is_multiplied_until_it_fills_the_field),
    };
    return RUN_GL_TESTS(tests);
}
