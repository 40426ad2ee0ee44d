#include "world/bench_door.h"

#include "world/private.h"

gpu *door_gpu(const ergo_world *world) {
    return world->gpu;
}

int door_particle_capacity(const ergo_world *world) {
    return world->desc.particle_capacity;
}

const ergo_hole *door_holes(const ergo_world *world) {
    return world->simulation.step.holes;
}
