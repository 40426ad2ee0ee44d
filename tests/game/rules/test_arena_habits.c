// The habits of the enemies that are Arena's own.
#include "game/rules/empty_arena.h"

static void a_dodger_leaves_the_line_of_fire_only_while_the_player_fires(void **state) {
    (void)state;
    for (unsigned buttons = 0; buttons <= BUTTON_FIRE; buttons += BUTTON_FIRE) {
        game *g = empty_arena();
        const enemy *e = place(g, ARENA_DODGER, 1360, 541);
        hold(g, (vec){0, 0}, 0, buttons, 20);
        // Further than that, neither of the two shots touches it.
        assert_int_equal(e->position.y - 540 > 8 + 8 + 20, buttons != 0);
        assert_true(e->position.x < 1340);
    }
}

static void a_splitter_that_is_shot_leaves_three_splinters(void **state) {
    (void)state;
    game *g = empty_arena();
    dry_shoot(g, place(g, ARENA_SPLITTER, 990, 570)->id, 9);
    assert_int_equal(count_kind(g, ARENA_SPLINTER), 3);
    dry_wait(g, 10);
    assert_int_equal(g->player.deaths, 0);
}

static void a_snake_drags_an_armoured_tail_that_dies_with_its_head(void **state) {
    (void)state;
    game *g = empty_arena();
    const enemy *head = place(g, ARENA_SNAKE, 100, 100);
    int length = g->enemy_count;
    dry_wait(g, 100);
    for (int i = 1; i < length; i++)
        assert_near(vec_distance(g->enemies[i].position, g->enemies[i - 1].position), 19, 1);
    dry_shoot(g, g->enemies[3].id, 100);
    assert_int_equal(g->enemy_count, length);
    dry_shoot(g, head->id, 100);
    g->player.position = g->enemies[length - 2].position;
    dry_wait(g, 60);
    assert_int_equal(g->enemy_count, 0);
    assert_int_equal(g->player.deaths, 0);
}

static void a_dart_charges_along_the_line_that_it_showed(void **state) {
    (void)state;
    game *g = empty_arena();
    const enemy *e = place(g, ARENA_DART, 200, 540);
    while (e->phase != CHARGE_LOCKED)
        dry_wait(g, 1);
    float x = e->position.x;
    hold(g, (vec){0, 1}, 0, 0, 30);
    assert_near(e->position.x, x, 6);
    while (e->phase != CHARGE_AIMING)
        dry_wait(g, 1);
    assert_near(e->position.y, 540, 0.01);
    assert_near(e->position.x - x, CHARGE_REACH_A_RATE * 2.8, 60);
}

static void sowers_drop_slowing_regions_but_leave_one_for_a_bomb(void **state) {
    (void)state;
    game *g = empty_arena();
    make_invulnerable(g);
    for (int i = 0; i < 50; i++)
        place(g, ARENA_SOWER, 30 * (float)i, 100);
    while (!dry_command(g, COMMAND_REGION_START) || g->tick == 0)
        dry_wait(g, 1);
    const ergo_region_desc *mire = &dry_command(g, COMMAND_REGION_START)->region;
    assert_true(mire->effect == ERGO_SLOW && mire->filter.accept & ERGO_ACCEPT_PLAYERS);
    hold(g, (vec){0, 0}, 0, BUTTON_BOMB, 1);
    assert_int_equal(dry_command(g, COMMAND_REGION_START)->region.effect, ERGO_DESTROY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dodger_leaves_the_line_of_fire_only_while_the_player_fires),
        cmocka_unit_test(a_splitter_that_is_shot_leaves_three_splinters),
        cmocka_unit_test(a_snake_drags_an_armoured_tail_that_dies_with_its_head),
        cmocka_unit_test(a_dart_charges_along_the_line_that_it_showed),
        cmocka_unit_test(sowers_drop_slowing_regions_but_leave_one_for_a_bomb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
