// ergo/inspect.h.
#include "world/private.h"

#include <limits.h>

ergo_info ergo_world_info(const ergo_world *world) {
    const gpu_limits *limits = gpu_get_limits(world->gpu);
    return (ergo_info){
        .renderer = limits->renderer,
        .driver = limits->driver,
        .software = limits->software,
        .desc = world->desc,
        .gpu_bytes = gpu_bytes(world->gpu),
    };
}

ergo_stats ergo_world_stats(const ergo_world *world) {
    return world->simulation.state.stats;
}

ergo_code ergo_world_hash(ergo_world *world, uint64_t *hash) {
    TRY(world_checker(world, "hash", hash).code);
    *hash = digest_take(&world->simulation);
    return gpu_check(world->gpu, &world->error);
}

ergo_code ergo_world_read_bullets(ergo_world *world, ergo_bullet_state *bullets, int capacity,
                                  int *count) {
    checker check = world_checker(world, "reading bullets", count);
    if (check_array(&check, "capacity", bullets, capacity, INT_MAX))
        *count = inspect_bullets(&world->simulation, bullets, capacity);
    return check.code;
}

void ergo_world_time_passes(ergo_world *world, bool enabled) {
    gpu_time_passes(world->gpu, enabled);
}

int ergo_world_pass_times(ergo_world *world, ergo_pass_time times[ERGO_MAX_PASSES]) {
    return gpu_pass_times(world->gpu, times);
}
