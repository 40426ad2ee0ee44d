// What regions do to players and enemies.
#include "support/shared_world.h"

static const ergo_filter bodies = {.accept = ERGO_ACCEPT_PLAYERS | ERGO_ACCEPT_ENEMIES};

// A player and an enemy, both of radius 10, at one place.
static const ergo_events *stand_at(float x, float y) {
    const ergo_player player = {{x, y}, .radius = 10};
    const ergo_enemy enemy = {42, {x, y}, .radius = 10};
    return test_step(world, &(ergo_step_desc){&player, 1, &enemy, .enemy_count = 1}, 1);
}

static void an_entry_is_reported_once_with_its_normal(void **state) {
    (void)state;
    ergo_region wall = REGION(.position = {500, 500}, .half_size = {75, 75}, .filter = bodies,
                              .effect = ERGO_REFLECT);
    assert_int_equal(stand_at(415, 500)->entry_count, 0);
    const ergo_events *events = stand_at(900, 520);
    assert_int_equal(events->entry_count, 2);
    for (int i = 0; i < 2; i++) {
        ergo_entry entry = events->entries[i];
        assert_true(entry.region.id == wall.id && entry.effect == ERGO_REFLECT);
        assert_true(entry.target == 0 && entry.enemy_id == (i ? 42 : 0));
        assert_at(entry.normal, -1, 0, 1e-6);
    }
    assert_int_equal(stand_at(500, 500)->entry_count, 0);

    assert_ok(world, ergo_region_stop(world, wall));
    REGION(.position = {470, 460}, .radius = 60, .filter = bodies);
    events = stand_at(500, 500);
    assert_int_equal(events->entry_count, 2);
    assert_at(events->entries[0].normal, 0.6, 0.8, 1e-6);
}

static void filters_tell_players_from_enemies_and_bullets(void **state) {
    (void)state;
    REGION(.position = {500, 500}, .radius = 50);
    assert_int_equal(stand_at(500, 500)->entry_count, 0);
    for (int enemies = 0; enemies < 2; enemies++) {
        REGION(.position = {500, 500}, .radius = 50,
               .filter = {.accept = enemies ? ERGO_ACCEPT_ENEMIES : ERGO_ACCEPT_PLAYERS});
        const ergo_events *events = stand_at(500, 500);
        assert_int_equal(events->entry_count, 1);
        assert_int_equal(events->entries[0].enemy_id, enemies ? 42 : 0);
    }
}

static void slow_and_damage_last_120_ticks_from_the_entry(void **state) {
    (void)state;
    REGION(.position = {500, 500}, .radius = 50, .filter = bodies, .effect = ERGO_SLOW);
    REGION(.position = {500, 500}, .radius = 50, .filter = bodies, .effect = ERGO_DAMAGE);
    for (int tick = 0; tick < 260; tick++) {
        const ergo_events *events = stand_at(tick % 50 < 25 ? 500 : 900, 500);
        const ergo_totals both[] = {events->players[0], events->enemies[0]};
        for (int i = 0; i < 2; i++) {
            assert_int_equal(both[i].slowed, tick < 120);
            assert_int_equal(both[i].damage, tick > 0 && tick <= 120 && tick % 30 == 0);
        }
    }
}

static void an_enemy_is_known_by_its_id_wherever_it_is_listed(void **state) {
    (void)state;
    REGION(.position = {500, 500}, .radius = 50, .filter = bodies, .effect = ERGO_SLOW);
    const ergo_enemy inside = {7, {500, 500}, .radius = 5}, outside = {8, {90, 90}, .radius = 5};
    assert_int_equal(run_with_enemies((ergo_enemy[]){inside, outside}, 2, 1)->entry_count, 1);
    const ergo_events *events = run_with_enemies((ergo_enemy[]){outside, inside}, 2, 1);
    assert_int_equal(events->entry_count, 0);
    assert_true(!events->enemies[0].slowed && events->enemies[1].slowed);
}

static void every_region_can_meet_every_enemy_in_one_tick(void **state) {
    (void)state;
    static ergo_enemy enemies[ERGO_MAX_ENEMIES];
    for (int i = 0; i < ERGO_MAX_ENEMIES; i++)
        enemies[i] = (ergo_enemy){(uint32_t)i + 1, {500, 500}, .radius = 5};
    for (int i = 0; i < ERGO_MAX_REGIONS; i++)
        REGION(.position = {500, 500}, .radius = 50, .filter = bodies, .effect = ERGO_DAMAGE);
    assert_int_equal(run_with_enemies(enemies, ERGO_MAX_ENEMIES, 1)->entry_count,
                     ERGO_MAX_REGIONS * ERGO_MAX_ENEMIES);
    assert_int_equal(run_with_enemies(enemies, 1, 30)->enemies[0].damage, ERGO_MAX_REGIONS);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 1, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(an_entry_is_reported_once_with_its_normal),
        WORLD_TEST(filters_tell_players_from_enemies_and_bullets),
        WORLD_TEST(slow_and_damage_last_120_ticks_from_the_entry),
        WORLD_TEST(an_enemy_is_known_by_its_id_wherever_it_is_listed),
        WORLD_TEST(every_region_can_meet_every_enemy_in_one_tick),
    };
    return RUN_WORLD_TESTS(tests);
}
