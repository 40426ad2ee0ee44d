// The shapes of hits, worked by hand, and fast bullets against moving players.
#include "support/shared_world.h"

static const float nudge = 1 / 256.0f;

// Whether a bullet at rest, this far from a player at (500, 500), hits it.
static bool hits_from(ergo_bullet bullet, float x, float y, ergo_player player) {
    reset();
    bullet.position = (ergo_vec2){500 + x, 500 + y};
    bullet.at_rest = true;
    player.position = (ergo_vec2){500, 500};
    spawn(bullet);
    return run_with_players(&player, 1, 2)->hit_count == 1;
}

// The bullet only touches from (x, y), and hits from a little nearer.
static void assert_edge(ergo_bullet bullet, float x, float y, ergo_player player) {
    float share = 1 - nudge / hypotf(x, y);
    assert_false(hits_from(bullet, x, y, player));
    assert_true(hits_from(bullet, x * share, y * share, player));
}

static void the_sixteen_boxes_have_their_sizes(void **state) {
    (void)state;
    const ergo_vec2 sizes[] = {{10, 10}, {4, 4}, {2, 10},      {5, 5}, {4, 4}, {4, 4},
                               {4, 4},   {4, 4}, {4, 4},       {4, 4}, {1, 1}, {4, 4},
                               {3, 3},   {3, 3}, {0.5f, 0.5f}, {4, 4}};
    const ergo_player player = {.half_size = {2, 3}};
    for (int type = 0; type < 16; type++) {
        // A box does not turn with its bullet.
        ergo_bullet bullet = {.style = ERGO_STYLE_BOX(type), .angle_turns = 0.1f};
        float x = sizes[type].x + 2, y = sizes[type].y + 3;
        assert_false(hits_from(bullet, x, 0, player));
        assert_false(hits_from(bullet, 0, -y, player));
        assert_true(hits_from(bullet, nudge - x, y - nudge, player));
    }
}

static void circles_and_corners_that_only_touch_do_not_hit(void **state) {
    (void)state;
    ergo_bullet circle = {.style = STYLE(.radius = 7)};
    assert_edge(circle, 10, 0, (ergo_player){.radius = 3});
    assert_edge(circle, -6, 8, (ergo_player){.radius = 3});
    assert_edge(circle, 0, 7, (ergo_player){0});
    assert_edge(circle, 12, 1, (ergo_player){.half_size = {5, 2}});
    assert_edge((ergo_bullet){.style = ERGO_STYLE_BOX(0)}, 13, 14, (ergo_player){.radius = 5});
}

static void a_path_that_slides_along_an_edge_does_not_hit(void **state) {
    (void)state;
    const ergo_player players[] = {{{500, 200}, .half_size = {6, 6}}, {{500, 700}, .radius = 6}};
    const ergo_style styles[] = {ERGO_STYLE_BOX(1), STYLE(.radius = 4)};
    for (int i = 0; i < 8; i++)
        SPAWN(.position = {400, players[i & 1].position.y + 10 - (i < 4 ? 0 : nudge)},
              .style = styles[i >> 1 & 1], .speed = 200, .tag = i >= 4);
    const ergo_events *events = run_with_players(players, 2, 2);
    assert_int_equal(events->hit_count, 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(events->hits[i].tag, 1);
}

static void a_capsule_lies_along_its_travel(void **state) {
    (void)state;
    const ergo_player player = {.radius = 3};
    ergo_bullet capsule = {.style = STYLE(.radius = 2, .half_length = 20)};
    assert_edge(capsule, 25, 0, player);
    assert_edge(capsule, -23, 4, player);
    assert_false(hits_from(capsule, 10, 5, player));
    assert_true(hits_from(capsule, 10, 5 - nudge, player));
    capsule.angle_turns = 0.125f;
    assert_true(hits_from(capsule, 17, 17, player));
    assert_false(hits_from(capsule, 4, -4, player));

    // Its travel counts, rather than its angle.
    reset();
    SPAWN(.position = {500, 470}, .velocity = {0, 10}, .style = capsule.style);
    const ergo_events *events = run_with_players(&(ergo_player){{500, 500}, .radius = 3}, 1, 2);
    assert_int_equal(events->hit_count, 1);
    assert_near(events->hits[0].time, 0.5, 1e-4);
}

static void a_changed_style_applies_to_live_bullets(void **state) {
    (void)state;
    const ergo_player player = {{500, 500}, .radius = 3};
    ergo_style style = STYLE(.radius = 2);
    SPAWN(.position = {800, 500}, .at_rest = true, .style = style);
    assert_int_equal(run_with_players(&player, 1, 2)->hit_count, 0);
    assert_ok(world, ergo_style_set(world, style, &(ergo_style_desc){.radius = 298}));
    assert_int_equal(run_with_players(&player, 1, 1)->hit_count, 1);
}

// At every speed, three bullets come nearest to the player at the middle of the tick: head on, just
// within reach and just beyond it.
static void cross_a_moving_player(ergo_vec2 stride) {
    const double reach = 4.5 + 3;
    const double gaps[] = {0, reach - 0.01, reach + 0.01};
    reset();
    for (int speed = 1; speed <= 500; speed++)
        for (int kind = 0; kind < 3; kind++) {
            double x = speed * cos(speed), y = speed * sin(speed);
            double relative_x = x - (double)stride.x, relative_y = y - (double)stride.y;
            double aside = gaps[kind] / hypot(relative_x, relative_y);
            SPAWN(.position = {(float)(900 - x / 2 - relative_y * aside),
                               (float)(500 - y / 2 + relative_x * aside)},
                  .velocity = {(float)x, (float)y}, .tag = kind);
        }
    ergo_player player = {{900 - stride.x / 2, 500 - stride.y / 2}, .radius = 3};
    run_with_players(&player, 1, 1);
    player.position = (ergo_vec2){900 + stride.x / 2, 500 + stride.y / 2};
    const ergo_events *events = run_with_players(&player, 1, 1);
    assert_int_equal(events->hit_count, 1000);
    for (int i = 0; i < 1000; i++)
        assert_int_equal(events->hits[i].tag, i % 2);
}

static void any_speed_hits_a_moving_player_and_a_near_miss_never_does(void **state) {
    (void)state;
    const ergo_vec2 strides[] = {{0, 0}, {8, 0}, {-5, 6}, {300, -200}};
    for (int i = 0; i < COUNT_OF(strides); i++)
        cross_a_moving_player(strides[i]);
}

static void targets_sweep_unless_they_teleport_or_are_new(void **state) {
    (void)state;
    SPAWN(.position = {500, 500}, .at_rest = true);
    SPAWN(.position = {500, 500}, .at_rest = true, .side = ERGO_FRIENDLY);
    const struct {
        float x;
        bool teleported, dead;
        uint32_t id;
        int hits;
    } ticks[] = {{400, .id = 1},
                 {600, .id = 1, .teleported = true},
                 {400, .id = 2, .dead = true},
                 {600, .id = 3},
                 {400, .id = 3, .hits = 2}};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        ergo_vec2 at = {ticks[i].x, 500};
        ergo_player player = {at, 3, .dead = ticks[i].dead, .teleported = ticks[i].teleported};
        ergo_enemy enemies[2] = {{99, {50, 50}, .radius = 3}, {99, {50, 50}, .radius = 3}};
        enemies[i % 2] = (ergo_enemy){ticks[i].id, at, 3, .teleported = ticks[i].teleported};
        ergo_step_desc step = {&player, 1, enemies, .enemy_count = 2};
        assert_int_equal(test_step(world, &step, 1)->hit_count, ticks[i].hits);
    }
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 1500, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(the_sixteen_boxes_have_their_sizes),
        WORLD_TEST(circles_and_corners_that_only_touch_do_not_hit),
        WORLD_TEST(a_path_that_slides_along_an_edge_does_not_hit),
        WORLD_TEST(a_capsule_lies_along_its_travel),
        WORLD_TEST(a_changed_style_applies_to_live_bullets),
        WORLD_TEST(any_speed_hits_a_moving_player_and_a_near_miss_never_does),
        WORLD_TEST(targets_sweep_unless_they_teleport_or_are_new),
    };
    return RUN_WORLD_TESTS(tests);
}
