#include "support/shared_world.h"

#include <stdlib.h>

ergo_world *world;
ergo_world_desc world_desc;

static ergo_bullet_state *states;

int world_group_setup(void **state) {
    if (gl_group_setup(state) != 0)
        return -1;
    world_desc.gl_loader = headless_gl_loader;
    world_desc.no_drawing = true;
    ergo_error error;
    world = ergo_world_create(&world_desc, &error);
    if (!world) {
        print_error("%s\n", error.message);
        return -1;
    }
    world_desc = ergo_world_info(world).desc;
    states = calloc((size_t)world_desc.bullet_capacity + 1, sizeof *states);
    return states ? 0 : -1;
}

int world_group_teardown(void **state) {
    free(states);
    ergo_world_destroy(world);
    return gl_group_teardown(state);
}

int world_test_setup(void **state) {
    (void)state;
    return ergo_world_reset(world, WORLD_SEED) == ERGO_OK ? 0 : -1;
}

void spawn(ergo_bullet bullet) {
    assert_ok(world, ergo_spawn(world, &bullet));
}

void fire(ergo_volley volley) {
    assert_ok(world, ergo_fire(world, &volley));
}

ergo_region start_region(ergo_region_desc desc) {
    ergo_region handle = {0};
    assert_ok(world, ergo_region_start(world, &desc, &handle));
    return handle;
}

ergo_style create_style(ergo_style_desc desc) {
    ergo_style style = 0;
    assert_ok(world, ergo_style_create(world, &desc, &style));
    return style;
}

void reset(void) {
    assert_ok(world, ergo_world_reset(world, WORLD_SEED));
}

const ergo_events *run(int ticks) {
    return test_step(world, NULL, ticks);
}

const ergo_events *run_with_players(const ergo_player *players, int count, int ticks) {
    return test_step(world, &(ergo_step_desc){.players = players, .player_count = count}, ticks);
}

const ergo_events *run_with_enemies(const ergo_enemy *enemies, int count, int ticks) {
    return test_step(world, &(ergo_step_desc){.enemies = enemies, .enemy_count = count}, ticks);
}

const ergo_bullet_state *live_bullets(int *count) {
    int found = 0;
    assert_ok(world,
              ergo_world_read_bullets(world, states, world_desc.bullet_capacity + 1, &found));
    if (count)
        *count = found;
    return states;
}
