// Short ways to look at a world's particles in a test.
#pragma once

#include "support/world.h"

#include <math.h>
#include <string.h>

enum {
    TEST_PARTICLES = 32768
};

// By slot, which is oldest first until some die. They last until the next read.
typedef struct {
    const ergo_particle_state *items;
    int count;
} particle_list;

static inline particle_list particles_in(ergo_world *world) {
    static ergo_particle_state items[TEST_PARTICLES];
    particle_list list = {.items = items};
    assert_ok(world, ergo_world_read_particles(world, items, TEST_PARTICLES, &list.count));
    return list;
}

static inline int particle_total(ergo_world *world) {
    int count = -1;
    assert_ok(world, ergo_world_count_particles(world, &count));
    return count;
}

// A 1920 x 1080 field with no grid.
static inline ergo_world *particle_world(int capacity) {
    return test_world((ergo_world_desc){
        .bullet_capacity = 32768, .particle_capacity = capacity, .no_grid = true});
}

static inline void add_burst(ergo_world *world, ergo_burst_desc desc) {
    assert_ok(world, ergo_burst(world, &desc));
}

static inline ergo_fx test_fx(ergo_world *world, const char *text) {
    ergo_fx fx;
    assert_ok(world, ergo_fx_load_memory(world, "test.spell", text, strlen(text), &fx));
    return fx;
}

// In a pool that is emptied first. `desc.fx` is filled in.
static inline ergo_fx_instance start_fx(ergo_world *world, const char *text, ergo_fx_desc desc) {
    static const ergo_vec2 middle = {960, 540};
    ergo_fx_instance instance;
    desc.fx = test_fx(world, text);
    desc.position = desc.position.x == 0 ? middle : desc.position;
    assert_ok(world, ergo_clear_effects(world));
    assert_ok(world, ergo_fx_start(world, &desc, &instance));
    return instance;
}

// Plays it in the middle of the field for so many ticks, and then stops it.
static inline particle_list play_fx(ergo_world *world, const char *text, int ticks) {
    ergo_fx_instance instance = start_fx(world, text, (ergo_fx_desc){0});
    test_step(world, NULL, ticks);
    if (ergo_fx_running(world, instance))
        assert_ok(world, ergo_fx_stop(world, instance));
    return particles_in(world);
}

static inline ergo_vec2 from_middle(ergo_vec2 position) {
    return (ergo_vec2){position.x - 960, position.y - 540};
}

static inline double length_of(ergo_vec2 vector) {
    return hypot((double)vector.x, (double)vector.y);
}

// From -0.5 to 0.5: how far `vector` points past the angle `turns`.
static inline double turns_past(ergo_vec2 vector, double turns) {
    return remainder(atan2((double)vector.y, (double)vector.x) / (2 * acos(-1)) - turns, 1);
}

// Where it was before its latest move.
static inline ergo_vec2 last_position(const ergo_particle_state *particle) {
    return (ergo_vec2){particle->position.x - particle->velocity.x,
                       particle->position.y - particle->velocity.y};
}
