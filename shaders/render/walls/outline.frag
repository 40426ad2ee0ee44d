// Writes the outline of a shape, or the edges between solid tiles and clear ones.
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"
#include "render/common/outline.glsl"
#include "render/walls/outline.glsl"
#include "shared/wall.h"

CONSTANTS(walls);
READS(tile_windows);

out vec4 shown;

const vec3 WALL_COLOUR = vec3(1.0, 0.6, 0.15);
const float NO_EDGE = 1e6;

bool is_solid(ivec2 tile) {
    return all(lessThan(uvec2(tile), uvec2(walls.tiles))) &&
           has(fetch(tile_windows, tile.y * walls.tiles.x + tile.x), 1u);
}

// The nearest edge belongs to one of the three tiles beyond the nearest corner of its own.
float from_tiles(vec2 point) {
    float size = fixed_to_field(ivec2(walls.tile_size)).x * frame.scale;
    ivec2 tile = ivec2(floor(point / size));
    vec2 within = point - (vec2(tile) + 0.5) * size, gaps = size / 2.0 - abs(within);
    ivec2 way = 1 - 2 * ivec2(lessThan(within, vec2(0.0)));
    bool solid = is_solid(tile);
    return min(min(is_solid(tile + ivec2(way.x, 0)) != solid ? gaps.x : NO_EDGE,
                   is_solid(tile + ivec2(0, way.y)) != solid ? gaps.y : NO_EDGE),
               is_solid(tile + way) != solid ? length(gaps) : NO_EDGE);
}

void main() {
    shown = outline_in(WALL_COLOUR, wall.radius < 0.0
                                        ? from_tiles(wall.local + wall.half_size)
                                        : box_distance(wall.local, wall.half_size) - wall.radius);
}
