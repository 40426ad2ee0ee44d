// The rules that all enemies follow, and the seeker, the wanderer and the gunner.
#include "game/rules/empty_arena.h"

static void an_enemy_made_in_a_tick_joins_at_its_end(void **state) {
    (void)state;
    game *g = dry_start("classic-arena", (game_setup){0});
    assert_true(game_begin_tick(g, (controls){0}));
    uint32_t id = enemy_spawn(g, &(enemy){.radius = 16, .health = 20}, g->player.position)->id;
    assert_int_equal(g->enemy_count, 0);
    game_end_tick(g, &(ergo_events){0});
    assert_int_equal(g->enemies[g->enemy_count - 1].id, id);
    assert_int_equal(g->player.deaths, 0);
}

static void an_enemy_is_still_and_harmless_for_60_ticks(void **state) {
    (void)state;
    game *g = empty_arena();
    arena_spawn(g, ARENA_SEEKER, (vec){965, 540});
    dry_admit(g);
    g->enemies[0].fade_ticks = arena_spawn(g, ARENA_SEEKER, (vec){0, 0})->fade_ticks;
    dry_wait(g, 60);
    assert_int_equal(g->player.deaths, 0);
    assert_near(g->enemies[0].position.x, 965, 0);
    dry_wait(g, 1);
    assert_int_equal(g->player.deaths, 1);
    assert_int_equal(g->killer.cause, CAUSE_ENEMY);
    assert_int_equal(g->killer.enemy.kind, ARENA_SEEKER);
}

static void an_enemy_kills_within_its_20_and_the_players_10(void **state) {
    (void)state;
    for (int gap = 29; gap <= 30; gap++) {
        game *g = empty_arena();
        place(g, ARENA_SEEKER, 960 + (float)gap, 540)->movement.rate = 0;
        dry_wait(g, 1);
        assert_int_equal(g->player.deaths, gap == 29);
    }
}

static void a_seeker_accelerates_at_the_player_and_keeps_four_fifths(void **state) {
    (void)state;
    game *g = empty_arena();
    const enemy *e = place(g, ARENA_SEEKER, 960 - 400, 540 - 300);
    double speed = 0, travelled = 0;
    for (int tick = 0; tick < 40; tick++) {
        dry_wait(g, 1);
        travelled += speed + 0.9;
        speed = (speed + 0.9) * 0.8;
        assert_near(e->position.x, 560 + 0.8 * travelled, 0.01);
        assert_near(e->position.y, 240 + 0.6 * travelled, 0.01);
    }
}

static void a_wanderer_keeps_a_random_heading_and_spins(void **state) {
    (void)state;
    game *g = empty_arena();
    const enemy *e = place(g, ARENA_WANDERER, 400, 300);
    const enemy *other = place(g, ARENA_WANDERER, 1500, 300);
    double heading = (double)e->movement.heading_turns * TURN_RADIANS;
    assert_true(e->movement.heading_turns != other->movement.heading_turns);
    dry_wait(g, 20);
    double travelled = 0.4 / 0.2 * (20 - 0.8 * (1 - pow(0.8, 20)) / 0.2);
    assert_near(e->position.x, 400 + cos(heading) * travelled, 0.01);
    assert_near(e->position.y, 300 + sin(heading) * travelled, 0.01);
    assert_near((double)e->spin_turns * TURN_RADIANS, 20 * 0.05, 1e-4);
}

static void at_a_wall_a_wanderer_heads_within_45_degrees_of_the_centre(void **state) {
    (void)state;
    game *g = empty_arena();
    double least = 1, most = -1;
    for (int i = 0; i < 200; i++) {
        dry_isolate(g);
        enemy *e = place(g, ARENA_WANDERER, 20, 540);
        e->movement.heading_turns = 0.5f;
        dry_wait(g, 2);
        assert_near(e->movement.heading_turns, 0.5, 0);
        assert_near(e->position.x, 20, 0);
        dry_wait(g, 1);
        least = fmin(least, (double)turns_wrapped(e->movement.heading_turns));
        most = fmax(most, (double)turns_wrapped(e->movement.heading_turns));
    }
    assert_near(least * 360, -43, 2);
    assert_near(most * 360, 43, 2);
}

// Against the sum over all pairs, in a crowd that covers many cells and reaches the walls.
static void overlapping_enemies_push_apart(void **state) {
    (void)state;
    enum {
        COUNT = 300
    };
    game *g = empty_arena();
    make_invulnerable(g);
    vec at[COUNT];
    for (int i = 0; i < COUNT; i++) {
        at[i] = vec_scale(random_point(g, 100), 0.2f);
        at[i] = i % 2 ? at[i] : vec_sub(g->field_size, at[i]);
        place(g, ARENA_SEEKER, at[i].x, at[i].y)->movement.rate = 0;
    }
    dry_wait(g, 1);
    for (int i = 0; i < COUNT; i++) {
        double push_x = 0, push_y = 0;
        for (int j = 0; j < COUNT; j++) {
            double x = (double)(at[i].x - at[j].x), y = (double)(at[i].y - at[j].y);
            double factor = x * x + y * y < 40 * 40 ? 10 / (x * x + y * y + 1) : 0;
            push_x += x * factor;
            push_y += y * factor;
        }
        assert_near(g->enemies[i].velocity.x, 0.8 * push_x, 1e-4);
        assert_near(g->enemies[i].velocity.y, 0.8 * push_y, 1e-4);
    }
}

static void each_kind_has_its_hit_points_and_its_worth(void **state) {
    (void)state;
    const struct {
        arena_kind kind;
        int health, points;
    } kinds[] = {{ARENA_SEEKER, 1, 2}, {ARENA_WANDERER, 1, 1}, {ARENA_GUNNER, 20, 10}};
    for (int i = 0; i < LENGTH_OF(kinds); i++) {
        game *g = empty_arena();
        uint32_t id = place(g, kinds[i].kind, 200, 200)->id;
        int shots = 0;
        for (; enemy_find(g, id); shots++)
            dry_shoot(g, id, 1);
        assert_int_equal(shots, kinds[i].health);
        assert_int_equal(g->score.points, kinds[i].points);
        assert_int_equal(dry_count_effects(g, EFFECT_EXPLOSION), 1);
    }
}

static void a_gunner_descends_fires_while_it_hovers_and_leaves_without_score(void **state) {
    (void)state;
    game *g = empty_arena();
    const enemy *e = place(g, ARENA_GUNNER, 300, 40);
    for (int tick = 1; tick <= 600; tick++) {
        dry_wait(g, 1);
        int depth = 2 * (tick < 60 ? tick : 60) - 2 * (tick > 540 ? tick - 540 : 0);
        assert_near(e->position.y, 40 + depth, 0);
        const command *shot = dry_command(g, COMMAND_VOLLEY);
        assert_int_equal(shot != NULL, tick >= 61 && tick <= 540 && (tick - 61) % 24 == 0);
        if (shot)
            assert_true(shot->volley.count == 1 && shot->volley.bullet.aimed &&
                        shot->volley.bullet.speed == 2.5f &&
                        shot->volley.bullet.side == ERGO_HOSTILE);
    }
    dry_wait(g, 40);
    assert_int_equal(g->enemy_count, 0);
    assert_int_equal(g->score.points, 0);
}

static void a_gunners_hitbox_is_square(void **state) {
    (void)state;
    game *g = empty_arena();
    // Its corner is 8.5 from the player, and a circle of 20 would be 16.8 away.
    place(g, ARENA_GUNNER, 960 - 26, 540 - 26 - 2);
    dry_wait(g, 1);
    assert_near(g->out.targets[0].half_size.x, 20, 0);
    assert_near(g->out.targets[0].radius, 0, 0);
    assert_int_equal(g->player.deaths, 1);
}

static void any_movement_carries_any_gun_which_can_be_switched_off(void **state) {
    (void)state;
    for (movement_kind kind = MOVE_SEEK; kind <= MOVE_GLIDE; kind++) {
        if (kind == MOVE_TRAIL || kind == MOVE_GATHER) // alone and at rest, these stay still
            continue;
        game *g = empty_arena();
        enemy *e = place(g, ARENA_SEEKER, 200, 200);
        e->movement =
            (movement){kind, 0.1f, .acceleration = {1, 0}, .ticks = kind == MOVE_HOVER ? 99 : 0};
        enemy_arm(g, e, &(gun){GUN_PATTERN, ERGO_STYLE_STAR, ERGO_COLOUR_LIME, .pattern = 3});
        dry_wait(g, 1);
        const emitter_order *order = &dry_command(g, COMMAND_EMITTER_START)->emitter;
        assert_true(order->pattern == 3 && order->style == ERGO_STYLE_STAR &&
                    order->colour == ERGO_COLOUR_LIME);
        for (int off = 1; off >= 0; off--) {
            e->gun.off = off;
            dry_wait(g, 1);
            assert_int_equal(dry_command(g, COMMAND_EMITTER_PAUSE)->paused, off);
            assert_near(vec_distance(dry_command(g, COMMAND_EMITTER_MOVE)->position, e->position),
                        0, 0);
        }
        dry_shoot(g, e->id, 1);
        assert_non_null(dry_command(g, COMMAND_EMITTER_STOP));
    }
}

static void regions_destroy_score_reflect_and_slow_enemies(void **state) {
    (void)state;
    game *g = empty_arena();
    const ergo_effect effects[] = {ERGO_REFLECT, ERGO_SLOW, ERGO_DESTROY, ERGO_SCORE};
    ergo_entry entries[4];
    for (int i = 0; i < 4; i++) {
        enemy *e = place(g, ARENA_SEEKER, 100, 100 + 100 * (float)i);
        e->movement.rate = 0;
        e->velocity.x = 10;
        entries[i] = (ergo_entry){.effect = effects[i], .enemy_id = e->id, .normal = {-1, 0}};
    }
    const ergo_totals totals[4] = {[1].slowed = true};
    dry_tick(g, (controls){0},
             &(ergo_events){.enemies = totals, .entries = entries, .entry_count = 4});
    assert_int_equal(g->enemy_count, 2);
    assert_int_equal(g->score.points, 2);
    dry_wait(g, 1);
    assert_near(g->enemies[0].position.x, 110 - 8, 1e-4);
    assert_near(g->enemies[1].position.x, 110 + 4, 1e-4);
}

static void a_full_field_refuses_more_enemies(void **state) {
    (void)state;
    game *g = empty_arena();
    for (int i = 0; i < MAX_ENEMIES - 3; i++)
        assert_non_null(arena_spawn(g, ARENA_SEEKER, random_point(g, 0)));
    assert_non_null(arena_spawn(g, ARENA_SNAKE, (vec){50, 50}));
    assert_null(arena_spawn(g, ARENA_SNAKE, (vec){50, 50}));
    dry_admit(g);
    dry_wait(g, 1);
    assert_int_equal(g->player.deaths, 1);
    assert_int_equal(dry_count_effects(g, EFFECT_PLAYER_DEATH), 1);
    assert_int_equal(g->out.commands_dropped, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_made_in_a_tick_joins_at_its_end),
        cmocka_unit_test(an_enemy_is_still_and_harmless_for_60_ticks),
        cmocka_unit_test(an_enemy_kills_within_its_20_and_the_players_10),
        cmocka_unit_test(a_seeker_accelerates_at_the_player_and_keeps_four_fifths),
        cmocka_unit_test(a_wanderer_keeps_a_random_heading_and_spins),
        cmocka_unit_test(at_a_wall_a_wanderer_heads_within_45_degrees_of_the_centre),
        cmocka_unit_test(overlapping_enemies_push_apart),
        cmocka_unit_test(each_kind_has_its_hit_points_and_its_worth),
        cmocka_unit_test(a_gunner_descends_fires_while_it_hovers_and_leaves_without_score),
        cmocka_unit_test(a_gunners_hitbox_is_square),
        cmocka_unit_test(any_movement_carries_any_gun_which_can_be_switched_off),
        cmocka_unit_test(regions_destroy_score_reflect_and_slow_enemies),
        cmocka_unit_test(a_full_field_refuses_more_enemies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
