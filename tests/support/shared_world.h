// One world with no drawing for a whole test program, reset before each test.
#pragma once

#include "basics/count.h"
#include "support/world.h"

#include <math.h>

enum {
    WORLD_SEED = 7
};

#define TURN 6.283185307179586

// One step of a position, in pixels.
#define POSITION_STEP 0x1p-16

extern ergo_world *world;
extern ergo_world_desc world_desc; // set before the tests run

int world_group_setup(void **state);
int world_group_teardown(void **state);
int world_test_setup(void **state);

#define WORLD_TEST(function)                                                                       \
    cmocka_unit_test_setup_teardown(function, world_test_setup, gl_test_teardown)
#define RUN_WORLD_TESTS(tests)                                                                     \
    cmocka_run_group_tests(tests, world_group_setup, world_group_teardown)

// These take the fields of a descriptor.
#define SPAWN(...) spawn((ergo_bullet){__VA_ARGS__})
#define FIRE(...) fire((ergo_volley){__VA_ARGS__})
#define REGION(...) start_region((ergo_region_desc){__VA_ARGS__})
#define STYLE(...) create_style((ergo_style_desc){__VA_ARGS__})

void spawn(ergo_bullet bullet);
void fire(ergo_volley volley);
ergo_region start_region(ergo_region_desc desc);
ergo_style create_style(ergo_style_desc desc);
void reset(void);

// Each returns the events of its last tick. A new bullet appears in one tick and moves in the next.
const ergo_events *run(int ticks);
const ergo_events *run_with_players(const ergo_player *players, int count, int ticks);
const ergo_events *run_with_enemies(const ergo_enemy *enemies, int count, int ticks);

// All the live bullets, oldest first. They last until the next call. `count` may be NULL.
const ergo_bullet_state *live_bullets(int *count);

#define assert_at(bullet, expected_x, expected_y, tolerance)                                       \
    (assert_near((bullet).x, expected_x, tolerance), assert_near((bullet).y, expected_y, tolerance))
