// ergo/walls.h.
#include "world/private.h"

static const float DEFAULT_TILE_SIZE = 16;

static ergo_code make_room(ergo_world *world, size_t tiles) {
    simulation *s = &world->simulation;
    TRY(ledger_provide(s, USES_FIELD(walling), &world->error));
    return walls_reserve(&s->walls, tiles, &world->error);
}

static int place_of(const ergo_world *world, ergo_wall handle) {
    return shapes_find(&world->simulation.walls, handle, handle_index(handle.id));
}

ergo_code ergo_wall_create(ergo_world *world, const ergo_wall_desc *desc, ergo_wall *handle) {
    wall_set *walls = &world->simulation.walls;
    checker check = world_checker(world, "wall", desc);
    TRY(check.code);
    shapes_check(&check, desc);
    TRY(check.code);
    if (walls->state.shape_count == ERGO_MAX_WALLS)
        return fail(&world->error, ERGO_FULL, "wall: all %d are in use", ERGO_MAX_WALLS);
    TRY(make_room(world, 0));
    uint64_t id = handle_issue(&world->simulation, walls->state.shape_count);
    shapes_add(walls, id, desc);
    if (handle)
        handle->id = id;
    return ERGO_OK;
}

ergo_code ergo_wall_destroy(ergo_world *world, ergo_wall handle) {
    checker check = world_checker(world, "wall", world);
    int place = place_of(world, handle);
    if (world_check_handle(&check, place >= 0))
        shapes_remove(&world->simulation.walls, place);
    return check.code;
}

bool ergo_wall_exists(const ergo_world *world, ergo_wall handle) {
    return place_of(world, handle) >= 0;
}

ergo_code ergo_wall_set(ergo_world *world, ergo_wall handle, const ergo_wall_desc *desc) {
    checker check = world_checker(world, "wall", desc);
    TRY(check.code);
    shapes_check(&check, desc);
    int place = place_of(world, handle);
    if (world_check_handle(&check, place >= 0))
        shapes_set(&world->simulation.walls, place, desc);
    return check.code;
}

ergo_code ergo_wall_move(ergo_world *world, ergo_wall handle, ergo_vec2 position) {
    checker check = world_checker(world, "wall", world);
    int place = place_of(world, handle);
    if (!world_check_handle(&check, place >= 0))
        return check.code;
    ergo_wall_desc desc = world->simulation.walls.shapes[place].desc;
    desc.position = position;
    desc.teleported = false;
    return ergo_wall_set(world, handle, &desc);
}

ergo_code ergo_tiles_set(ergo_world *world, const ergo_tiles_desc *desc) {
    wall_set *walls = &world->simulation.walls;
    checker check = world_checker(world, "tiles", desc);
    TRY(check.code);
    tile_map map = {desc->columns, desc->rows,
                    desc->tile_size != 0 ? desc->tile_size : DEFAULT_TILE_SIZE, desc->position};
    tiles_check(&check, &map);
    TRY(check.code);
    if (tiles_in(map) > 0) {
        TRY(make_room(world, tiles_in(map)));
        tiles_replace(walls, map, desc->tiles);
    } else if (walls->is_prepared) {
        tiles_replace(walls, (tile_map){0}, NULL);
    }
    return ERGO_OK;
}

ergo_code ergo_tile_set(ergo_world *world, int column, int row, uint8_t value) {
    wall_set *walls = &world->simulation.walls;
    checker check = world_checker(world, "tile", world);
    check_that(&check, tiles_in(walls->state.map) > 0, "the world has no map; see ergo_tiles_set");
    CHECK_RANGE(&check, column, 0, walls->state.map.columns - 1);
    CHECK_RANGE(&check, row, 0, walls->state.map.rows - 1);
    TRY(check.code);
    tiles_change(walls, column, row, value);
    return ERGO_OK;
}

uint8_t ergo_tile_get(const ergo_world *world, int column, int row) {
    const wall_set *walls = &world->simulation.walls;
    tile_map map = walls->state.map;
    bool on_map = column >= 0 && column < map.columns && row >= 0 && row < map.rows;
    return on_map ? walls->tiles[(size_t)row * (size_t)map.columns + (size_t)column] : 0;
}

ergo_code ergo_world_scroll(ergo_world *world, ergo_vec2 corner) {
    checker check = world_checker(world, "scroll", world);
    field_check_corner(&check, &world->desc, corner);
    if (check.code == ERGO_OK)
        world->simulation.state.corner = corner;
    return check.code;
}
