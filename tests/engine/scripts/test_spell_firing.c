// Where and how `fire` puts its bullets.
#include "engine/scripts/spell_world.h"

#include "basics/count.h"
#include "support/theatre.h"

#include <stdio.h>

static double aim_from(double x, double y) {
    return ATAN2(PLAYER_Y - EMITTER_Y - y, PLAYER_X - EMITTER_X - x);
}

static void a_shot_is_aimed_from_where_it_is_born(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    spell_play(
        world,
        "pattern main { fire orb\n fire orb, angle: 20 + aim - 5, speed: 3\n"
        "fire orb, offset: (40, -30)\n fire orb, at: (100, 50), offset: (1, 2), angle: aim + 9\n"
        "fire orb, angle: angle + 10, radius: 50\n fire orb, velocity: (-3, 4)\n"
        "fire orb, angle: -aim }",
        1);
    assert_shot(world, 0, 0, 0, aim_from(0, 0), 1);
    assert_shot(world, 1, 0, 0, aim_from(0, 0) + 15, 3);
    assert_shot(world, 2, 40, -30, aim_from(40, -30), 1);
    assert_shot(world, 3, -799, -448, aim_from(-799, -448) + 9, 1);
    assert_shot(world, 4, 50 * COS(100), 50 * SIN(100), 100, 1);
    assert_shot(world, 5, 0, 0, ATAN2(4, -3), 5);
    assert_shot(world, 6, 0, 0, -aim_from(0, 0), 1);
}

static void rings_fans_and_stacks_spread_as_documented(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    spell_play(
        world,
        "pattern main { fire orb, ring: 50.9, radius: 30, offset: (5, 0), angle: 10, stack: 2,\n"
        "speed_step: 0.5\n fire orb, fan: 5, spread: 40, angle: 0\n fire orb, ring: rank }",
        1);
    assert_int_equal(ergo_world_stats(world).bullets, 105);
    for (int i = 0; i < 100; i++) {
        double angle = 10 + 7.2 * i;
        assert_shot(world, i, 5 + 30 * COS(angle), 30 * SIN(angle), angle, i < 50 ? 1 : 1.5);
    }
    for (int i = 0; i < 5; i++)
        assert_shot(world, 100 + i, 0, 0, 10 * (i - 2), 1);
}

static void lines_circles_and_curves_place_their_bullets_evenly(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    spell_play(world,
               "pattern main { fire orb, along: line((0, 10), (80, 50)), count: 41, angle: 90 * t\n"
               "fire orb, along: circle(60, turned: 5), count: 40, velocity: spot / 20\n"
               "fire orb, at: (900, 400), along: curve((t, 9 * sin(360 * t))), count: 41\n"
               "fire orb, along: closed_curve((t, 0)), count: 40, ring: 2, angle: 0\n"
               "fire orb, along: line((1, 2), (3, 4)), count: 1, angle: 0 }",
               1);
    assert_int_equal(ergo_world_stats(world).bullets, 203);
    for (int i = 0; i <= 40; i++) {
        double t = i / 40.0, y = 9 * SIN(360 * t) - 100, angle = 5 + 360 * t;
        assert_shot(world, i, 80 * t, 10 + 40 * t, 90 * t, 1);
        assert_shot(world, 81 + i, t, y, aim_from(t, y), 1);
        if (i == 40)
            break;
        assert_shot(world, 41 + i, 60 * COS(angle), 60 * SIN(angle), angle, 3);
        assert_shot(world, 123 + 2 * i, t, 0, 180, 1);
    }
    assert_shot(world, 202, 1, 2, 0, 1);
}

static void a_polygon_joins_its_corners_and_a_step_makes_a_star(void **state) {
    (void)state;
    static const int shapes[][2] = {{3, 1}, {5, 2}, {6, 2}, {7, 3}};
    ergo_world *world = spell_world();
    for (int n = 0; n < COUNT_OF(shapes); n++) {
        int sides = shapes[n][0], step = shapes[n][1];
        char text[256];
        snprintf(
            text, sizeof text,
            "pattern main { fire orb { fire orb, along: polygon(%d, 100, step: %d, turned: -90),\n"
            "count: %d, speed: 0; vanish } }",
            sides, step, 7 * sides);
        spell_play(world, text, 2);
        for (int i = 0; i < 7 * sides; i++) {
            int edge = i / 7;
            double from = -90 + 360.0 * edge / sides, to = from + 360.0 * step / sides,
                   t = i % 7 / 7.0;
            assert_shot(world, i, 100 * (COS(from) + t * (COS(to) - COS(from))),
                        100 * (SIN(from) + t * (SIN(to) - SIN(from))), 0, 0);
        }
    }
}

static void the_options_of_a_fire_outrank_those_of_its_bullet(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    spell_play(world,
               "bullet seed(v, n) { style: rice, colour: blue\n velocity: (0, v), tag: n }\n"
               "pattern twice(kind) { fire kind(2, 7); fire kind(3, 8), angle: 0, color: red + 1, "
               "style: star }\n"
               "pattern main { twice(seed) }",
               1);
    assert_shot(world, 0, 0, 0, 90, 2);
    assert_shot(world, 1, 0, 0, 0, 3);
    ergo_bullet_state first = test_bullet(world, 0), second = test_bullet(world, 1);
    assert_true(first.style == ERGO_STYLE_RICE && first.colour == ERGO_COLOUR_BLUE &&
                first.tag == 7);
    assert_true(second.style == ERGO_STYLE_STAR && second.colour == ERGO_COLOUR_ORANGE &&
                second.tag == 8);
}

static void a_style_can_be_chosen_while_the_pattern_runs(void **state) {
    (void)state;
    static const ergo_style expected[] = {ERGO_STYLE_HEART, ERGO_STYLE_ORB, ERGO_STYLE_BOX(15)};
    ergo_world *world = spell_world();
    spell_play(world,
               "pattern one(s) { fire s }\n"
               "pattern main { for i in 0..30 { one([heart, orb, box15][i]) }\n"
               "fire rank > 0 ? bolt : disc }",
               1);
    for (int i = 0; i < 30; i++)
        assert_int_equal(test_bullet(world, i).style, expected[i % 3]);
    assert_int_equal(test_bullet(world, 30).style, ERGO_STYLE_BOLT);
}

static void a_fires_block_gets_copies_of_the_variables_that_it_names(void **state) {
    (void)state;
    assert_shows(
        spell_world(),
        "pattern main { var p = (1, 2); const k = 100; for i in 0..2 {\n"
        "fire orb { var a = p.y; fire orb { wait; show(k + a + 10 * i); vanish }; vanish }\n"
        "p.y = 5 } }",
        5, 102, 115);
}

static void options_mean_what_the_ergo_attributes_do(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"delay: 3, lifetime: 50", "ergo:delay='3' ergo:lifetime='50'"},
        {"turn_rate: 2, speed_rate: 0.1, max_speed: 2.5",
         "ergo:turn-rate='2' ergo:speed-rate='0.1' ergo:max-speed='2.5'"},
        {"accel: (0.1, -0.2), spin: 5", "ergo:accel-x='0.1' ergo:accel-y='-0.2' ergo:spin='5'"},
        {"drag: 0.1, min_speed: 1", "ergo:drag='0.1' ergo:min-speed='1'"},
        {"homing: 3, tag: 9, gravity: 2", "ergo:homing='3' ergo:tag='9' ergo:gravity='2'"},
        {"bounces: 2, speed_rate: 9", "ergo:bounces='2' ergo:speed-rate='9'"},
        {"laser: curved, laser_length: 9", "ergo:laser='curved' ergo:laser-length='9'"},
        {"laser: straight, laser_width: 3, laser_warning: 5",
         "ergo:laser='straight' ergo:laser-width='3' ergo:laser-warning='5'"},
    };
    ergo_world *world = spell_world();
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        char text[400];
        snprintf(text, sizeof text, "pattern main { fire orb, angle: 0, speed: 2, %s }",
                 pairs[i][0]);
        spell_play(world, text, 20);
        uint64_t hash = test_hash(world);
        snprintf(text, sizeof text,
                 "<action label='top'><fire ergo:style='orb' %s><direction type='absolute'>90"
                 "</direction><speed>2</speed><bullet/></fire></action>",
                 pairs[i][1]);
        assert_ok(world, ergo_world_reset(world, 1));
        ergo_emitter_desc desc = {test_pattern(world, text), .position = {EMITTER_X, EMITTER_Y}};
        assert_ok(world, ergo_emitter_start(world, &desc, NULL));
        spell_step(world, 20);
        assert_int_equal(ergo_world_stats(world).bullets, 1);
        assert_int_equal(test_hash(world), hash);
    }
}

static void a_books_patterns_play_with_its_styles_and_effects(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    theatre t;
    assert_true(theatre_open(
        &t,
        (theatre_file[]){{"game.spell",
                          .bytes = "style ball { }\neffect pop { emit 1 }\neffect puff { emit 2 }\n"
                                   "enemy e { var n = 2; fire ball, fan: n, spread: 40, speed: 1 + "
                                   "n, birth: puff\n start \"p/own.spell\" }"},
                         {"p/own.spell", .bytes = "import \"fx.spell\"\nparam v = 5\npattern main "
                                                  "{ fire ball, speed: v, hit: pop }"},
                         {"p/fx.spell", .bytes = "effect pop { emit 3 }"},
                         {0}}));
    ergo_pattern patterns[2];
    ergo_fx handles[2];
    ergo_style ball;
    assert_int_equal(ergo_book_load_patterns(world, t.book, patterns), ERGO_BAD_ORDER);
    assert_ok(world, ergo_style_create(world, &(ergo_style_desc){.radius = 3}, &ball));
    assert_int_equal(ergo_book_load_patterns(world, t.book, patterns), ERGO_BAD_ORDER);
    assert_ok(world, ergo_book_load_effects(world, t.book, handles));
    assert_ok(world, ergo_book_load_patterns(world, t.book, patterns));
    theatre_close(&t);
    assert_ok(world, ergo_fx_start(world, &(ergo_fx_desc){.fx = handles[1]}, NULL));
    spell_play(world, "pattern main { }", 1);
    for (int i = 0; i < 2; i++) {
        assert_ok(world, ergo_emitter_start(world,
                                            &(ergo_emitter_desc){patterns[i],
                                                                 {EMITTER_X, EMITTER_Y},
                                                                 .parameters = (double[]){2},
                                                                 .parameter_count = 1},
                                            NULL));
        spell_step(world, 1);
        if (i == 0)
            assert_shot(world, 1, 0, 0, aim_from(0, 0) + 20, 3);
    }
    assert_shot(world, 2, 0, 0, aim_from(0, 0), 5);
    assert_int_equal(test_bullet(world, 2).style, ball);
}

static void with_no_target_a_placed_shot_flies_as_any_other(void **state) {
    (void)state;
    ergo_world *world = spell_world();
    spell_play(world,
               "pattern main { fire orb; fire orb, offset: (0, 40)\n"
               "fire orb, at: (910, 480), angle: aim + 30 }",
               0);
    test_step(world, NULL, 1);
    assert_shot(world, 0, 0, 0, 0, 1);
    assert_shot(world, 1, 0, 40, 0, 1);
    assert_shot(world, 2, 10, -20, 30, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_shot_is_aimed_from_where_it_is_born),
        GL_TEST(rings_fans_and_stacks_spread_as_documented),
        GL_TEST(lines_circles_and_curves_place_their_bullets_evenly),
        GL_TEST(a_polygon_joins_its_corners_and_a_step_makes_a_star),
        GL_TEST(the_options_of_a_fire_outrank_those_of_its_bullet),
        GL_TEST(a_style_can_be_chosen_while_the_pattern_runs),
        GL_TEST(a_fires_block_gets_copies_of_the_variables_that_it_names),
        GL_TEST(options_mean_what_the_ergo_attributes_do),
        GL_TEST(a_books_patterns_play_with_its_styles_and_effects),
        GL_TEST(with_no_target_a_placed_shot_flies_as_any_other),
    };
    return RUN_GL_TESTS(tests);
}
