// ergo/bullets.h: spawning and cancelling.
#include "world/private.h"

#include <limits.h>

void world_check_look(checker *check, const ergo_world *world, ergo_style style,
                      ergo_colour colour) {
    check_that(check, style >= 0 && style < world->simulation.style_count, "the style is unknown");
    CHECK_RANGE(check, colour, 0, ERGO_MAX_COLOURS);
}

static void check_bullet(checker *check, const ergo_world *world, const ergo_bullet *b) {
    model_check(check, b);
    world_check_look(check, world, b->style, b->colour);
}

ergo_code ergo_spawn(ergo_world *world, const ergo_bullet *bullet) {
    return ergo_spawn_array(world, bullet, 1);
}

ergo_code ergo_spawn_array(ergo_world *world, const ergo_bullet *bullets, int count) {
    checker check = world_checker(world, "bullet", count ? (const void *)bullets : world);
    CHECK_RANGE(&check, count, 0, INT_MAX);
    for (int i = 0; i < count && check.code == ERGO_OK; i++) {
        check.index = count > 1 ? i : -1;
        check_bullet(&check, world, &bullets[i]);
    }
    TRY(check.code);
    spawn_start_call(&world->simulation);
    for (int i = 0; i < count; i++)
        TRY(spawn_volley(&world->simulation, &(ergo_volley){.bullet = bullets[i], .count = 1},
                         &world->error));
    return ERGO_OK;
}

ergo_code ergo_fire(ergo_world *world, const ergo_volley *volley) {
    checker check = world_checker(world, "volley", volley);
    TRY(check.code);
    check_bullet(&check, world, &volley->bullet);
    CHECK_RANGE(&check, volley->shape, ERGO_RING, ERGO_SPIRAL);
    CHECK_RANGE(&check, volley->count, 0, INT_MAX);
    CHECK_WITHIN(&check, volley->spread_turns, CHECK_MAX_TURNS);
    CHECK_RANGE(&check, volley->radius, 0, ERGO_MAX_SIZE);
    CHECK_VECTOR(&check, volley->scatter, 0, ERGO_MAX_FIELD);
    CHECK_RANGE(&check, volley->scatter_turns, 0, CHECK_MAX_TURNS);
    CHECK_RANGE(&check, volley->scatter_speed, 0, ERGO_MAX_SPEED);
    CHECK_WITHIN(&check, volley->speed_step, ERGO_MAX_SPEED);
    CHECK_RANGE(&check, volley->delay_step_ticks, 0, ERGO_MAX_TICKS);
    TRY(check.code);
    spawn_check_steps(&check, volley);
    TRY(check.code);
    spawn_start_call(&world->simulation);
    return spawn_volley(&world->simulation, volley, &world->error);
}

ergo_ids ergo_spawned(const ergo_world *world) {
    return world->simulation.spawned;
}
