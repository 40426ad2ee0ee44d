// The public calls for particles and the grid.
#include "world/private.h"

enum {
    MAX_PARTICLE_SIZE = 512,
    MAX_EXHAUST_DENSITY = 1000000
};

ergo_code ergo_burst(ergo_world *world, const ergo_burst_desc *desc) {
    checker check = world_checker(world, "burst", desc);
    TRY(check.code);
    CHECK_POSITION(&check, desc->position);
    CHECK_VECTOR(&check, desc->scatter, 0, ERGO_MAX_COORDINATE);
    CHECK_VECTOR(&check, desc->velocity, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    CHECK_RANGE(&check, desc->count, 0, ERGO_MAX_PARTICLES);
    CHECK_RANGE(&check, desc->min_speed, 0, ERGO_MAX_SPEED);
    if (desc->max_speed != 0)
        CHECK_RANGE(&check, desc->max_speed, (double)desc->min_speed, ERGO_MAX_SPEED);
    CHECK_RANGE(&check, desc->speeds, ERGO_SPEED_EVEN, ERGO_SPEED_EXPLOSIVE);
    CHECK_WITHIN(&check, desc->angle_turns, CHECK_MAX_TURNS);
    CHECK_RANGE(&check, desc->spread_turns, 0, 1);
    CHECK_RANGE(&check, desc->life_ticks, 0, ERGO_MAX_TICKS);
    CHECK_RANGE(&check, desc->size, 0, MAX_PARTICLE_SIZE);
    CHECK_COLOUR(&check, desc->colour);
    CHECK_COLOUR(&check, desc->second_colour);
    TRY(check.code);
    effects_burst(world->effects, desc);
    return gpu_check(world->gpu, &world->error);
}

ergo_code ergo_exhaust(ergo_world *world, ergo_vec2 position, ergo_vec2 velocity, float density) {
    checker check = world_checker(world, "exhaust", world);
    CHECK_POSITION(&check, position);
    CHECK_VECTOR(&check, velocity, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    CHECK_RANGE(&check, density, 0, MAX_EXHAUST_DENSITY);
    TRY(check.code);
    effects_exhaust(world->effects, position, velocity, density > 0 ? density : 1);
    return gpu_check(world->gpu, &world->error);
}

ergo_code ergo_infall(ergo_world *world, const ergo_hole *hole, float count) {
    checker check = world_checker(world, "infall", hole);
    TRY(check.code);
    CHECK_POSITION(&check, hole->position);
    CHECK_COLOUR(&check, hole->colour);
    CHECK_RANGE(&check, count, 0, ERGO_MAX_PARTICLES);
    TRY(check.code);
    effects_infall(world->effects, hole, count);
    return gpu_check(world->gpu, &world->error);
}

ergo_code ergo_ripple(ergo_world *world, ergo_vec2 position, float radius, float strength) {
    checker check = world_checker(world, "ripple", world);
    CHECK_POSITION(&check, position);
    CHECK_RANGE(&check, radius, 1, ERGO_MAX_SIZE);
    CHECK_WITHIN(&check, strength, ERGO_MAX_SPEED);
    TRY(check.code);
    if (world->grid)
        grid_ripple(world->grid, position, radius, strength);
    return ERGO_OK;
}

ergo_code ergo_clear_effects(ergo_world *world) {
    TRY(world_checker(world, "clearing effects", world).code);
    effects_clear(world->effects);
    if (world->particles)
        particles_clear(world->particles);
    if (world->grid)
        grid_clear(world->grid);
    return ERGO_OK;
}

ergo_code ergo_world_count_particles(ergo_world *world, int *count) {
    TRY(world_checker(world, "count particles", count).code);
    *count = world->particles ? particles_stats(world->particles).live : 0;
    return gpu_check(world->gpu, &world->error);
}

ergo_code ergo_world_particle_stats(ergo_world *world, ergo_particle_stats *stats) {
    TRY(world_checker(world, "count particles", stats).code);
    *stats = world->particles ? particles_stats(world->particles) : (ergo_particle_stats){0};
    return gpu_check(world->gpu, &world->error);
}

ergo_code ergo_world_read_particles(ergo_world *world, ergo_particle_state *states, int capacity,
                                    int *count) {
    checker check = world_checker(world, "read particles", count);
    check_array(&check, "capacity", states, capacity, INT32_MAX);
    TRY(check.code);
    *count = world->particles ? particles_read(world->particles, states, capacity) : 0;
    return gpu_check(world->gpu, &world->error);
}
