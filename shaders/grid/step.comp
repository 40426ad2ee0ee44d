// Reads grid_source. Writes to grid_points the result of one step of the springs.
#include "grid/springs.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(grid_source);
WRITES(grid_points);

grid_point before_step(ivec2 point) {
    return fetch(grid_source, index_of(point));
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (is_point(index))
        grid_points[index] = stepped(point_at(index));
}
