// ergo/regions.h.
#include "world/private.h"

ergo_code ergo_region_start(ergo_world *world, const ergo_region_desc *desc, ergo_region *handle) {
    checker check = world_checker(world, "region", desc);
    TRY(check.code);
    CHECK_POSITION(&check, desc->position);
    CHECK_VECTOR(&check, desc->velocity, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    check_shape(&check, desc->radius, desc->half_size);
    CHECK_WITHIN(&check, desc->growth, ERGO_MAX_SPEED);
    CHECK_RANGE(&check, desc->duration_ticks, 0, ERGO_MAX_TICKS);
    CHECK_RANGE(&check, desc->effect, ERGO_DESTROY, ERGO_DAMAGE);
    CHECK_RANGE(&check, desc->filter.accept, 0, 2 * ERGO_ACCEPT_PLAYERS - 1);
    CHECK_RANGE(&check, desc->filter.tag, 0, ERGO_MAX_TAG);
    CHECK_RANGE(&check, desc->filter.min_speed, 0, ERGO_MAX_SPEED);
    world_check_look(&check, world, desc->filter.style, 0);
    CHECK_COLOUR(&check, desc->colour);
    TRY(check.code);
    return regions_start(&world->simulation, desc, handle, &world->error);
}

ergo_code ergo_region_move(ergo_world *world, ergo_region handle, ergo_vec2 position) {
    checker check = world_checker(world, "region", world);
    int slot = regions_find(&world->simulation, handle);
    CHECK_POSITION(&check, position);
    if (world_check_handle(&check, slot >= 0))
        world->simulation.state.regions[slot].desc.position = position;
    return check.code;
}

ergo_code ergo_region_stop(ergo_world *world, ergo_region handle) {
    checker check = world_checker(world, "region", world);
    int slot = regions_find(&world->simulation, handle);
    if (world_check_handle(&check, slot >= 0))
        regions_stop(&world->simulation, slot);
    return check.code;
}

bool ergo_region_running(const ergo_world *world, ergo_region handle) {
    return regions_find(&world->simulation, handle) >= 0;
}
