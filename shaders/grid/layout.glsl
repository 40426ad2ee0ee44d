// Where the grid's points are.
#include "shared/grid.h"

CONSTANTS(grid);

bool is_point(uint index) {
    return index < uint(grid.points.x * grid.points.y);
}

ivec2 point_at(uint index) {
    uint row = index / uint(grid.points.x);
    return ivec2(index - row * uint(grid.points.x), row);
}

// Where its first point rests.
vec2 grid_corner() {
    return vec2(grid.first_line * grid.line_stride) * grid.spacing;
}

// Beyond the border, the nearest point.
int index_of(ivec2 point) {
    point = clamp(point, ivec2(0), grid.points - 1);
    return point.y * grid.points.x + point.x;
}
