// The map of tiles, and the windows onto it that the GPU reads (shaders/shared/wall.h).
#include "walls/walls.h"

#include "descriptors/units.h"

#include <string.h>

enum {
    WIDEST_BODY_TILES = 16,
    WIDEST_BODY = 256 * PIXEL
};

void tiles_check(checker *check, const tile_map *map) {
    CHECK_RANGE(check, map->columns, 0, ERGO_MAX_TILES);
    CHECK_RANGE(check, map->rows, 0, ERGO_MAX_TILES);
    CHECK_RANGE(check, map->tile_size, ERGO_MIN_TILE_SIZE, ERGO_MAX_SIZE);
    CHECK_POSITION(check, map->position);
    if (check->code != ERGO_OK)
        return;
    double size = value_of(fixed_length((double)map->tile_size), POSITION_BITS);
    check_range(check, "the count of tiles", (double)tiles_in(*map), 0, ERGO_MAX_TILES);
    check_range(check, "the right edge", (double)map->position.x + size * map->columns,
                -ERGO_MAX_COORDINATE, ERGO_MAX_COORDINATE);
    check_range(check, "the bottom edge", (double)map->position.y + size * map->rows,
                -ERGO_MAX_COORDINATE, ERGO_MAX_COORDINATE);
}

void tiles_change(wall_set *w, int column, int row, uint8_t value) {
    size_t columns = (size_t)w->state.map.columns, tile = (size_t)row * columns + (size_t)column;
    bool flips = !w->tiles[tile] != !value;
    w->tiles[tile] = value;
    if (!flips)
        return;
    w->solid_tiles = value ? w->solid_tiles + 1 : w->solid_tiles - 1;
    for (int up = 0; up < WINDOW_SIDE && up <= row; up++)
        for (int left = 0; left < WINDOW_SIDE && left <= column; left++) {
            size_t window = tile - (size_t)up * columns - (size_t)left;
            w->windows[window] ^= 1u << (up * WINDOW_SIDE + left);
            w->unsent[window / WINDOW_CHUNK] = true;
        }
}

// A map of the same size costs a comparison, and a change for each tile that differs.
void tiles_replace(wall_set *w, tile_map map, const uint8_t *tiles) {
    size_t columns = (size_t)map.columns;
    if (!tiles || map.columns != w->state.map.columns || map.rows != w->state.map.rows) {
        memset(w->tiles, 0, tiles_in(map));
        memset(w->windows, 0, tiles_in(map) * sizeof *w->windows);
        memset(w->unsent, true, sizeof w->unsent);
        w->solid_tiles = 0;
    }
    w->state.map = map;
    w->changed = true;
    for (int row = 0; tiles && row < map.rows; row++, tiles += columns)
        if (memcmp(w->tiles + (size_t)row * columns, tiles, columns) != 0)
            for (int column = 0; column < map.columns; column++)
                tiles_change(w, column, row, tiles[column]);
}

// With no map, tiles are so large that a cast crosses few lines.
static void describe(tile_map map, wall_constants *constants) {
    bool exists = tiles_in(map) > 0;
    ivec2 corner = fixed_point(map.position);
    int size = exists ? fixed_length((double)map.tile_size) : SWEEP_LIMIT;
    constants->corner = corner;
    constants->tiles = exists ? ivec2(map.columns, map.rows) : ivec2(0, 0);
    constants->tile_size = size;
    constants->tile_scale = 1 / (float)size;
    constants->widest_body = int_min(size, WIDEST_BODY / WIDEST_BODY_TILES) * WIDEST_BODY_TILES;
}

void tiles_send(wall_set *w) {
    size_t count = tiles_in(w->state.map);
    for (size_t first = 0; first < count; first += WINDOW_CHUNK) {
        size_t windows = count - first < WINDOW_CHUNK ? count - first : WINDOW_CHUNK;
        if (w->unsent[first / WINDOW_CHUNK])
            gpu_upload(gpu_get(w->gpu, BUFFER_TILE_WINDOWS), first * sizeof(uint),
                       windows * sizeof(uint), w->windows + first);
        w->unsent[first / WINDOW_CHUNK] = false;
    }
    describe(w->state.map, &w->constants);
}
