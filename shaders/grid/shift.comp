// Reads grid_spare. Writes it to grid_points, moved back by as many points as the grid has moved
// on, so that its waves stay where they are. Those that come in are at rest.
#include "grid/layout.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(grid_shift);
READS(grid_spare);
WRITES(grid_points);

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (!is_point(index))
        return;
    ivec2 point = point_at(index) + given().points;
    grid_point kept = fetch(grid_spare, index_of(point));
    bool was_there = all(lessThan(uvec2(point), uvec2(grid.points)));
    grid_points[index] = was_there ? kept : grid_point(vec2(0.0), vec2(0.0));
}
