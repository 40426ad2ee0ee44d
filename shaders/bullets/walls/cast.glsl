// Tests boxes and moves against all walls, in 16.16 pixels. Define WITH_SHAPES as false first, and
// the pass pays for tiles alone. It must run only in a world that has had walls.
#include "bullets/walls/shapes.glsl"
#include "bullets/walls/tiles.glsl"

#ifndef WITH_SHAPES
#define WITH_SHAPES true
#endif

// It has no loop, and is false only for a path that is clear.
bool may_touch_walls(ivec2 from, ivec2 move, ivec2 extent) {
    ivec4 box = path_bounds(from, move, extent);
    bool near_shapes = WITH_SHAPES && may_touch_shapes(box);
    return may_touch_tiles(from + (move >> 1), box) || near_shapes;
}

// The first wall on a move of up to 4,096 px, from within COORDINATE_LIMIT.
wall_meeting cast_at_walls(ivec2 from, ivec2 move, wall_body body, shape_cast how,
                           inout bool stirred) {
    wall_meeting tile = cast_at_tiles(from, move, body);
    if (!WITH_SHAPES)
        return tile;
    wall_meeting shape = cast_at_shapes(from, move, body, how, stirred);
    return comes_first(shape, tile) ? shape : tile;
}

wall_meeting cast_at_walls(ivec2 from, ivec2 move, wall_body body) {
    bool stirred = false;
    return cast_at_walls(from, move, body, USUAL_CAST, stirred);
}
