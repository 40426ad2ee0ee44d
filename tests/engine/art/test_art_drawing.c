// That a game's own art shows as its file has it, and each way of placing and painting it.
#include "basics/count.h"
#include "support/art.h"

#include <stdlib.h>

static const ergo_view plain = {.no_bloom = true};
static const picture_colour black = {0, 0, 0}, red = {250, 20, 10}, green = {10, 240, 30},
                            blue = {30, 60, 255};

static ergo_style style_of(ergo_world *world, ergo_style_desc desc) {
    ergo_style style = 0;
    desc.no_flare = true;
    assert_ok(world, ergo_style_create(world, &desc, &style));
    return style;
}

static void place(ergo_world *world, ergo_bullet bullet) {
    bullet.at_rest = true;
    assert_ok(world, ergo_spawn(world, &bullet));
}

// Squares of red, green and blue in a row.
static ergo_sheet stripes(ergo_world *world, int side, ergo_sheet_desc desc) {
    test_art art = art_noise(3 * side, side, false, 1);
    const picture_colour colours[] = {red, green, blue};
    for (int i = 0; i < 3; i++)
        art_fill(art, (ergo_rectangle){i * side, 0, side, side}, colours[i], 255);
    ergo_sheet sheet = art_sheet(world, art, desc);
    free(art.texels);
    return sheet;
}

static void assert_matches(ergo_world *world, test_art art, ergo_rectangle part, ergo_vec2 centre) {
    picture p = picture_draw(world, plain);
    assert_in_range(
        art_error(p, (int)centre.x - part.width / 2, (int)centre.y - part.height / 2, art, part), 0,
        1);
    picture_blot lit = picture_lit(p, 0);
    assert_true(lit.right - lit.left <= part.width && lit.bottom - lit.top <= part.height);
    picture_free(p);
}

static void at_its_own_size_it_matches_its_file_on_both_sides_and_every_layer(void **state) {
    (void)state;
    ergo_world *world = test_world((ergo_world_desc){.field_size = {520, 520},
                                                     .bullet_capacity = 8,
                                                     .particle_capacity = 4096,
                                                     .no_grid = true});
    static const struct {
        int width, height;
        ergo_rectangle part;
        bool translucent, nearest;
    } cases[] = {
        {512, 512, {0, 0, 512, 512}, false, false},
        {2, 2, {0, 0, 2, 2}, false, false},
        {101, 77, {13, 7, 42, 30}, true, false},
        {101, 77, {59, 47, 42, 30}, true, true},
    };
    const ergo_vec2 centre = {261, 259};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        test_art art = art_noise(cases[i].width, cases[i].height, cases[i].translucent, i + 1);
        ergo_sheet sheet = art_sheet(world, art, (ergo_sheet_desc){.nearest = cases[i].nearest});
        ergo_style style = style_of(world, (ergo_style_desc){sheet, .source = cases[i].part});
        for (ergo_side side = ERGO_HOSTILE; side <= ERGO_FRIENDLY; side++) {
            place(world, (ergo_bullet){centre, .style = style, .side = side});
            test_step(world, NULL, 1);
            assert_matches(world, art, cases[i].part, centre);
            assert_ok(world, ergo_cancel_side(world, side));
            assert_ok(world, ergo_world_reset(world, 1));
        }
        for (ergo_layer layer = 0; layer < ERGO_LAYERS; layer++) {
            assert_ok(world,
                      ergo_draw_sprite(world, &(ergo_sprite){layer, sheet, .position = centre,
                                                             .source = cases[i].part}));
            assert_matches(world, art, cases[i].part, centre);
        }
        free(art.texels);
    }
}

static void a_rectangle_takes_nothing_from_its_neighbours_at_any_size(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    test_art art = art_noise(97, 83, false, 1);
    const ergo_rectangle part = {11, 13, 61, 53};
    art_fill(art, part, (picture_colour){0, 200, 0}, 255);
    ergo_sprite sprite = {ERGO_LAYER_HUD, art_sheet(world, art, (ergo_sheet_desc){0}),
                          .position = {128.3f, 96.6f}, .angle_turns = 0.07f, .source = part};
    for (int size = 2; size < 200; size += 1 + size / 2) {
        sprite.size = (ergo_vec2){(float)size, (float)size};
        assert_ok(world, ergo_draw_sprite(world, &sprite));
        picture p = picture_draw(world, plain);
        assert_shows_colour(p, 128, 96, (picture_colour){0, 200, 0});
        for (int i = 0; i < p.width * p.height; i++)
            assert_int_equal(p.bytes[3 * i] + p.bytes[3 * i + 2], 0);
        picture_free(p);
    }
    free(art.texels);
}

static void a_shrunken_picture_is_the_mean_of_its_pixels(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    test_art art = art_noise(200, 120, false, 1);
    for (int x = 0; x < art.width; x++)
        art_fill(art, (ergo_rectangle){x, 0, 1, 120},
                 x % 8 ? black : (picture_colour){240, 240, 240}, 255);
    assert_ok(world, ergo_draw_sprite(
                         world, &(ergo_sprite){ERGO_LAYER_SHIP,
                                               art_sheet(world, art, (ergo_sheet_desc){0}),
                                               .position = {100, 100}, .scale = {0.1f, 0.1f}}));
    picture p = picture_draw(world, plain);
    for (int x = 90; x < 110; x++)
        assert_shows_colour(p, x, 100, (picture_colour){30, 30, 30});
    picture_free(p);
    free(art.texels);
}

static void pixel_art_stays_square_and_its_tiles_have_no_seams(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_sheet sheet = stripes(world, 1, (ergo_sheet_desc){.columns = 3, .nearest = true});
    place(world,
          (ergo_bullet){{60, 30},
                        .style = style_of(
                            world, (ergo_style_desc){sheet, .size = 30, .source = {0, 0, 3, 1}})});
    test_step(world, NULL, 1);
    for (int i = 0; i < 20; i++)
        assert_ok(world, ergo_draw_sprite(world, &(ergo_sprite){ERGO_LAYER_GRID,
                                                                sheet,
                                                                0,
                                                                2,
                                                                {10 + 7.25f * (float)i, 100},
                                                                .size = {7.25f, 7.25f}}));
    picture p = picture_draw(world, plain);
    const picture_colour expected[] = {black, red, green, blue, black};
    for (int x = 35; x < 85; x++)
        assert_shows_colour(p, x, 25, expected[(x - 35) / 10]);
    for (int x = 7; x < 151; x++)
        assert_shows_colour(p, x, 100, blue);
    picture_free(p);
}

// Half-clear tiles show an overlap as well as a gap.
static void assert_tiles_join(ergo_world *world, ergo_sheet sheet, ergo_view view) {
    for (int i = 0; i < 12 * 12; i++) {
        int column = i % 12, row = i / 12;
        ergo_sprite tile = {ERGO_LAYER_GRID,
                            sheet,
                            .position = {38 + 16 * (float)column, 8 + 16 * (float)row},
                            .angle_turns = (float)(i % 7) / 4,
                            .tint = {1, 1, 1, 0.5f},
                            .scale = {i % 5 < 2 ? -1 : 1, i % 11 < 4 ? -1 : 1}};
        assert_ok(world, ergo_draw_sprite(world, &tile));
    }
    picture p = picture_draw(world, view);
    for (int y = 40; y < 150; y++)
        for (int x = 70; x < 180; x++)
            assert_shows_colour(p, x, y, (picture_colour){5, 120, 15});
    picture_free(p);
}

static void tiles_join_at_any_scroll_and_zoom_however_they_are_mirrored(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    test_art art = art_noise(16, 16, false, 1);
    art_fill(art, (ergo_rectangle){0, 0, 16, 16}, green, 255);
    for (int nearest = 0; nearest < 2; nearest++) {
        ergo_sheet sheet = art_sheet(world, art, (ergo_sheet_desc){.nearest = nearest});
        assert_tiles_join(world, sheet, (ergo_view){.pan = {0.5f, 0.5f}, .no_bloom = true});
        assert_tiles_join(world, sheet,
                          (ergo_view){.pan = {0.3f, 0.1f}, .zoom = 1.37f, .no_bloom = true});
    }
    free(art.texels);
}

static void a_pivot_is_where_it_stands_and_turns_unless_it_is_upright(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_sheet sheet = stripes(world, 10, (ergo_sheet_desc){0});
    ergo_style_desc desc = {sheet, .pivot = {-0.5f, 0.5f}}; // its bottom left corner
    place(world, (ergo_bullet){{40, 40}, 0.25f, .style = style_of(world, desc)});
    desc.upright = true;
    place(world, (ergo_bullet){{100, 40}, 0.25f, .style = style_of(world, desc)});
    test_step(world, NULL, 1);
    ergo_sprite sprite = {ERGO_LAYER_SHIP, sheet, .position = {40, 120}, .angle_turns = 0.25f,
                          .pivot = desc.pivot};
    assert_ok(world, ergo_draw_sprite(world, &sprite));
    sprite = (ergo_sprite){ERGO_LAYER_SHIP, sheet, .position = {200, 120}, .pivot = desc.pivot,
                           .scale = {-2, 0}};
    assert_ok(world, ergo_draw_sprite(world, &sprite));
    picture p = picture_draw(world, plain);
    for (int y = 40; y <= 120; y += 80) {
        assert_shows_colour(p, 49, y + 0, red);
        assert_shows_colour(p, 40, y + 29, blue);
        assert_shows_colour(p, 39, y + 5, black);
    }
    assert_shows_colour(p, 100, 39, red);
    assert_shows_colour(p, 129, 30, blue);
    assert_shows_colour(p, 199, 119, red);
    assert_shows_colour(p, 140, 110, blue);
    assert_shows_colour(p, 139, 110, black);
    picture_free(p);
}

static void tint_opacity_and_adding_work_alike_on_both_sides(void **state) {
    (void)state;
    ergo_world *world = picture_world(16);
    ergo_sheet sheet = stripes(world, 8, (ergo_sheet_desc){.columns = 3});
    const ergo_style styles[] = {
        style_of(world, (ergo_style_desc){sheet, .tint = {0.25f, 1, 1, 1}}),
        style_of(world, (ergo_style_desc){sheet, .tint = {1, 1, 1, 0.4f}}),
        style_of(world, (ergo_style_desc){sheet, .additive = true})};
    for (ergo_side side = ERGO_HOSTILE; side <= ERGO_FRIENDLY; side++) {
        float y = 20 + 40 * (float)side;
        for (int i = 0; i < 3; i++)
            place(world, (ergo_bullet){{20 + 20 * (float)i, y}, .style = styles[i], .side = side});
        place(world, (ergo_bullet){{60, y}, .style = styles[2], .colour = 2, .side = side});
    }
    test_step(world, NULL, 1);
    picture p = picture_draw(world, plain);
    for (int y = 20; y <= 60; y += 40) {
        assert_shows_colour(p, 20, y, (picture_colour){125, 20, 10}); // a quarter of the light
        assert_shows_colour(p, 40, y, (picture_colour){100, 8, 4});
        assert_shows_colour(p, 60, y,
                            (picture_colour){250, 241, 32}); // the roots of summed squares
    }
    picture_free(p);
}

static void frames_follow_a_bullets_age(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_style_desc desc = {stripes(world, 8, (ergo_sheet_desc){.columns = 3}), .frames = 3,
                            .frame_ticks = 2};
    place(world, (ergo_bullet){{20, 20}, .style = style_of(world, desc)});
    desc.no_loop = true;
    place(world, (ergo_bullet){{40, 20}, .style = style_of(world, desc)});
    const picture_colour frames[] = {red, green, blue};
    for (int age = 0; age < 9; age++) {
        test_step(world, NULL, 1);
        picture p = picture_draw(world, plain);
        assert_shows_colour(p, 20, 20, frames[age / 2 % 3]);
        assert_shows_colour(p, 40, 20, frames[age < 6 ? age / 2 : 2]);
        picture_free(p);
    }
}

static void lasers_stretch_or_repeat_a_sprite(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_style_desc desc = {stripes(world, 16, (ergo_sheet_desc){0}), .beam = ERGO_BEAM_STRETCHED};
    const ergo_laser beam = {ERGO_LASER_STRAIGHT, .length = 180, .width = 10};
    ergo_style stretched = style_of(world, desc);
    desc.beam = ERGO_BEAM_TILED;
    place(world, (ergo_bullet){{20, 20}, .style = stretched, .laser = beam});
    place(world,
          (ergo_bullet){
              {20, 60}, .style = style_of(world, desc), .laser = beam, .side = ERGO_FRIENDLY});
    place(world,
          (ergo_bullet){
              {20, 100}, .speed = 5, .style = stretched, .laser = {ERGO_LASER_CURVED, 30, 10}});
    test_step(world, NULL, 37);
    picture p = picture_draw(world, plain);
    const picture_colour thirds[] = {red, green, blue};
    for (int i = 0; i < 18; i++) {
        assert_shows_colour(p, 25 + 10 * i, 16, thirds[i / 6]);
        assert_shows_colour(p, 25 + 10 * i, 63, thirds[i % 3]);
        assert_shows_colour(p, 25 + 10 * i, 26, black);
    }
    for (int x = 50; x < 200; x++) // the trail has no joints
        if ((x + 2) % 50 > 3)
            assert_shows_colour(p, x, 97, thirds[x / 50 - 1]);
    picture_free(p);
}

static void own_art_in_the_scene_glows_only_when_tinted_past_white(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_sprite sprite = {ERGO_LAYER_ENEMIES, stripes(world, 40, (ergo_sheet_desc){0}),
                          .position = {128, 96}};
    assert_ok(world, ergo_draw_sprite(world, &sprite));
    picture p = picture_draw(world, (ergo_view){0});
    assert_shows_colour(p, 128, 96, green);
    assert_shows_colour(p, 128, 120, black);
    picture_free(p);
    sprite.tint = (ergo_rgba){3, 3, 3, 1};
    assert_ok(world, ergo_draw_sprite(world, &sprite));
    p = picture_draw(world, (ergo_view){0});
    assert_true(picture_peak(p, 128, 120) > 40);
    picture_free(p);
}

static void the_built_in_look_is_the_same_beside_own_art(void **state) {
    (void)state;
    ergo_world *world = picture_world(16);
    picture_sampler sampler = picture_one_of_each(world);
    assert_ok(world, ergo_spawn_array(world, sampler.bullets, COUNT_OF(sampler.bullets)));
    test_step(world, NULL, 5);
    picture before = picture_draw(world, (ergo_view){0});
    ergo_style style = style_of(
        world, (ergo_style_desc){stripes(world, 4, (ergo_sheet_desc){0}), .beam = ERGO_BEAM_TILED});
    place(world, (ergo_bullet){{9, 9}, .delay_ticks = 9, .style = style, .side = ERGO_FRIENDLY});
    picture after = picture_draw(world, (ergo_view){0});
    assert_int_equal(picture_differences(before, after), 0);
    picture_free(before);
    picture_free(after);
}

static void culling_changes_no_pixel_of_own_art(void **state) {
    (void)state;
    ergo_world *world = picture_world(6000);
    test_art art = art_noise(96, 24, false, 1);
    art_fill(art, (ergo_rectangle){24, 0, 5, 9}, red, 90);
    art_fill(art, (ergo_rectangle){0, 20, 96, 4}, red, 0);
    ergo_sheet smooth = art_sheet(world, art, (ergo_sheet_desc){.columns = 4});
    ergo_sheet sharp = art_sheet(world, art, (ergo_sheet_desc){.columns = 4, .nearest = true});
    const ergo_style_desc descs[] = {
        {smooth, .size = 9},
        {sharp, .size = 40, .pivot = {0.3f, -0.2f}},
        {smooth, .frames = 2, .upright = true},
        {smooth, .size = 30, .pivot = {1, 1}},
        {sharp, .tint = {1, 1, 1, 0.5f}},
        {smooth, .additive = true},
        {0, .size = 20},
    };
    for (int i = 0; i < COUNT_OF(descs); i++) {
        ergo_volley volley = {{{128, 96},
                               .speed = 1,
                               .spin_turns = 0.01f * (float)(i % 2),
                               .style = style_of(world, descs[i]),
                               .colour = i},
                              .count = 700,
                              .scatter = {128, 96}};
        assert_ok(world, ergo_fire(world, &volley));
    }
    test_step(world, NULL, 4);
    for (int zoom = 1; zoom <= 3; zoom++) {
        ergo_view view = {.lag = 0.4f, .zoom = 0.6f * (float)zoom, .culling = ERGO_CULL_OFF};
        picture all = picture_draw(world, view);
        view.culling = ERGO_CULL_ON;
        picture culled = picture_draw(world, view);
        assert_true(picture_stats(world).bullets_culled > 100);
        assert_int_equal(picture_differences(all, culled), 0);
        picture_free(all);
        picture_free(culled);
    }
    free(art.texels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(at_its_own_size_it_matches_its_file_on_both_sides_and_every_layer),
        GL_TEST(a_rectangle_takes_nothing_from_its_neighbours_at_any_size),
        GL_TEST(a_shrunken_picture_is_the_mean_of_its_pixels),
        GL_TEST(pixel_art_stays_square_and_its_tiles_have_no_seams),
        GL_TEST(tiles_join_at_any_scroll_and_zoom_however_they_are_mirrored),
        GL_TEST(a_pivot_is_where_it_stands_and_turns_unless_it_is_upright),
        GL_TEST(tint_opacity_and_adding_work_alike_on_both_sides),
        GL_TEST(frames_follow_a_bullets_age),
        GL_TEST(lasers_stretch_or_repeat_a_sprite),
        GL_TEST(own_art_in_the_scene_glows_only_when_tinted_past_white),
        GL_TEST(the_built_in_look_is_the_same_beside_own_art),
        GL_TEST(culling_changes_no_pixel_of_own_art),
    };
    return RUN_GL_TESTS(tests);
}
