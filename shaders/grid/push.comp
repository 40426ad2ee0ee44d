// Adds a tick of the pushes to the velocities in grid_points.
#include "grid/pushing.glsl"

layout(local_size_x = GROUP_SIZE) in;

UPDATES(grid_points);

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (is_point(index))
        grid_points[index] = pushed(point_at(index), load(grid_points, index));
}
