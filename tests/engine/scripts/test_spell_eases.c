// Assigning and easing the quantities of a body, against formulas.
#include "engine/scripts/spell_world.h"

#include <string.h>

#include <stdio.h>

static ergo_world *world;

#define PLAY(ticks, ...)                                                                           \
    do {                                                                                           \
        char text[1024];                                                                           \
        snprintf(text, sizeof text, __VA_ARGS__);                                                  \
        spell_play(world, text, ticks);                                                            \
    } while (0)

static const char *const families[] = {"quad", "cubic", "quart", "sine", "circ", "back"};
static const char *const forms[] = {"in_", "out_", "in_out_"};

static double eased_in(int family, double t) {
    const double shapes[] = {t * t,           pow(t, 3),           pow(t, 4),
                             1 - COS(90 * t), 1 - sqrt(1 - t * t), t * t * (2.70158 * t - 1.70158)};
    return shapes[family];
}

static double curve(int family, int form, double t) {
    t = fmin(t, 1);
    return form == 0   ? eased_in(family, t)
           : form == 1 ? 1 - eased_in(family, 1 - t)
           : t < 0.5   ? eased_in(family, 2 * t) / 2
                       : 1 - eased_in(family, 2 - 2 * t) / 2;
}

static double out_cubic(double t) {
    return curve(1, 1, t);
}

// A bullet is born in tick 1 and runs in tick 2. A position is reached a tick ahead, by the move.
static void every_curve_takes_every_quantity_its_share_of_the_way(void **state) {
    (void)state;
    world = spell_world();
    for (int i = 0; i < 18; i++) {
        PLAY(2,
             "pattern main { fire orb, angle: 10, speed: 1 { ease speed to 4 over 6 by %s%s\n"
             "ease angle to 100 over 4 by %s%s; ease scale to 3 over 5 by %s%s }\n"
             "fire orb, speed: 0 { ease position to (700, 560) over 6 by %s%s } }",
             forms[i % 3], families[i / 3], forms[i % 3], families[i / 3], forms[i % 3],
             families[i / 3], forms[i % 3], families[i / 3]);
        for (int k = 0; k < 8; k++, spell_step(world, 1)) {
            ergo_bullet_state turning = test_bullet(world, 0), gliding = test_bullet(world, 1);
            assert_near(turning.speed, 1 + 3 * curve(i / 3, i % 3, k / 6.0), 1e-5);
            assert_near(turning.angle_turns * 360, 10 + 90 * curve(i / 3, i % 3, k / 4.0), 1e-3);
            assert_near(turning.scale, 1 + 2 * curve(i / 3, i % 3, k / 5.0), 1e-4);
            double share = curve(i / 3, i % 3, (k + 1) / 6.0);
            assert_near(gliding.x, EMITTER_X - 200 * share, 1e-4);
            assert_near(gliding.y, EMITTER_Y + 60 * share, 1e-4);
        }
        assert_int_equal(ergo_world_stats(world).scripts, 0);
    }
}

static void assignments_act_before_the_move_and_are_seen_at_once(void **state) {
    (void)state;
    world = spell_world();
    PLAY(2, "pattern main {\n"
            "fire orb, angle: 0 { speed = 2; angle += 90; speed *= 1.5 }\n"
            "fire orb { velocity = (3, -4); velocity.x -= 6 }\n"
            "fire orb, angle: 0 { position = (100, 200); x += 5; position.y -= 50 }\n"
            "fire orb { position = player + (0, 50); angle = aim }\n"
            "fire orb, colour: red { style = star; colour += 13; scale = 99; opacity -= 0.25 }\n"
            "fire rice, scale: 0.5 + rank, opacity: 0.25 }");
    assert_shot(world, 0, 0, 3, 90, 3);
    assert_shot(world, 1, -3, -4, ATAN2(-4, -3), 5);
    assert_shot(world, 2, 106 - EMITTER_X, 150 - EMITTER_Y, 0, 1);
    assert_shot(world, 3, PLAYER_X - EMITTER_X, PLAYER_Y + 49 - EMITTER_Y, -90, 1);
    ergo_bullet_state changed = test_bullet(world, 4), born = test_bullet(world, 5);
    assert_int_equal(changed.style, ERGO_STYLE_STAR);
    assert_int_equal(changed.colour, ERGO_COLOUR_ORANGE);
    assert_true(changed.scale == ERGO_MAX_SCALE && changed.opacity == 0.75f);
    assert_true(born.scale == 0.875f && born.opacity == 0.25f);

    assert_shows(world,
                 "bullet b { laser: straight, laser_length: 70, laser_width: 6, accel: (0.5, 0)\n"
                 "speed = 2; angle = 0; wait 2; show(velocity.x); show(laser_length)\n"
                 "laser_width += 3; scale = 2; colour = blue; style = kunai\n"
                 "show(laser_width * scale * opacity); show(colour == blue and style == kunai)\n"
                 "vanish }\npattern main { fire b }",
                 5, 3, 70, 18, 1);
}

static void an_ease_replaces_another_and_an_assignment_ends_it(void **state) {
    (void)state;
    world = spell_world();
    const char *const ways[] = {"linear", "out_cubic"};
    for (int i = 0; i < 4; i++) {
        PLAY(7,
             "pattern main { fire orb, speed: 1 { ease speed to 9 over 4 by %s; wait 2\n"
             "ease speed to 0 over 6 by %s }\n"
             "fire orb { ease speed to 9 over 9 by %s; wait 2; speed = 2 }\n"
             "fire orb { ease speed to 9 over 9 by %s; speed = 3; ease speed += 2 over 10 } }",
             ways[i % 2], ways[i / 2], ways[i % 2], ways[i / 2]);
        double reached = 1 + 8 * (i % 2 ? out_cubic(0.5) : 0.5);
        assert_near(test_bullet(world, 0).speed, reached * (i / 2 ? 0.125 : 0.5), 1e-5);
        assert_near(test_bullet(world, 1).speed, 2, 0);
        assert_near(test_bullet(world, 2).speed, 4, 1e-5);
    }
}

static void an_angle_goes_the_short_way_or_as_far_as_it_is_told(void **state) {
    (void)state;
    world = spell_world();
    PLAY(5, "pattern main { fire orb, angle: 350 { ease angle to 30 over 6 by in_quad }\n"
            "fire orb, angle: 0 { ease angle += 1000 over 6 by in_quad }\n"
            "fire orb, angle: 0 { ease angle -= 1000 over 6 }\n"
            "fire orb, angle: 0, speed: 4 { ease velocity to (0, 4) over 6 by in_quad } }");
    assert_near(test_bullet(world, 0).velocity.y, 0, 1e-4);
    assert_near(test_bullet(world, 1).angle_turns * 360, 250, 1e-3);
    assert_near(test_bullet(world, 2).angle_turns * 360, 220, 1e-3);
    assert_near(test_bullet(world, 3).velocity.x, 3, 1e-4);
    assert_near(test_bullet(world, 3).velocity.y, 1, 1e-4);
}

static void an_eased_axis_leaves_the_other_and_then_goes_on(void **state) {
    (void)state;
    world = spell_world();
    PLAY(8, "pattern main { fire orb, velocity: (1, 2) { ease x -= 40 over 4 } }");
    assert_shot(world, 0, -40 + 3, 14, ATAN2(2, 1), sqrt(5));
}

static void a_volley_sees_the_body_as_it_was_at_the_time(void **state) {
    (void)state;
    world = spell_world();
    PLAY(1, "pattern main { x += 10; angle = 30\n"
            "for i in 0..40 { fire orb, angle: angle + i }; x += 10; angle = 0 }");
    assert_shot(world, 39, 10, 0, 69, 1);
}

static void an_emitter_eases_and_its_threads_end_each_others_eases(void **state) {
    (void)state;
    world = spell_world();
    assert_shows(
        world,
        "pattern main { ease position to (500, 100) over 4 by out_cubic; wait 2; show(x - 500)\n"
        "wait 2; show(y); angle = 0; ease speed to 4 over 2 by in_quad; wait 3; show(x - 500) }",
        8, 400 * (1 - out_cubic(0.5)), 100, 1 + 4);
    assert_shows(world,
                 "pattern main { together { { wait 2; ease x to 0 over 2; wait 4; show(x) }\n"
                 "ease x to 2000 over 99; { y = 7; wait; show(y) } } }",
                 7, 7, 0);
}

static int hits_at(ergo_vec2 place, int ticks) {
    ergo_player player = {place, .radius = 1, .teleported = true};
    int hits = 0;
    for (int i = 0; i < ticks; i++)
        hits += test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, 1)
                    ->hit_count;
    return hits;
}

static void assert_first_hit(const char *shot, float x, float y, int quiet_ticks) {
    PLAY(1, "pattern main { %s }", shot);
    ergo_vec2 place = {(float)EMITTER_X + x, (float)EMITTER_Y + y};
    if (hits_at(place, quiet_ticks) != 0 || hits_at(place, 1) != 1)
        fail_msg("%s does not first hit after %d ticks", shot, quiet_ticks);
}

// An orb's radius is 4.5.
static void hits_follow_what_changes(void **state) {
    (void)state;
    world = spell_world();
    assert_first_hit("fire orb, speed: 0 { ease scale to 11 over 10 }", 0, 30, 6);
    assert_first_hit("fire orb, speed: 0 { wait 3; scale *= 1 + x / 100 }", 0, 45, 3);
    assert_first_hit("fire orb, speed: 0 { wait 3; style = bubble }", 0, 20, 3);
    assert_first_hit("fire orb, speed: 0, opacity: 0 { ease opacity to 1 over 8 }", 0, 0, 4);
    assert_first_hit("fire orb, speed: 0 { ease x += 400 over 4 }", 250, 0, 2);
    assert_first_hit("fire laser: straight, angle: 0, speed: 0, laser_length: 10 "
                     "{ ease laser_length to 210 over 10 }",
                     100, 0, 5);
    assert_first_hit("fire laser: straight, angle: 0, speed: 0, laser_width: 2 "
                     "{ ease laser_width to 42 over 10 }",
                     100, 15, 7);
    PLAY(1, "pattern main { fire orb, speed: 0 { x += 400 } }");
    assert_int_equal(hits_at((ergo_vec2){EMITTER_X + 200, EMITTER_Y}, 3), 0);
}

static void scripts_are_woken_only_when_one_is_due_or_an_ease_ends(void **state) {
    (void)state;
    world = spell_world();
    spell_play(world,
               "pattern main { fire orb, angle: 0, speed: 0 { ease speed to 4 over 8; wait 12\n"
               "ease scale to 2 over 5 }; wait 30 }",
               3);
    ergo_world_time_passes(world, true);
    for (int tick = 4; tick <= 32; tick++) {
        spell_step(world, 1);
        assert_int_equal(test_pass_ran(world, "tick/count"),
                         tick == 10 || tick == 14 || tick == 19 || tick == 31);
        assert_near(test_bullet(world, 0).speed, fmin(0.5 * (tick - 2), 4), 1e-5);
        assert_int_equal(ergo_world_stats(world).scripts, tick < 19);
    }
    ergo_world_time_passes(world, false);
}

static void an_ease_of_the_velocity_turns_with_its_bullet(void **state) {
    (void)state;
    world = spell_world();
    enum {
        AT_AN_EDGE,
        AT_A_WALL,
        IN_A_REGION,
        BY_THE_HOST
    };
    for (int way = AT_AN_EDGE; way <= BY_THE_HOST; way++) {
        PLAY(3,
             "pattern main { fire orb, at: (%d, 500), velocity: (4, 0), bounces: 1, walls: bounce "
             "{\n"
             "ease velocity to (12, 4) over 20 } }",
             way == AT_AN_EDGE ? 1890 : 870);
        ergo_vec2 ahead = {1100, 500}, half_size = {200, 400};
        if (way == AT_A_WALL)
            assert_ok(world,
                      ergo_wall_create(world,
                                       &(ergo_wall_desc){.position = ahead, .half_size = half_size},
                                       NULL));
        if (way == IN_A_REGION)
            assert_ok(world, ergo_region_start(world,
                                               &(ergo_region_desc){.effect = ERGO_REFLECT,
                                                                   .position = ahead,
                                                                   .half_size = half_size},
                                               NULL));
        if (way == BY_THE_HOST)
            assert_ok(world, ergo_change(world, NULL, &(ergo_change_desc){.turn_turns = 0.5f}));
        spell_step(world, 14);
        assert_near(test_bullet(world, 0).velocity.x, -10, 1e-3);
        assert_near(test_bullet(world, 0).velocity.y, way == BY_THE_HOST ? -3 : 3, 1e-3);
    }
}

static void a_piercing_bullet_hits_once_as_it_grows_or_fades_in_over_a_target(void **state) {
    (void)state;
    world = spell_world();
    const struct {
        const char *options, *change;
        int tick;
    } cases[] = {
        {"offset: (30, 0)", "ease scale to 16 over 15", 0},
        {"offset: (30, 0)", "wait 3; scale = 16; wait; scale = 15", 5},
        {"offset: (15, 0)", "wait 3; style = bubble; wait; style = bubble", 5},
        {"offset: (0, 0)", "wait 3; style = bubble; wait; style = orb", 2},
        {"opacity: 0", "ease opacity to 1 over 9", 7},
        {"opacity: 0", "ease opacity to 0.2 over 9; wait 2; opacity = 1", 4},
    };
    ergo_player player = {.position = {EMITTER_X, EMITTER_Y}, .radius = 3};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        PLAY(1, "pattern main { fire orb, speed: 0, %s { %s } }", cases[i].options,
             cases[i].change);
        assert_ok(world, ergo_change(world, NULL,
                                     &(ergo_change_desc){.combat = &(ergo_combat){.pierce = 9}}));
        int hits = 0;
        for (int tick = 2; tick < 20; tick++) {
            int count =
                test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, 1)
                    ->hit_count;
            assert_true(count == 0 || cases[i].tick == 0 || tick == cases[i].tick);
            hits += count;
        }
        assert_int_equal(hits, 1);
    }
}

static uint64_t hash_after(const char *change, const char *term) {
    PLAY(9, "pattern main { fire orb, ring: 5, speed: 2 { ease %s over %s by in_out_circ } }",
         change, term);
    uint64_t hash;
    assert_ok(world, ergo_world_hash(world, &hash));
    return hash;
}

// The longest terms fill the lists up, and the last is too long for one.
static void a_constant_term_gives_the_same_bits_as_one_that_is_calculated(void **state) {
    (void)state;
    world = spell_world();
    const char *const changes[] = {"angle += 900", "speed to 700", "x += 9000",
                                   "velocity to (900, 4)"};
    for (int i = 0; i < 44; i++) {
        char constant[16], calculated[32];
        int term = i < 4 ? 4 + i : 4053 + i;
        snprintf(constant, sizeof constant, "%d", term);
        snprintf(calculated, sizeof calculated, "%d + floor(rank / 9)", term);
        assert_int_equal(hash_after(changes[i % 4], constant),
                         hash_after(changes[i % 4], calculated));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(scripts_are_woken_only_when_one_is_due_or_an_ease_ends),
        GL_TEST(every_curve_takes_every_quantity_its_share_of_the_way),
        GL_TEST(assignments_act_before_the_move_and_are_seen_at_once),
        GL_TEST(an_ease_replaces_another_and_an_assignment_ends_it),
        GL_TEST(an_angle_goes_the_short_way_or_as_far_as_it_is_told),
        GL_TEST(an_eased_axis_leaves_the_other_and_then_goes_on),
        GL_TEST(a_volley_sees_the_body_as_it_was_at_the_time),
        GL_TEST(an_emitter_eases_and_its_threads_end_each_others_eases),
        GL_TEST(hits_follow_what_changes),
        GL_TEST(an_ease_of_the_velocity_turns_with_its_bullet),
        GL_TEST(a_piercing_bullet_hits_once_as_it_grows_or_fades_in_over_a_target),
        GL_TEST(a_constant_term_gives_the_same_bits_as_one_that_is_calculated),
    };
    return RUN_GL_TESTS(tests);
}
