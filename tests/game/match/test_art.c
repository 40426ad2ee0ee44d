// A game's own art, and the built-in looks and backdrops.
#include "game/match/matches.h"
#include "game/saves/support.h"
#include "look/backdrop.h"
#include "look/checking.h"
#include "look/figure.h"
#include "look/triangles.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_WORDS = 64
};

static game_folder *open_game(const folder_desc *desc) {
    ergo_error error;
    int count = 0;
    game_folder *folder = folder_open(desc, &error, 1, &count);
    if (!folder)
        fail_msg("%s", error.message);
    return folder;
}

static match *start(const game_folder *folder) {
    ergo_error error;
    match_options options = {.no_grid = true, .no_effects = true};
    match *m = match_create(&(match_desc){headless_gl_loader, folder, .options = options}, &error);
    if (!m)
        fail_msg("%s", error.message);
    return m;
}

// Green, in four cells, each brighter than the last.
static void write_picture(const char *name) {
    unsigned char bytes[8][32][3] = {0};
    for (int i = 0; i < 8 * 32; i++)
        bytes[i / 32][i % 32][1] = (unsigned char)(80 + 40 * (i % 32 / 8));
    picture_save((picture){32, 8, &bytes[0][0][0]}, in_home(name));
}

static void write_the_manuals_game(void) {
    static const char opening[] = "```spell\n";
    char script[4096] = "";
    const char *page = read_text(SOURCE_FOLDER "/docs/game-art.md");
    for (const char *at = page; (at = strstr(at, opening));) {
        at += strlen(opening);
        size_t length = (size_t)(strstr(at, "```") - at);
        assert_true(strlen(script) + length < sizeof script);
        strncat(script, at, length);
    }
    write_text(in_home("hive/game.spell"), script);
    write_picture("hive/crown.png");
    write_picture("hive/mist.png");
    write_picture("hive/skull.png");
}

static picture draw_alone(match *m, named look, float ticks) {
    painter p = {m->world, .art = m->look.art};
    paint_figure(&p, &(figure){look,
                               {{240, 320}, .age_ticks = ticks, .health_share = 1},
                               30,
                               .with = {ERGO_LAYER_ENEMIES, ERGO_LAYER_HOSTILE, ERGO_COLOUR_RED, 2,
                                        .opacity = 1, .width = 2, .radius = 30, .ticks = ticks}});
    assert_ok(m->world, p.code);
    return picture_draw(m->world, (ergo_view){.width = 120, .height = 160, .no_bloom = true});
}

static picture draw_backdrop(match *m, named backdrop) {
    painter p = {m->world, .art = m->look.art};
    paint_backdrop(&p, &(vista){backdrop, ERGO_COLOUR_YELLOW, m->game.field_size, .opacity = 1});
    assert_ok(m->world, p.code);
    return picture_draw(m->world, (ergo_view){.width = 120, .height = 160});
}

static void assert_unlike_the_others(const picture *all, int index) {
    assert_true(picture_lit(all[index], 25).count > 10);
    for (int i = 0; i < index; i++)
        assert_true(picture_differences(all[index], all[i]) > 20);
}

static int count_words(const char *words) {
    int count = 1;
    for (; *words; words++)
        count += *words == ' ';
    return count;
}

// A backdrop alone must leave a white bullet its 3:1, by WCAG's ratio.
static void check_built_in_art(match *m) {
    picture all[MOST_WORDS];
    int looks = count_words(LOOK_WORDS) - 1, backdrops = count_words(BACKDROP_WORDS) - 1;
    for (int i = 0; i < looks; i++) {
        all[i] = draw_alone(m, (named){ERGO_WORD, 1 + i}, 10);
        assert_unlike_the_others(all, i);
    }
    for (int i = 0; i < looks; i++)
        picture_free(all[i]);
    for (int i = 0; i < backdrops; i++) {
        all[i] = draw_backdrop(m, (named){ERGO_WORD, 1 + i});
        if (i > 0) // stars alone are too fine for so small a frame
            assert_unlike_the_others(all, i);
        for (int pixel = 0; pixel < 120 * 160; pixel++)
            if (picture_luminance(all[i], pixel % 120, floor(pixel / 120.0)) >= 0.3)
                fail_msg("backdrop %d is too bright", i + 1);
    }
    for (int i = 0; i < backdrops; i++)
        picture_free(all[i]);
}

static void the_manuals_game_is_drawn_and_plays_the_same_without_its_pictures(void **state) {
    (void)state;
    write_the_manuals_game();
    game_folder *whole = open_game(&(folder_desc){.path = in_home("hive")});
    game_folder *bare = open_game(&(folder_desc){.carried = &whole->scripts, .name = "hive"});
    assert_int_equal(look_list_errors(whole, &(ergo_error){0}, 1), 0);
    match *with = start(whole), *without = start(bare);
    test_holds(with, (controls){0}, 20);
    test_holds(without, (controls){0}, 20);
    assert_int_equal(with->bullets, 8 + 6);
    assert_int_equal(test_match_hash(with), test_match_hash(without));
    for (int i = 0; i < 2; i++) {
        ergo_style_desc skull, bolt;
        ergo_world *world = (i ? without : with)->world;
        assert_ok(world, ergo_style_get(world, ERGO_BUILT_IN_STYLES + 1, &skull));
        assert_ok(world, ergo_style_get(world, ERGO_STYLE_BOLT, &bolt));
        assert_true(skull.size == 24 && skull.radius == 8 && (skull.sheet == 0) == i);
        assert_true(bolt.size == 22 && bolt.radius == 7 && bolt.half_length == 0);
    }
    picture_free(test_match_picture(with, 0.25f));
    picture_free(test_match_picture(without, 0.25f));

    assert_ok(with->world, ergo_world_reset(with->world, 1));
    for (int frame = 0; frame < 4; frame++) {
        picture p = draw_alone(with, with->game.enemies[1].look, (float)(8 * frame + 1));
        assert_near(picture_at(p, 60, 80).g, 80 + 40 * frame, 3);
        picture_free(p);
    }
    check_built_in_art(with);
    match_destroy(with);
    match_destroy(without);
    folder_close(bare);
    folder_close(whole);
}

static void assert_faulty(const char *art, const char *place, const char *why) {
    char script[512];
    snprintf(script, sizeof script, "game \"x\" { rules: vertical }\nstage s { wait 9 }\n%s", art);
    write_text(in_home("bad/game.spell"), script);
    write_text(in_home("bad/text.png"), "not a picture");
    write_picture("bad/good.png");
    game_folder *folder = open_game(&(folder_desc){.path = in_home("bad")});
    ergo_error errors[4];
    assert_int_equal(look_list_errors(folder, errors, 4), 1);
    assert_contains(errors[0].message, place);
    assert_contains(errors[0].message, why);
    folder_close(folder);
}

static void a_fault_in_the_art_names_its_line(void **state) {
    (void)state;
    assert_faulty("look a {\npicture \"text.png\" }", "game.spell:4:", "text.png: not a PNG");
    assert_faulty("look a { repeat 257 {\n\ncircle 1 } }", "game.spell:5:", "at most 256 marks");
    assert_faulty("look a { repeat 1e9 { var b = 1 } }", "game.spell:3:", "steps");
    assert_faulty("style a { sprite: \"good.png\", columns: 5 }", "game.spell:3:", "5 columns");
    assert_faulty("style a { sprite: \"good.png\", row: 1 }", "game.spell:3:", "less than rows");
}

// Triangles that overlapped, or lay outside, would add up to more than the outline holds.
static void a_concave_shape_is_filled_exactly_in_either_direction(void **state) {
    (void)state;
    const vec comb[] = {{0, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {3, 1}, {3, 3},
                        {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}, {0, 2}};
    enum {
        COUNT = sizeof comb / sizeof *comb
    };
    for (int first = 0; first < 2 * COUNT; first++) {
        vec points[COUNT];
        uint8_t triangles[COUNT][3];
        for (int i = 0; i < COUNT; i++)
            points[i] = comb[(first < COUNT ? first + i : first - i) % COUNT];
        double area = 0;
        for (int i = triangles_cut(points, COUNT, triangles) - 1; i >= 0; i--) {
            vec a = points[triangles[i][0]], b = vec_sub(points[triangles[i][1]], a),
                c = vec_sub(points[triangles[i][2]], a);
            area += fabs((double)(b.x * c.y - b.y * c.x)) / 2;
        }
        assert_near(area, 5 * 3 - 2 * 2, 1e-6);
    }
}

static int teardown(void **state) {
    return store_teardown(state) | gl_test_teardown(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            the_manuals_game_is_drawn_and_plays_the_same_without_its_pictures, store_setup,
            teardown),
        STORE_TEST(a_fault_in_the_art_names_its_line),
        cmocka_unit_test(a_concave_shape_is_filled_exactly_in_either_direction),
    };
    return RUN_GL_TESTS(tests);
}
