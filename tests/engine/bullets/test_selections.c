// Selecting, changing and listing live bullets.
#include "support/random.h"
#include "support/shared_world.h"

#include <string.h>

enum {
    BULLETS = 600
};

#define CHANGE(selection, ...)                                                                     \
    assert_ok(world, ergo_change(world, selection, &(ergo_change_desc){__VA_ARGS__}))

static ergo_answer ask(ergo_selection selection, int list_capacity) {
    const ergo_query queries[] = {{.list_capacity = 3}, {selection, list_capacity}};
    return test_step(world, &(ergo_step_desc){.queries = queries, .query_count = 2}, 1)->answers[1];
}

static bool matches(const ergo_selection *s, const ergo_bullet *b, uint64_t id) {
    unsigned kind = b->pickup                  ? ERGO_ACCEPT_PICKUPS
                    : b->side == ERGO_FRIENDLY ? ERGO_ACCEPT_FRIENDLY
                                               : ERGO_ACCEPT_HOSTILE;
    double x = fabs((double)(b->position.x - s->position.x)),
           y = fabs((double)(b->position.y - s->position.y));
    bool inside = hypot(x, y) < (double)s->radius ||
                  (x < (double)s->half_size.x && y < (double)s->half_size.y);
    bool anywhere = s->radius == 0 && s->half_size.x == 0;
    return kind & (s->accept ? s->accept : ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_FRIENDLY) &&
           (!s->tag || b->tag == (s->tag == ERGO_NO_TAG ? 0 : s->tag)) &&
           (!s->style || b->style == s->style) &&
           (!s->ids.first || (id >= s->ids.first && id < s->ids.first + (uint64_t)s->ids.count)) &&
           (anywhere || inside != s->outside);
}

static ergo_selection random_selection(test_random *r) {
    static const unsigned kinds[] = {0, 0, ERGO_ACCEPT_HOSTILE, ERGO_ACCEPT_FRIENDLY,
                                     ERGO_ACCEPT_PICKUPS | ERGO_ACCEPT_HOSTILE};
    int shape = random_below(r, 3);
    float size = 20.5f + (float)random_below(r, 600);
    return (ergo_selection){
        .accept = kinds[random_below(r, COUNT_OF(kinds))],
        .tag = random_below(r, 2) * (random_below(r, 4) - 1),
        .style = random_below(r, 2) * random_below(r, 3),
        .ids = {random_below(r, 3) ? 0 : (uint64_t)random_below(r, BULLETS),
                random_below(r, BULLETS)},
        .position = {(float)random_below(r, 1920), (float)random_below(r, 1080)},
        .radius = shape == 1 ? size : 0,
        .half_size = {shape == 2 ? size : 0, shape == 2 ? size / 2 : 0},
        .outside = random_below(r, 4) == 0,
    };
}

static void random_selections_list_and_cancel_what_brute_force_says(void **state) {
    (void)state;
    test_random r = {14};
    static ergo_bullet bullets[BULLETS];
    for (int i = 0; i < BULLETS; i++)
        bullets[i] = (ergo_bullet){{(float)random_below(&r, 1920), (float)random_below(&r, 1080)},
                                   .at_rest = true,
                                   .delay_ticks = 9,
                                   .side = (ergo_side)random_below(&r, 2),
                                   .tag = random_below(&r, 3),
                                   .style = 1 + random_below(&r, 3)};
    int found = 0;
    for (int round = 0; round < 60; round++) {
        reset();
        for (int i = 0; i < BULLETS; i++)
            bullets[i].pickup = round % 2 && i % 5 == 0;
        assert_ok(world, ergo_spawn_array(world, bullets, BULLETS));
        ergo_selection selection = random_selection(&r);
        ergo_answer answer = ask(selection, 100);
        int count = 0;
        for (int i = 0; i < BULLETS; i++)
            if (matches(&selection, &bullets[i], (uint64_t)i + 1) && count++ < 100)
                assert_int_equal(answer.bullets[count - 1].id, i + 1);
        assert_int_equal(answer.count, count);
        assert_int_equal(answer.listed, count < 100 ? count : 100);
        CHANGE(&selection, .cancel = true);
        assert_int_equal(run(1)->bullets, BULLETS - count);
        found += count;
    }
    assert_true(found > 3 * BULLETS);
}

// Among them are the dead and the cancelled, which a change must not bring back.
static void a_change_in_an_area_reaches_just_what_brute_force_says(void **state) {
    (void)state;
    const ergo_change_desc changes[] = {{.turn_turns = 0.5f},
                                        {.switch_side = true},
                                        {.turn_turns = 0.5f, .switch_side = true, .style = 4}};
    test_random r = {41};
    static ergo_bullet bullets[BULLETS];
    for (int i = 0; i < BULLETS; i++)
        bullets[i] = (ergo_bullet){{(float)random_below(&r, 1920), (float)random_below(&r, 1080)},
                                   .speed = 1,
                                   .delay_ticks = 9,
                                   .side = (ergo_side)random_below(&r, 2),
                                   .tag = i % 4,
                                   .style = 1 + random_below(&r, 3)};
    int found = 0;
    for (int round = 0; round < 30; round++) {
        reset();
        assert_ok(world, ergo_spawn_array(world, bullets, BULLETS));
        CHANGE(&(ergo_selection){.tag = 1}, .cancel = true);
        run(1);
        CHANGE(&(ergo_selection){.tag = 2}, .cancel = true);
        ergo_selection selection = random_selection(&r);
        selection = (ergo_selection){.accept = selection.accept,
                                     .style = selection.style,
                                     .position = selection.position,
                                     .radius = 300.5f};
        const ergo_change_desc *change = &changes[round % COUNT_OF(changes)];
        assert_ok(world, ergo_change(world, &selection, change));
        run(10);
        int count;
        const ergo_bullet_state *live = live_bullets(&count);
        assert_int_equal(count, BULLETS / 2);
        for (int i = 0; i < count; i++) {
            const ergo_bullet *born = &bullets[live[i].id - 1];
            bool chosen = matches(&selection, born, live[i].id);
            assert_near(live[i].velocity.x, chosen && change->turn_turns > 0 ? -1 : 1, 1e-4);
            assert_int_equal(live[i].side != born->side, chosen && change->switch_side);
            found += chosen;
        }
    }
    assert_true(found > BULLETS / 2);
}

static void a_laser_is_in_an_area_that_its_beam_touches(void **state) {
    (void)state;
    SPAWN({100, 500}, .laser = {ERGO_LASER_STRAIGHT, .length = 800, .width = 10});
    assert_int_equal(ask((ergo_selection){.position = {700, 524}, .radius = 20}, 0).count, 1);
    assert_int_equal(ask((ergo_selection){.position = {700, 526}, .radius = 20}, 0).count, 0);
    assert_int_equal(
        ask((ergo_selection){.position = {700, 526}, .radius = 20, .outside = true}, 0).count, 1);
}

static const char SPLITTING[] =
    "<action label='top'><fire><speed>0</speed><bullet><action><wait>3</wait>"
    "<repeat><times>4</times><action><fire><speed>0</speed><bullet/></fire></action></repeat>"
    "</action></bullet></fire></action>";

static void an_emitter_that_has_ended_still_names_all_its_descendants(void **state) {
    (void)state;
    ergo_emitter_desc desc = {.pattern = test_pattern(world, SPLITTING), .position = {500, 500}};
    ergo_emitter first, second;
    assert_ok(world, ergo_emitter_start(world, &desc, &first));
    run(2);
    assert_ok(world, ergo_emitter_start(world, &desc, &second));
    SPAWN({500, 500}, .at_rest = true);
    assert_false(ergo_emitter_running(world, first));
    assert_int_equal(ask((ergo_selection){.emitter = first}, 0).count, 1);
    run(9);
    assert_int_equal(ask((ergo_selection){.emitter = first}, 0).count, 5);
    CHANGE(&(ergo_selection){.emitter = second}, .cancel = true);
    assert_int_equal(run(1)->bullets, 6);
    reset();
    assert_int_equal(ergo_change(world, &(ergo_selection){.emitter = first},
                                 &(ergo_change_desc){.cancel = true}),
                     ERGO_STALE_HANDLE);
}

static void an_emitter_gives_its_rules_to_all_its_descendants(void **state) {
    (void)state;
    const ergo_enemy enemy = {1, {500, 500}, .radius = 30};
    ergo_emitter_desc desc = {.pattern = test_pattern(world, SPLITTING),
                              .position = {500, 500},
                              .combat = {.hits = ERGO_TEAM_ENEMIES, .pierce = 1}};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    int hits = 0;
    for (int tick = 0; tick < 10; tick++)
        hits += run_with_enemies(&enemy, 1, 1)->hit_count;
    assert_int_equal(hits, 5);
    assert_int_equal(ergo_world_stats(world).bullets, 5);
}

static void a_course_is_scaled_aimed_and_turned_as_a_whole(void **state) {
    (void)state;
    SPAWN({500, 500}, .speed = 3, .velocity = {0, 4});
    run(1);
    CHANGE(NULL, .speed_factor = 2, .aim = true, .aim_at = {100, 500}, .turn_turns = 0.25f);
    run(10);
    assert_at(test_bullet(world, 0), 500, 400, 0.01);
}

static void a_change_holds_for_a_bullet_that_has_yet_to_take_its_aim(void **state) {
    (void)state;
    const ergo_player below = {.position = {500, 900}, .radius = 3};
    const ergo_enemy enemies[] = {{1, {1500, 500}, .radius = 5}, {2, {200, 500}, .radius = 5}};
    const ergo_step_desc step = {&below, 1, enemies, 2, .sensor_count = 0};
    // Each starts 64 px out from (500, 500), and makes one move.
    const struct {
        ergo_change_desc change;
        double x, y;
    } cases[] = {
        {{.freeze = true}, 500, 564},
        {{.time_scale = 0.25f}, 500, 566},
        {{.switch_side = true}, 428, 500},
        {{.to_pickups = true}, 500, 564 + 8 - (8 - 2) / 32.0},
        {{.aim = true, .aim_at = {564, 0}}, 564, 492},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        reset();
        FIRE({{500, 500}, .speed = 8, .aimed = true}, .count = 1, .radius = 64);
        assert_ok(world, ergo_change(world, NULL, &cases[i].change));
        test_step(world, &step, 2);
        assert_at(test_bullet(world, 0), cases[i].x, cases[i].y, 1e-3);
    }
}

static void side_tag_look_and_damage_change(void **state) {
    (void)state;
    const ergo_enemy enemy = {1, {520, 500}, .radius = 5};
    SPAWN({500, 500}, .speed = 20, .tag = 4);
    CHANGE(NULL, .switch_side = true, .tag = 9, .damage = 7, .style = ERGO_STYLE_STAR,
           .colour = ERGO_COLOUR_LIME);
    const ergo_events *events = run_with_enemies(&enemy, 1, 2);
    assert_int_equal(events->enemies[0].damage, 7);
    assert_int_equal(events->hits[0].tag, 9);
    assert_int_equal(events->hits[0].style, ERGO_STYLE_STAR);
    assert_int_equal(events->hits[0].colour, ERGO_COLOUR_LIME);
}

static const char SWERVING[] =
    "<action label='top'><fire ergo:lifetime='40'><direction "
    "type='absolute'>90</direction><speed>4</speed><bullet><action>"
    "<changeDirection><direction "
    "type='absolute'>180</direction><term>20</term></changeDirection><wait>25</wait>"
    "<fire><speed>0</speed><bullet/></fire></action></bullet></fire></action>";

// Fires a curving bullet and a scripted one, and lets both appear.
static void start_two(void) {
    reset();
    SPAWN({300, 300}, .speed = 2, .angle_rate_turns = 0.01f, .acceleration = {0.1f, 0},
          .lifetime_ticks = 40);
    ergo_emitter_desc desc = {.pattern = test_pattern(world, SWERVING), .position = {500, 500}};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    run(6);
}

static void slow_motion_and_a_freeze_keep_paths_scripts_and_lives_as_they_were(void **state) {
    (void)state;
    ergo_bullet_state usual[3];
    start_two();
    run(30);
    memcpy(usual, live_bullets(NULL), sizeof usual);
    const ergo_selection first_two = {.ids = {1, 2}};
    for (int frozen = 0; frozen < 2; frozen++) {
        start_two();
        CHANGE(&first_two, .freeze = frozen, .time_scale = frozen ? 0 : 0.25f, .for_ticks = 100);
        run(frozen ? 130 : 105);
        for (int i = 0; i < 3; i++)
            assert_at(test_bullet(world, i), usual[i].x, usual[i].y, 0.01);
        assert_int_equal(run(4)->bullets, 3);
        assert_int_equal(run(1)->bullets, 1);
    }
}

static void a_frozen_bullet_hits_and_a_pace_follows_its_bullet_through_a_compaction(void **state) {
    (void)state;
    FIRE(.bullet = {{900, 900}, .lifetime_ticks = 2}, .count = 3000);
    SPAWN({500, 500}, .speed = 5);
    ergo_selection last = {.ids = ergo_spawned(world)};
    CHANGE(&last, .freeze = true);
    run(5);
    SPAWN({100, 100}, .speed = 5);
    run(3);
    assert_at(test_bullet(world, 0), 500, 500, 0);
    assert_at(test_bullet(world, 1), 110, 100, 0);
    CHANGE(&last, .time_scale = 1);
    run(2);
    assert_at(test_bullet(world, 0), 510, 500, 0);
    CHANGE(&last, .freeze = true);
    assert_int_equal(run_with_players(&(ergo_player){{510, 500}, .radius = 2}, 1, 1)->hit_count, 1);
}

static void bullets_turn_into_pickups_and_lasers_go(void **state) {
    (void)state;
    start_two();
    SPAWN({100, 100}, .laser.kind = ERGO_LASER_STRAIGHT);
    CHANGE(NULL, .to_pickups = true, .damage = 10);
    const ergo_player player = {{900, 900}, .radius = 3, .magnet_radius = 2000};
    int value = 0, hits = 0;
    for (int tick = 0; tick < 90; tick++) {
        const ergo_events *events = run_with_players(&player, 1, 1);
        value += events->players[0].pickup_value;
        hits += events->hit_count;
    }
    assert_int_equal(value, 20);
    assert_int_equal(hits + ergo_world_stats(world).bullets + ergo_world_stats(world).scripts, 0);
}

static void a_bad_change_or_query_changes_nothing(void **state) {
    (void)state;
    SPAWN(.position = {500, 500});
    const ergo_change_desc bad[] = {{.cancel = true, .time_scale = 2},
                                    {.freeze = true, .time_scale = 0.5f},
                                    {.speed_factor = NAN},
                                    {.style = 127}};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(ergo_change(world, NULL, &bad[i]), ERGO_BAD_ARGUMENT);
    const ergo_query too_long[] = {{.list_capacity = 4000}, {.list_capacity = 100}};
    assert_null(ergo_world_step(world, &(ergo_step_desc){.queries = too_long, .query_count = 2}));
    run(2);
    assert_at(test_bullet(world, 0), 503, 500, 0);
}

static void a_piercing_bullet_hits_once_as_a_new_style_covers_a_target(void **state) {
    (void)state;
    ergo_player player = {.position = {500, 500}, .radius = 3};
    ergo_step_desc step = {.players = &player, .player_count = 1};
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){.position = {515, 500},
                                                      .style = ERGO_STYLE_ORB,
                                                      .piercing = true}));
    assert_int_equal(test_step(world, &step, 3)->hit_count, 0);
    for (int turn = 0; turn < 3; turn++) {
        CHANGE(NULL, .style = ERGO_STYLE_BUBBLE);
        CHANGE(NULL, .style = ERGO_STYLE_RICE);
        CHANGE(NULL, .style = ERGO_STYLE_BUBBLE);
        assert_int_equal(test_step(world, &step, 1)->hit_count, turn == 0);
    }
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 4000};
    const struct CMUnitTest tests[] = {
        GL_TEST(a_piercing_bullet_hits_once_as_a_new_style_covers_a_target),
        WORLD_TEST(random_selections_list_and_cancel_what_brute_force_says),
        WORLD_TEST(a_change_in_an_area_reaches_just_what_brute_force_says),
        WORLD_TEST(a_laser_is_in_an_area_that_its_beam_touches),
        WORLD_TEST(an_emitter_that_has_ended_still_names_all_its_descendants),
        WORLD_TEST(an_emitter_gives_its_rules_to_all_its_descendants),
        WORLD_TEST(a_course_is_scaled_aimed_and_turned_as_a_whole),
        WORLD_TEST(a_change_holds_for_a_bullet_that_has_yet_to_take_its_aim),
        WORLD_TEST(side_tag_look_and_damage_change),
        WORLD_TEST(slow_motion_and_a_freeze_keep_paths_scripts_and_lives_as_they_were),
        WORLD_TEST(a_frozen_bullet_hits_and_a_pace_follows_its_bullet_through_a_compaction),
        WORLD_TEST(bullets_turn_into_pickups_and_lasers_go),
        WORLD_TEST(a_bad_change_or_query_changes_nothing),
    };
    return RUN_WORLD_TESTS(tests);
}
