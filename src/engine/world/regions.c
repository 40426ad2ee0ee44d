// ergo/regions.h.
#include "world/private.h"

ergo_code ergo_region_start(ergo_world *world, const ergo_region_desc *desc, ergo_region *handle) {
    checker check = world_checker(world, "region", desc);
    TRY(check.code);
    regions_check(&check, desc);
    world_check_look(&check, world, desc->filter.style, 0);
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
