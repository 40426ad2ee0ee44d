// A bullet that stops keeps facing the way it went. Its capsule shows which way that is.
#include "support/shared_world.h"

#include <stdio.h>

static ergo_style rod; // reaches 50 px either way

// Two probes 40 px out: one along the angle, and one four degrees off.
static void assert_points(int index, double turns) {
    ergo_bullet_state bullet = test_bullet(world, index);
    ergo_sensor probes[2];
    ergo_player players[2];
    for (int i = 0; i < 2; i++) {
        double angle = TURN * (turns + i / 90.0);
        ergo_vec2 at = {(float)(bullet.x + 40 * cos(angle)), (float)(bullet.y + 40 * sin(angle))};
        probes[i] = (ergo_sensor){at, .radius = 0.5f};
        players[i] = (ergo_player){at, .radius = 0.5f, .teleported = true};
    }
    ergo_snapshot *before = ergo_snapshot_create(world);
    const ergo_events *events =
        test_step(world, &(ergo_step_desc){.sensors = probes, .sensor_count = 2}, 1);
    assert_true(events->sensed[0] == 1 && events->sensed[1] == 0);
    assert_int_equal(run_with_players(&players[1], 1, 1)->hit_count, 0);
    assert_int_equal(run_with_players(&players[0], 1, 1)->hit_count, 1);
    assert_ok(world, ergo_snapshot_restore(world, before));
    ergo_snapshot_destroy(before);
}

static void start(const char *fire, const char *commands) {
    char text[1024];
    snprintf(text, sizeof text,
             "<action label='top'><fire %s<bullet><action>%s</action></bullet></fire></action>",
             fire, commands);
    ergo_emitter_desc desc = {test_pattern(world, text), .position = {900, 500}, .style = rod};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
}

static void drag_never_changes_the_way_it_faces(void **state) {
    (void)state;
    rod = STYLE(.size = 100, .radius = 0.5f, .half_length = 50);
    const ergo_vec2 velocity = {(float)(3 * cos(TURN * 0.08)), (float)(3 * sin(TURN * 0.08))};
    SPAWN(.position = {200, 200}, .velocity = velocity, .drag = 0.2f, .style = rod);
    SPAWN(.position = {400, 200}, .velocity = velocity, .drag = 1, .style = rod);
    SPAWN(.position = {600, 200}, .angle_turns = 0.08f, .drag = 0.1f, .style = rod);
    run(160);
    for (int i = 0; i < 3; i++)
        assert_points(i, 0.08);
}

static void nor_does_an_accel_that_ends_at_rest_or_a_compaction(void **state) {
    (void)state;
    FIRE(.bullet = {.position = {100, 100}, .at_rest = true, .lifetime_ticks = 25}, .count = 40);
    start("><direction type='absolute'>0</direction><speed>0</speed>",
          "<accel><horizontal>1.7320508</horizontal><vertical>1</vertical><term>1</term></"
          "accel><wait>9</wait>"
          "<accel><horizontal>0</horizontal><vertical>0</vertical><term>10</term></accel>");
    run(30);
    assert_points(0, 30 / 360.0);

    // No later bullet inherits it, in any slot that it has had.
    assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
    run(2);
    FIRE(.bullet = {.position = {900, 500}, .angle_turns = 0.25f, .at_rest = true, .style = rod},
         .shape = ERGO_FAN, .count = 60);
    ergo_sensor below = {{900, 540}, .radius = 1};
    assert_int_equal(
        test_step(world, &(ergo_step_desc){.sensors = &below, .sensor_count = 1}, 2)->sensed[0],
        60);
}

static void one_that_went_along_its_angle_still_turns_with_it_at_rest(void **state) {
    (void)state;
    const char *const turn =
        "<wait>20</wait><changeDirection><direction type='absolute'>150</direction>"
        "<term>3</term></changeDirection>";
    char stop_and_turn[512];
    snprintf(stop_and_turn, sizeof stop_and_turn,
             "<changeSpeed><speed>0</speed><term>5</term></changeSpeed>%s", turn);
    start("><speed>2</speed>", stop_and_turn);
    run(30);
    assert_points(0, 60 / 360.0);
    reset();
    start("ergo:speed-rate='-0.3' ergo:max-speed='9'><speed>2</speed>", turn);
    run(30);
    assert_points(0, 60 / 360.0);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 64, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(drag_never_changes_the_way_it_faces),
        WORLD_TEST(nor_does_an_accel_that_ends_at_rest_or_a_compaction),
        WORLD_TEST(one_that_went_along_its_angle_still_turns_with_it_at_rest),
    };
    return RUN_WORLD_TESTS(tests);
}
