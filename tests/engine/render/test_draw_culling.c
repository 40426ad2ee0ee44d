// Culling hidden bullets never changes a pixel.
#include "support/picture.h"
#include "support/random.h"

static const ergo_view views[] = {
    {.lag = 0},
    {.width = 213, .height = 117, .lag = 0.37f},
    {.no_bloom = true, .lag = 0.2f, .angle_turns = 0.07f},
    {.width = 160, .height = 120, .lag = 0.8f, .zoom = 5.3f, .pan = {11.3f, -7.9f}},
};

static void scatter(ergo_world *world, ergo_bullet bullet, int count, ergo_vec2 spread) {
    bullet.position = (ergo_vec2){128, 96};
    bullet.speed = 1.5f;
    ergo_volley volley = {bullet, .count = count, .scatter = spread, .scatter_turns = 0.5f};
    assert_ok(world, ergo_fire(world, &volley));
}

// Returns the counts of the first view's culled frame.
static ergo_frame_stats assert_culling_changes_nothing(ergo_world *world) {
    ergo_frame_stats first = {0};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        ergo_view view = views[i];
        view.culling = ERGO_CULL_OFF;
        picture whole = picture_draw(world, view);
        ergo_frame_stats off = picture_stats(world);
        view.culling = ERGO_CULL_ON;
        picture culled = picture_draw(world, view);
        ergo_frame_stats on = picture_stats(world);

        assert_true(picture_lit(whole, 100).count > 0);
        assert_int_equal(picture_differences(whole, culled), 0);
        assert_true(on.culled && !off.culled);
        assert_int_equal(on.bullet_quads + on.bullets_culled, off.bullet_quads);
        first = i == 0 ? on : first;
        picture_free(whole);
        picture_free(culled);
    }
    return first;
}

static bool culls_by_itself(ergo_world *world) {
    picture_free(picture_draw(world, views[0]));
    return picture_stats(world).culled;
}

// Every built-in style, flaring and not, some spinning and some friendly.
static void scatter_a_medley(ergo_world *world, int each, ergo_vec2 spread) {
    test_random random = {7};
    for (int wave = 0; wave < 3; wave++) {
        for (ergo_style style = ERGO_STYLE_ORB; style < ERGO_BUILT_IN_STYLES; style++) {
            ergo_bullet bullet = {
                .style = style,
                .colour = 1 + random_below(&random, ERGO_COLOURS),
                .spin_turns = random_below(&random, 3) ? 0 : 0.03f,
                .side = random_below(&random, 12) ? ERGO_HOSTILE : ERGO_FRIENDLY,
            };
            scatter(world, bullet, each, spread);
        }
        test_step(world, NULL, wave < 2 ? 5 : 2);
    }
}

static void a_sparse_scene_is_the_same_and_is_not_culled_by_default(void **state) {
    (void)state;
    ergo_world *world = picture_world(200);
    scatter_a_medley(world, 1, (ergo_vec2){150, 110});
    assert_culling_changes_nothing(world);
    assert_false(culls_by_itself(world));
}

static void a_dense_medley_is_the_same(void **state) {
    (void)state;
    ergo_world *world = picture_world(5000);
    scatter_a_medley(world, 40, (ergo_vec2){150, 110});
    assert_true(assert_culling_changes_nothing(world).bullets_culled > 500);
}

static void a_cluster_is_the_same(void **state) {
    (void)state;
    ergo_world *world = picture_world(2000);
    scatter(world, (ergo_bullet){.style = picture_style(world, ERGO_STYLE_CARD, 150)}, 3,
            (ergo_vec2){60, 60});
    scatter_a_medley(world, 12, (ergo_vec2){12, 12});
    assert_true(assert_culling_changes_nothing(world).bullets_culled > 500);
}

// More bullets than one slice of the search for covers.
static void a_deep_field_of_discs_is_the_same_and_mostly_culled(void **state) {
    (void)state;
    enum {
        EACH = 3000,
        COUNT = EACH * ERGO_COLOURS
    };
    ergo_world *world = picture_world(COUNT);
    ergo_style disc = picture_style(world, ERGO_STYLE_DISC, 16);
    for (int colour = 1; colour <= ERGO_COLOURS; colour++)
        scatter(world, (ergo_bullet){.style = disc, .colour = colour}, EACH, (ergo_vec2){128, 96});
    test_step(world, NULL, 2);
    assert_true(assert_culling_changes_nothing(world).bullet_quads < COUNT / 10);
    assert_true(culls_by_itself(world));
}

static void translucent_sprites_hide_nothing(void **state) {
    (void)state;
    ergo_world *world = picture_world(400);
    scatter(world, (ergo_bullet){.style = ERGO_STYLE_BOLT}, 400, (ergo_vec2){10, 10});
    test_step(world, NULL, 2);
    assert_int_equal(assert_culling_changes_nothing(world).bullets_culled, 0);
}

static void scaled_and_faded_bullets_are_the_same(void **state) {
    (void)state;
    ergo_world *world = picture_world(6000);
    scatter_a_medley(world, 10, (ergo_vec2){150, 110});
    const float scales[] = {0.05f, 0.3f, 0.8f, 1, 1.7f, 4, 16}, opacities[] = {0.1f, 0.97f, 1};
    for (int i = 0; i < 7 * 3; i++)
        scatter(world,
                (ergo_bullet){.style = i % 2 ? ERGO_STYLE_DISC : ERGO_STYLE_KUNAI,
                              .colour = 1 + i % ERGO_COLOURS,
                              .scale = scales[i % 7],
                              .opacity = opacities[i % 3]},
                i % 7 < 5 ? 200 : 2, (ergo_vec2){150, 110});
    test_step(world, NULL, 3);
    assert_true(assert_culling_changes_nothing(world).bullets_culled > 200);
}

static void faded_bullets_hide_nothing(void **state) {
    (void)state;
    ergo_world *world = picture_world(400);
    scatter(world, (ergo_bullet){.style = ERGO_STYLE_DISC, .opacity = 0.99f}, 400,
            (ergo_vec2){10, 10});
    test_step(world, NULL, 2);
    assert_int_equal(assert_culling_changes_nothing(world).bullets_culled, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_sparse_scene_is_the_same_and_is_not_culled_by_default),
        GL_TEST(a_dense_medley_is_the_same),
        GL_TEST(a_cluster_is_the_same),
        GL_TEST(a_deep_field_of_discs_is_the_same_and_mostly_culled),
        GL_TEST(translucent_sprites_hide_nothing),
        GL_TEST(scaled_and_faded_bullets_are_the_same),
        GL_TEST(faded_bullets_hide_nothing),
    };
    return RUN_GL_TESTS(tests);
}
