// Bounces and reflections, under acceleration and under a script's running changes.
#include "support/shared_world.h"

#include <stdio.h>

static void start(const char *fire, const char *commands, ergo_vec2 position) {
    char text[1024];
    snprintf(text, sizeof text,
             "<action label='top'><fire "
             "ergo:bounces='30'>%s<bullet><action>%s</action></bullet></fire></action>",
             fire, commands);
    ergo_emitter_desc desc = {test_pattern(world, text), .position = position};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
}

// It goes right at 6 and turns a tenth of a degree a tick, from its second move.
static void follow_turning(double wall) {
    start("<direction type='absolute'>90</direction><speed>6</speed>",
          "<changeDirection><direction "
          "type='relative'>12</direction><term>120</term></changeDirection>",
          (ergo_vec2){1680, 160});
    run(1);
    double x = 1680, y = 160, angle = 0;
    bool by_region = wall < 1920, rebounded = false;
    for (int move = 0; move < 100; move++) {
        bool meets = !rebounded && x + 6 * cos(angle) > wall;
        angle = meets && by_region ? TURN / 2 - angle : angle;
        x = fmin(x + 6 * cos(angle), 1920);
        y += 6 * sin(angle);
        angle = meets && !by_region ? TURN / 2 - angle : angle;
        rebounded = rebounded || meets;
        run(1);
        assert_at(test_bullet(world, 0), x, y, 0.01);
        angle += TURN / 3600;
    }
    assert_true(rebounded);
}

static void a_running_turn_goes_on_from_the_new_direction(void **state) {
    (void)state;
    follow_turning(1920);
    reset();
    REGION(.position = {1860, 160}, .half_size = {50, 150}, .effect = ERGO_REFLECT);
    ergo_style_desc dot = {.size = 8, .half_size = {1, 1}};
    for (ergo_style style = ERGO_STYLE_ORB; style < ERGO_STYLE_FIRST_BOX; style++)
        assert_ok(world, ergo_style_set(world, style, &dot));
    follow_turning(1810 - 1);
}

// Each flight's highest point is within an eighth of the acceleration of the parabola's.
static void assert_keeps_its_height(double height, double gain, double floor_y) {
    double highest = 0, last = -1;
    for (int flights = 0, tick = 0; flights < 20; tick++) {
        assert_in_range(tick, 0, 2000);
        run(1);
        double now = fabs(test_bullet(world, 0).y - floor_y);
        highest = fmax(highest, now);
        if (now == 0 && last != 0) {
            assert_near(highest, height, gain / 4 + 0.02);
            highest = 0;
            flights++;
        }
        last = now;
    }
}

static void a_bounce_under_acceleration_loses_no_height(void **state) {
    (void)state;
    SPAWN(.position = {900, 1080 - 442}, .acceleration = {0, 3}, .bounces = 30);
    assert_keeps_its_height(442, 3, 1080);
    reset();
    SPAWN(.position = {100, 97}, .speed = 0.5f, .acceleration = {0, -0.7f}, .bounces = 30);
    assert_keeps_its_height(97, 0.7, 0);
    reset();
    start("<speed>0</speed>",
          "<accel><vertical type='sequence'>2</vertical><term>999</term></accel>",
          (ergo_vec2){900, 1080 - 130});
    assert_keeps_its_height(130, 2, 1080);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 16, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_running_turn_goes_on_from_the_new_direction),
        WORLD_TEST(a_bounce_under_acceleration_loses_no_height),
    };
    return RUN_WORLD_TESTS(tests);
}
