#include "scenes/masonry.h"

#include "scenes/surroundings.h"

#include "errors/passing.h"

enum {
    SIDE = 100, // in solid tiles, were they all together
    BLOCK = 10,
    SHAPES = 100,
};

// Blocks of `block` tiles a side, spread evenly over the field.
static ergo_code lay_tiles(ergo_world *world, int size, int block) {
    int columns = SCENE_WIDTH / size, rows = SCENE_HEIGHT / size, blocks = SIDE / block;
    TRY(ergo_tiles_set(world, &(ergo_tiles_desc){columns, rows, .tile_size = (float)size}));
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            TRY(ergo_tile_set(world, x / block * columns / blocks + x % block,
                              y / block * rows / blocks + y % block, 1));
    return ERGO_OK;
}

static ergo_code place_shapes(ergo_world *world) {
    const ergo_wall_desc kinds[] = {{.radius = 30}, {.half_size = {40, 20}}, {.span = {100, 0}}};
    for (int i = 0; i < SHAPES; i++) {
        ergo_wall_desc desc = kinds[i % 3];
        desc.position = surroundings_point(i, (ergo_vec2){SCENE_WIDTH / 2.0f, SCENE_HEIGHT / 2.0f});
        desc.angle_turns = (float)i / SHAPES;
        TRY(ergo_wall_create(world, &desc, NULL));
    }
    return ERGO_OK;
}

ergo_code masonry_build(ergo_world *world, masonry kind) {
    switch (kind) {
    case MASONRY_BLOCKS: return lay_tiles(world, 8, BLOCK);
    case MASONRY_GRAVEL: return lay_tiles(world, 4, 1);
    case MASONRY_SHAPES: return place_shapes(world);
    default: return ERGO_OK;
    }
}
