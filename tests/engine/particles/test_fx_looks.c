// How an effect's particles are drawn: forms, blending, layers, ribbons, sprites and shocks.
#include "support/particles.h"
#include "support/picture.h"

#include <stdio.h>

static ergo_world *small_world(void) {
    return test_world((ergo_world_desc){.field_size = {256, 192},
                                        .bullet_capacity = 16,
                                        .particle_capacity = 4096,
                                        .no_grid = true});
}

static ergo_fx_instance show(ergo_world *world, const char *text, int ticks) {
    ergo_fx_instance it = start_fx(world, text, (ergo_fx_desc){.position = {128, 96}});
    test_step(world, NULL, ticks);
    return it;
}

static picture plainly(ergo_world *world) {
    return picture_draw(world, (ergo_view){.no_bloom = true});
}

static void a_disc_and_a_ring_have_their_size(void **state) {
    (void)state;
    ergo_world *world = small_world();
    show(world, "effect main { emit 1, look: disc, size: 100, colour: grey(0.25) }", 1);
    picture p = plainly(world);
    assert_near(picture_lit(p, 90).count, acos(-1) * 50 * 50, 60);
    assert_near(picture_at(p, 128, 96).r, 255 * sqrt(0.25), 2);
    picture_free(p);

    show(world,
         "effect main { emit 1, look: ring, size: 100, aspect: 2, thickness: 0.3, colour: "
         "grey(0.25) }",
         1);
    p = plainly(world);
    picture_blot ring = picture_lit(p, 8);
    assert_near(ring.right - ring.left, 200, 2);
    assert_near(ring.bottom - ring.top, 100, 2);
    assert_int_equal(picture_peak(p, 128, 96 + 33), 0);
    picture_free(p);
}

static void alpha_covers_in_a_stable_order_under_light_and_by_layer(void **state) {
    (void)state;
    ergo_world *world = small_world();
    show(world,
         "effect main { look: disc, blend: alpha, size: 40, opacity: 1, life: 99\n"
         "emit 1, offset: (0, 30), layer: shots, colour: rgb(0, 0, 0.25)\n"
         "emit 1, offset: (-10, 0), look: dot, blend: add, size: 6, colour: rgb(0, 0, 0.3)\n"
         "emit 1, colour: rgb(0.25, 0, 0); emit 9, life: 3, offset: (90, 0); emit 1, offset: (20, "
         "0), colour: rgb(0, 0.25, 0) }",
         1);
    picture first = plainly(world);
    assert_int_equal(picture_at(first, 140, 96).r, 0);
    assert_near(picture_at(first, 140, 96).g, 128, 2);
    assert_int_equal(picture_at(first, 128, 112).r, 0);
    assert_true(picture_at(first, 118, 96).b > 100 && picture_at(first, 118, 96).r > 100);
    test_step(world, NULL, 9);
    picture later = plainly(world);
    assert_int_equal(picture_at(later, 140, 96).r, 0);
    picture_free(first);
    picture_free(later);
}

static void a_ribbon_is_unbroken_and_never_joins_a_stranger(void **state) {
    (void)state;
    ergo_world *world = small_world();
    ergo_fx fx = test_fx(world, "effect main { emit rate: 0.7, look: ribbon, size: 8, life: 12, "
                                "opacity: 1, colour: grey(0.25) }");
    for (int row = 0; row < 2; row++)
        assert_ok(world,
                  ergo_fx_start(
                      world, &(ergo_fx_desc){fx, {-100, 50 + 90 * (float)row}, .velocity = {10, 0}},
                      NULL));
    test_step(world, NULL, 30);
    picture p = plainly(world);
    for (int x = 100; x < 180; x++)
        for (int row = 0; row < 2; row++)
            assert_near(picture_at(p, x, 50 + 90 * row).r, 126, 4);
    for (int x = 0; x < 256; x++)
        assert_int_equal(picture_peak(p, x, 95), 0);
    picture_free(p);
}

static void a_shock_bends_what_lies_behind_its_ring_and_nothing_else(void **state) {
    (void)state;
    ergo_world *world = small_world();
    show(world,
         "effect main { opacity: 1; emit 400, from: box(256, 192), look: disc, size: 9, colour: "
         "grey(0.2)\n"
         "wait; emit 1, look: shock, size: 160, thickness: 0.5 }",
         1);
    picture before = plainly(world);
    test_step(world, NULL, 1);
    picture after = plainly(world);
    assert_true(picture_differences(before, after) > 2000);
    for (int y = 0; y < 192; y++)
        for (int x = 0; x < 256; x++)
            if (fabs(hypot(x + 0.5 - 128, y + 0.5 - 96) - 60) > 21)
                assert_int_equal(picture_peak(after, x, y), picture_peak(before, x, y));
    picture_free(before);
    picture_free(after);
}

// Its three frames are red, green and blue.
static void a_sprite_plays_its_frames_in_the_colours_of_its_file(void **state) {
    (void)state;
    unsigned char texels[3 * 3] = {200, 0, 0, 0, 100, 0, 0, 0, 250};
    picture_save((picture){3, 1, texels}, "fx_frames.png");
    FILE *file = fopen("fx_frames.spell", "w");
    assert_non_null(file);
    fputs("effect main { emit 1, look: sprite(\"fx_frames.png\", 3), size: 40, frame_ticks: 2, "
          "opacity: 1 }\n"
          "effect dust { emit 3000, from: sprite(disc, 100) }",
          file);
    fclose(file);
    ergo_world *world = small_world();
    ergo_fx fx, dust;
    assert_ok(world, ergo_fx_load(world, "fx_frames.spell", &fx));
    remove("fx_frames.spell");
    remove("fx_frames.png");
    assert_ok(world, ergo_fx_start(world, &(ergo_fx_desc){fx, .position = {128, 96}}, NULL));
    for (int t = 0; t < 8; t++) {
        test_step(world, NULL, 1);
        picture p = plainly(world);
        const unsigned char *frame = &texels[t / 2 % 3 * 3];
        assert_near(picture_at(p, 128, 96).r, frame[0], 1);
        assert_near(picture_at(p, 128, 96).g, frame[1], 1);
        assert_near(picture_at(p, 128, 96).b, frame[2], 1);
        picture_free(p);
    }

    // Particles from a round sprite fill a circle, a quarter of them within half its radius.
    assert_ok(world, ergo_clear_effects(world));
    assert_ok(world, ergo_fx_find(world, fx, "dust", &dust));
    assert_ok(world, ergo_fx_start(world, &(ergo_fx_desc){.fx = dust}, NULL));
    test_step(world, NULL, 1);
    particle_list all = particles_in(world);
    double radius = 0, inner = 0;
    for (int i = 0; i < all.count; i++)
        radius = fmax(radius, length_of(all.items[i].position));
    for (int i = 0; i < all.count; i++)
        inner += length_of(all.items[i].position) < radius / 2;
    assert_in_range((int)radius, 25, 52);
    assert_near(inner / 3000, 0.25, 0.04);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_disc_and_a_ring_have_their_size),
        GL_TEST(alpha_covers_in_a_stable_order_under_light_and_by_layer),
        GL_TEST(a_ribbon_is_unbroken_and_never_joins_a_stranger),
        GL_TEST(a_shock_bends_what_lies_behind_its_ring_and_nothing_else),
        GL_TEST(a_sprite_plays_its_frames_in_the_colours_of_its_file),
    };
    return RUN_GL_TESTS(tests);
}
