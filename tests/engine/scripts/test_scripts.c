// What the ergo: attributes and expressions do. Plain BulletML is tested against reference traces.
#include "support/random.h"
#include "support/world.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double PI = 3.14159265358979323846;
static const double RANK = 0.375;

static ergo_world *make_world(void) {
    return test_world(
        (ergo_world_desc){.no_drawing = true, .bullet_capacity = 3000, .emitter_capacity = 1});
}

// Plays a top action from the middle of the field, with a player below.
static const ergo_events *play(ergo_world *world, const char *commands, int ticks) {
    char body[8192];
    snprintf(body, sizeof body, "<action label='top'>%s</action>", commands);
    assert_ok(world, ergo_world_reset(world, 1));
    ergo_emitter_desc desc = {.pattern = test_pattern(world, body),
                              .position = {900, 500},
                              .rank = RANK,
                              .parameters = (double[]){2.5, -7},
                              .parameter_count = 2};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    ergo_player player = {.position = {900, 1000}, .intangible = true};
    return test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, ticks);
}

static void assert_heads(ergo_bullet_state bullet, double degrees, double speed) {
    assert_near(bullet.velocity.x, speed * sin(degrees * PI / 180), 1e-4);
    assert_near(bullet.velocity.y, -speed * cos(degrees * PI / 180), 1e-4);
}

static void rings_fans_and_stacks_spread_as_documented(void **state) {
    (void)state;
    ergo_world *world = make_world();
    const ergo_events *events =
        play(world,
             "<fire ergo:ring='100.9' ergo:stack='$1' ergo:speed-step='0.5'>"
             "<direction type='absolute'>10</direction><speed>2</speed><bullet/></fire>"
             "<fire ergo:fan='5' ergo:spread='40'><direction "
             "type='sequence'>20</direction><bullet/></fire>"
             "<fire ergo:fan='1' ergo:spread='40'><bullet/></fire>"
             "<fire ergo:ring='$rank'><bullet/></fire>"
             "<fire ergo:stack='60' ergo:speed-step='$rank'><bullet/></fire>",
             1);
    assert_int_equal(events->fired, 200 + 5 + 1 + 60);
    for (int i = 0; i < 200; i++)
        assert_heads(test_bullet(world, i), 10 + 3.6 * i, i < 100 ? 2 : 2.5);
    for (int i = 0; i < 5; i++)
        assert_heads(test_bullet(world, 200 + i), 30 - 20 + 10 * i, 1);
    assert_heads(test_bullet(world, 205), 180, 1);
    for (int i = 0; i < 60; i++)
        assert_heads(test_bullet(world, 206 + i), 180, 1 + RANK * i);
    assert_int_equal(ergo_world_stats(world).divisions_by_zero, 0);
}

static void looks_and_tags_come_from_the_bullet_before_the_fire(void **state) {
    (void)state;
    ergo_world *world = make_world();
    play(
        world,
        "<fire ergo:style='star' ergo:colour='blue' ergo:tag='4'><bullet ergo:style='box3'/></fire>"
        "<fire ergo:colour='14'><bullet/></fire><fire><bullet ergo:colour='-1'/></fire>",
        1);
    ergo_bullet_state first = test_bullet(world, 0);
    assert_int_equal(first.style, ERGO_STYLE_BOX(3));
    assert_int_equal(first.colour, ERGO_COLOUR_BLUE);
    assert_int_equal(first.tag, 4);
    assert_int_equal(test_bullet(world, 1).colour, 2);
    assert_int_equal(test_bullet(world, 2).colour, 11);
}

static void plain_bullet_kinds_get_different_looks(void **state) {
    (void)state;
    ergo_world *world = make_world();
    play(
        world,
        "<fire><bullet label='a'/></fire><fire><bullet/></fire><fire><bulletRef label='a'/></fire>",
        1);
    ergo_bullet_state a = test_bullet(world, 0), b = test_bullet(world, 1);
    ergo_bullet_state again = test_bullet(world, 2);
    assert_true(a.style != b.style && a.colour != b.colour);
    assert_true(a.style == again.style && a.colour == again.colour);
}

static void motion_attributes_match_the_same_bullet_spawned_from_c(void **state) {
    (void)state;
    const struct {
        const char *attributes;
        ergo_bullet bullet;
    } cases[] = {
        {"ergo:turn-rate='45/8' ergo:speed-rate='$rank/8'",
         {.angle_rate_turns = 1 / 64.0f, .speed_rate = 0.375f / 8}},
        {"ergo:accel-x='0.25' ergo:accel-y='-$rank' ergo:max-speed='6'",
         {.acceleration = {0.25f, -0.375f}, .max_speed = 6}},
        {"ergo:drag='0.25' ergo:min-speed='1' ergo:delay='7'",
         {.drag = 0.25f, .min_speed = 1, .delay_ticks = 7}},
        {"ergo:homing='2.8125'", {.homing_turns = 1 / 128.0f}},
        {"ergo:speed-rate='3' ergo:bounces='2'", {.speed_rate = 3, .bounces = 2}},
    };
    ergo_world *world = make_world();
    ergo_player player = {.position = {900, 1000}, .intangible = true};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[512];
        snprintf(
            text, sizeof text,
            "<fire %s><direction type='absolute'>90</direction><speed>4</speed><bullet/></fire>",
            cases[i].attributes);
        play(world, text, 30);
        ergo_bullet_state fired = test_bullet(world, 0);
        assert_true(hypot(fired.x - (900 + 29 * 4), fired.y - 500) > 10);

        ergo_bullet bullet = cases[i].bullet;
        bullet.position = (ergo_vec2){900, 500};
        bullet.speed = 4;
        assert_ok(world, ergo_world_reset(world, 1));
        assert_ok(world, ergo_spawn(world, &bullet));
        test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, 30);
        assert_near(fired.x, test_bullet(world, 0).x, 1e-3);
        assert_near(fired.y, test_bullet(world, 0).y, 1e-3);
    }
}

static void a_delayed_bullet_starts_its_script_and_its_lifetime_late(void **state) {
    (void)state;
    ergo_world *world = make_world();
    const char *text = "<fire ergo:delay='5' ergo:lifetime='3'><bullet><action>"
                       "<fire><bullet/></fire></action></bullet></fire>";
    assert_int_equal(play(world, text, 6)->bullets, 1);
    assert_int_equal(test_step(world, NULL, 1)->fired, 1);
    assert_int_equal(test_step(world, NULL, 1)->bullets, 2);
    assert_int_equal(test_step(world, NULL, 1)->bullets, 1);
}

// As libbulletml does.
static void an_action_ends_a_tick_late_unless_a_wait_is_its_very_last_element(void **state) {
    (void)state;
    ergo_world *world = make_world();
    for (int trailing = 0; trailing < 2; trailing++) {
        char text[256];
        snprintf(text, sizeof text,
                 "<fire><bullet><action><wait>1</wait>%s</action><action><fire><bullet/></fire>"
                 "</action></bullet></fire>",
                 trailing ? "<action/>" : "");
        assert_int_equal(play(world, text, 3 + trailing)->fired, 1);
    }
}

static void a_laser_in_a_pattern_warns_and_then_hits(void **state) {
    (void)state;
    ergo_world *world = make_world();
    play(world,
         "<fire ergo:laser='straight' ergo:laser-warning='4'><speed>0</speed><bullet/></fire>", 1);
    ergo_step_desc step = {.players = &(ergo_player){.position = {900, 900}, .radius = 1},
                           .player_count = 1};
    for (int tick = 0; tick < 5; tick++)
        assert_int_equal(test_step(world, &step, 1)->hit_count, tick == 4);
}

static void the_loop_index_reaches_through_references_and_into_bullets(void **state) {
    (void)state;
    ergo_world *world = make_world();
    const ergo_events *events =
        play(world,
             "<repeat><times>3</times><action><actionRef label='shoot'/></action></repeat></action>"
             "<action label='shoot'><fire><speed>1 + $loop.index</speed><bullet><action>"
             "<fire><speed>10 + $loop.index</speed><bullet/></fire><repeat><times>1</times><action>"
             "<fire><speed>20 + $loop.index</speed><bullet/></fire></action></repeat>"
             "</action></bullet></fire>",
             2);
    const double speeds[] = {1, 2, 3, 10, 20, 11, 20, 12, 20};
    assert_int_equal(events->bullets, 9);
    for (int i = 0; i < 9; i++)
        assert_near(test_bullet(world, i).speed, speeds[i], 0);
}

static void random_numbers_are_even_and_differ_between_seeds(void **state) {
    (void)state;
    ergo_world *world = make_world();
    play(world,
         "<repeat><times>2000</times><action><fire><speed>$rand</speed><bullet/></fire></action>"
         "</repeat>",
         1);
    static ergo_bullet_state bullets[2000];
    int count = 0, tenths[10] = {0};
    assert_ok(world, ergo_world_read_bullets(world, bullets, 2000, &count));
    for (int i = 0; i < count; i++)
        tenths[(int)(bullets[i].speed * 9.9999f)]++;
    for (int i = 0; i < 10; i++)
        assert_in_range(tenths[i], 150, 250);

    assert_ok(world, ergo_world_reset(world, 2));
    ergo_emitter_desc desc = {.pattern =
                                  test_pattern(world, "<action label='top'><fire><speed>"
                                                      "$rand</speed><bullet/></fire></action>")};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    test_step(world, NULL, 1);
    assert_true(test_bullet(world, 0).speed != bullets[0].speed);
}

// Appends an expression and returns its value in doubles.
static double write_expression(test_random *random, char *text, int depth) {
    static const struct {
        const char *text;
        double value;
    } leaves[] = {{"$rank", 0.375}, {"$1", 2.5}, {"$2", -7}, {"$3", 1}, {"0", 0}, {"1.7", 1.7}};
    int form = depth ? random_below(random, 6) : 6;
    if (form == 6) {
        int leaf = random_below(random, 6);
        sprintf(text + strlen(text), "%s", leaves[leaf].text);
        return leaves[leaf].value;
    }
    sprintf(text + strlen(text), form == 5 ? "-(" : "(");
    double a = write_expression(random, text, random_below(random, depth));
    sprintf(text + strlen(text), "%c", "+-*/%+"[form]);
    double b = write_expression(random, text, depth - 1);
    sprintf(text + strlen(text), ")");
    const double results[] = {
        a + b, a - b, a * b, b != 0 ? a / b : 0, b != 0 ? a - trunc(a / b) * b : 0, -(a + b)};
    return results[form];
}

static void random_expressions_equal_their_values_in_doubles(void **state) {
    (void)state;
    ergo_world *world = make_world();
    test_random random = {11};
    for (int round = 0; round < 12; round++) {
        char text[8000] = "";
        double expected[25];
        for (int i = 0; i < 25; i++) {
            sprintf(text + strlen(text), "<fire><speed>");
            expected[i] = fmin(fmax(write_expression(&random, text, 5), -1000), 1000);
            sprintf(text + strlen(text), "</speed><bullet/></fire>");
        }
        play(world, text, 1);
        for (int i = 0; i < 25; i++)
            assert_near(test_bullet(world, i).speed, expected[i], 1e-6 + 1e-7 * fabs(expected[i]));
    }
}

static void sine_and_cosine_take_degrees_and_division_by_zero_is_counted(void **state) {
    (void)state;
    ergo_world *world = make_world();
    play(world,
         "<fire><speed>sin($1 * 100)</speed><bullet/></fire><fire><speed>cos(-$2)</speed><bullet/>"
         "</fire><fire><speed>sin(30) + 1 / 0 + 1 % ($3 - 1)</speed><bullet/></fire>",
         1);
    assert_near(test_bullet(world, 0).speed, sin(250 * PI / 180), 2e-6);
    assert_near(test_bullet(world, 1).speed, cos(7 * PI / 180), 2e-6);
    assert_near(test_bullet(world, 2).speed, 0.5, 2e-6);
    assert_int_equal(ergo_world_stats(world).divisions_by_zero, 2);
}

static void a_bullet_keeps_a_deep_stack_while_it_waits(void **state) {
    (void)state;
    char text[4096] = "<fire><bullet><action>";
    for (int depth = 0; depth < 20; depth++)
        sprintf(text + strlen(text), "<repeat><times>%d</times><action>", depth % 8 == 3 ? 2 : 1);
    sprintf(text + strlen(text), "<wait>1</wait><fire><bullet/></fire>");
    for (int depth = 0; depth < 20; depth++)
        sprintf(text + strlen(text), "</action></repeat>");
    sprintf(text + strlen(text), "</action></bullet></fire>");
    ergo_world *world = make_world();
    assert_int_equal(play(world, text, 20)->bullets, 1 + 2 * 2 * 2);
    assert_int_equal(ergo_world_stats(world).scripts, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(rings_fans_and_stacks_spread_as_documented),
        GL_TEST(looks_and_tags_come_from_the_bullet_before_the_fire),
        GL_TEST(plain_bullet_kinds_get_different_looks),
        GL_TEST(motion_attributes_match_the_same_bullet_spawned_from_c),
        GL_TEST(a_delayed_bullet_starts_its_script_and_its_lifetime_late),
        GL_TEST(an_action_ends_a_tick_late_unless_a_wait_is_its_very_last_element),
        GL_TEST(a_laser_in_a_pattern_warns_and_then_hits),
        GL_TEST(the_loop_index_reaches_through_references_and_into_bullets),
        GL_TEST(random_numbers_are_even_and_differ_between_seeds),
        GL_TEST(random_expressions_equal_their_values_in_doubles),
        GL_TEST(sine_and_cosine_take_degrees_and_division_by_zero_is_counted),
        GL_TEST(a_bullet_keeps_a_deep_stack_while_it_waits),
    };
    return RUN_GL_TESTS(tests);
}
