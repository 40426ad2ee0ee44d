// What black holes do to bullets.
#include "support/random.h"
#include "support/shared_world.h"

enum {
    PROBES = 2000
};

static const ergo_events *run_with_holes(const ergo_hole *holes, int count, int ticks) {
    return test_step(world, &(ergo_step_desc){.holes = holes, .hole_count = count}, ticks);
}

static void holes_push_shots_away_within_their_range(void **state) {
    (void)state;
    const ergo_hole hole = {.position = {900, 500}};
    SPAWN(.position = {600, 430}, .speed = 11, .side = ERGO_FRIENDLY);
    SPAWN(.position = {600, 430}, .speed = 11);
    SPAWN(.position = {900, 250}, .at_rest = true, .side = ERGO_FRIENDLY);
    SPAWN(.position = {900, 500}, .at_rest = true, .side = ERGO_FRIENDLY);
    run_with_holes(&hole, 1, 1 + 40);

    double x = 600, y = 430, speed_x = 11, speed_y = 0;
    for (int tick = 0; tick < 40; tick++) {
        double distance = hypot(x - 900, y - 500);
        speed_x += distance < 250 ? 0.3 * (x - 900) / distance : 0;
        speed_y += distance < 250 ? 0.3 * (y - 500) / distance : 0;
        x += speed_x;
        y += speed_y;
    }
    const ergo_bullet_state *bullets = live_bullets(NULL);
    assert_at(bullets[0], x, y, 0.002);
    assert_at(bullets[0].velocity, speed_x, speed_y, 0.0001);
    assert_at(bullets[1], 600 + 440, 430, 0);
    assert_at(bullets[2], 900, 250, 0);
    assert_at(bullets[3], 900, 500, 0);
}

// Some holes are on or beyond the field's edge, and each shot starts near the rim of a range.
static void shots_feel_every_hole_in_range_and_no_other(void **state) {
    (void)state;
    static ergo_bullet probes[PROBES];
    ergo_hole holes[ERGO_MAX_HOLES];
    test_random random = {5};
    for (int i = 0; i < ERGO_MAX_HOLES; i++) {
        holes[i] = (ergo_hole){.position.x = (float)random_between(&random, -200, 1200)};
        holes[i].position.y = (float)random_between(&random, 300, 1200);
    }
    for (int i = 0; i < PROBES; i++) {
        ergo_vec2 hole = holes[i % ERGO_MAX_HOLES].position;
        double angle = random_between(&random, 0, TURN);
        double distance = i % 3 ? 249.9 : 250.1;
        probes[i] = (ergo_bullet){.position = {hole.x + (float)(distance * cos(angle)),
                                               hole.y + (float)(distance * sin(angle))},
                                  .side = ERGO_FRIENDLY,
                                  .at_rest = true};
    }
    assert_ok(world, ergo_spawn_array(world, probes, PROBES));
    run_with_holes(holes, ERGO_MAX_HOLES, 2);
    int survivors = 0;
    const ergo_bullet_state *bullets = live_bullets(&survivors);
    assert_in_range(survivors, PROBES / 2, PROBES);
    for (int i = 0; i < survivors; i++) {
        ergo_vec2 start = probes[bullets[i].id - 1].position;
        double x = 0, y = 0;
        for (int hole = 0; hole < ERGO_MAX_HOLES; hole++) {
            double away_x = (double)start.x - (double)holes[hole].position.x;
            double away_y = (double)start.y - (double)holes[hole].position.y;
            double distance = hypot(away_x, away_y);
            x += distance < 250 ? 0.3 * away_x / distance : 0;
            y += distance < 250 ? 0.3 * away_y / distance : 0;
        }
        assert_at(bullets[i].velocity, x, y, 0.0001);
    }
}

// Bullets at rest all round the holes, whose first move is then the pull on them.
static void assert_pull(const ergo_hole *holes, int count, float gravity) {
    static ergo_bullet probes[PROBES];
    test_random random = {3};
    reset();
    for (int i = 0; i < PROBES; i++) {
        double angle = random_between(&random, 0, TURN);
        double distance = exp2(random_between(&random, 5, 11));
        probes[i] = (ergo_bullet){.position = {(float)(3000 + distance * cos(angle)),
                                               (float)(3000 + distance * sin(angle))},
                                  .style = ERGO_STYLE_BOX(14),
                                  .gravity = gravity,
                                  .at_rest = true};
    }
    assert_ok(world, ergo_spawn_array(world, probes, PROBES));
    assert_in_range(run_with_holes(holes, count, 2)->bullets, PROBES * 9 / 10, PROBES);
    int survivors = 0;
    const ergo_bullet_state *bullets = live_bullets(&survivors);
    for (int i = 0; i < survivors; i++) {
        ergo_vec2 start = probes[bullets[i].id - 1].position;
        double x = 0, y = 0, strongest = 0;
        for (int hole = 0; hole < count; hole++) {
            double pull = (holes[hole].pull > 0 ? (double)holes[hole].pull : 0.1) * (double)gravity;
            double to_x = (double)(holes[hole].position.x - start.x);
            double to_y = (double)(holes[hole].position.y - start.y);
            x += pull * 200 * to_x / (to_x * to_x + to_y * to_y + 100 * 100);
            y += pull * 200 * to_y / (to_x * to_x + to_y * to_y + 100 * 100);
            strongest = fmax(strongest, pull);
        }
        assert_at(bullets[i].velocity, x, y, 0.005 * strongest);
    }
}

static void the_pull_follows_its_formula_at_any_strength(void **state) {
    (void)state;
    const struct {
        float pull, gravity;
    } cases[] = {{0, 1}, {0.7f, 0.3f}, {16, 1}, {0.25f, ERGO_MAX_GRAVITY}, {0.0013f, 40}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_pull(&(ergo_hole){{3000, 3000}, .radius = 1, .pull = cases[i].pull}, 1,
                    cases[i].gravity);
}

static void the_pulls_of_sixteen_holes_add_up(void **state) {
    (void)state;
    ergo_hole holes[ERGO_MAX_HOLES];
    for (int i = 0; i < ERGO_MAX_HOLES; i++)
        holes[i] = (ergo_hole){{2000 + 130 * (float)i, 2700 + 200 * (float)(i % 4)},
                               .radius = 1,
                               .pull = 0.05f * (float)(i + 1)};
    assert_pull(holes, ERGO_MAX_HOLES, 2);
}

static void a_hole_swallows_only_hostile_bullets_with_gravity(void **state) {
    (void)state;
    const ergo_hole holes[] = {{.position = {5000, 5000}}, {.position = {500, 500}}};
    const ergo_player behind = {.position = {600, 500}, .radius = 3, .graze_radius = 30};
    const ergo_step_desc step = {
        .holes = holes, .hole_count = 2, .players = &behind, .player_count = 1};
    SPAWN(.position = {300, 500}, .speed = 400, .gravity = 0.01f);
    SPAWN(.position = {300, 500 - 20 - 4}, .speed = 400, .gravity = 0.01f);
    SPAWN(.position = {500, 300}, .velocity = {0, 400}, .tag = 1);
    SPAWN(.position = {500, 300}, .velocity = {0, 400}, .gravity = 1, .side = ERGO_FRIENDLY);
    SPAWN(.position = {500 + 20 + 5, 300}, .velocity = {0, 400}, .gravity = 0.01f);
    const ergo_events *events = test_step(world, &step, 2);
    assert_int_equal(events->swallowed[0], 0);
    assert_int_equal(events->swallowed[1], 2);
    assert_int_equal(events->hit_count, 0);
    assert_int_equal(events->players[0].grazes, 0);
    assert_int_equal(events->bullets, 3);
    assert_at(test_bullet(world, 0), 500, 700, 0);
}

static void a_bullet_at_the_right_speed_orbits(void **state) {
    (void)state;
    const ergo_hole hole = {.position = {3000, 3000}, .pull = 0.25f};
    // The pull at 100 px is the hole's own, and a circle needs speed^2 / radius.
    SPAWN(.position = {3100, 3000}, .velocity = {0.125f, 5}, .gravity = 1);
    for (int lap = 0; lap < 10; lap++) {
        run_with_holes(&hole, 1, 30);
        ergo_bullet_state bullet = test_bullet(world, 0);
        assert_near(hypot(bullet.x - 3000, bullet.y - 3000), 100, 0.5);
    }
}

int main(void) {
    world_desc = (ergo_world_desc){
        .field_size = {6000, 6000}, .bullet_capacity = PROBES, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(holes_push_shots_away_within_their_range),
        WORLD_TEST(shots_feel_every_hole_in_range_and_no_other),
        WORLD_TEST(the_pull_follows_its_formula_at_any_strength),
        WORLD_TEST(the_pulls_of_sixteen_holes_add_up),
        WORLD_TEST(a_hole_swallows_only_hostile_bullets_with_gravity),
        WORLD_TEST(a_bullet_at_the_right_speed_orbits),
    };
    return RUN_WORLD_TESTS(tests);
}
