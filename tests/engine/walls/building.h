// Short ways to put walls into the shared world.
#pragma once

#include "support/shared_world.h"

#include <stdlib.h>
#include <string.h>

#define WALL(...) create_wall((ergo_wall_desc){__VA_ARGS__})

static inline ergo_wall create_wall(ergo_wall_desc desc) {
    ergo_wall handle = {0};
    assert_ok(world, ergo_wall_create(world, &desc, &handle));
    return handle;
}

// A map of 16 px tiles from the origin, in which a wall one tile thick starts at x = 320.
static inline void raise_column(void) {
    assert_ok(world, ergo_tiles_set(world, &(ergo_tiles_desc){.columns = 40, .rows = 40}));
    for (int row = 0; row < 40; row++)
        assert_ok(world, ergo_tile_set(world, 20, row, 1));
}

// The same wall, as tiles or as a box.
static inline void raise_wall(bool of_tiles) {
    reset();
    if (of_tiles)
        raise_column();
    else
        WALL(.position = {328, 320}, .half_size = {8, 320});
}

// The events of the first tick with a hit on a wall.
static inline const ergo_events *run_to_wall(const ergo_step_desc *step) {
    for (int tick = 0; tick < 200; tick++) {
        const ergo_events *events = test_step(world, step, 1);
        if (events->wall_hit_count > 0)
            return events;
    }
    fail_msg("nothing has hit a wall");
    return NULL;
}
