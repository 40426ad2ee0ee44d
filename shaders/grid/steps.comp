// Reads grid_source. Writes to grid_points the result of the pushes and of several steps.
//
// A group steps a square patch of points on the chip. What lies beyond it reaches one point further
// in with each step, so the patches overlap by that much, and only their middles are written.
#include "grid/pushing.glsl"
#include "grid/springs.glsl"

layout(local_size_x = GRID_PATCH, local_size_y = GRID_PATCH) in;

PARAMETERS(grid_stepping);
READS(grid_source);
WRITES(grid_points);

shared vec4 points[GRID_PATCH * GRID_PATCH];

ivec2 first_point;

grid_point before_step(ivec2 point) {
    ivec2 place = clamp(point, ivec2(0), grid.points - 1) - first_point;
    vec4 both = points[place.y * GRID_PATCH + place.x];
    return grid_point(both.xy, both.zw);
}

void main() {
    int steps = given().steps;
    ivec2 place = ivec2(gl_LocalInvocationID.xy), inward = min(place, GRID_PATCH - 1 - place);
    first_point = ivec2(gl_WorkGroupID.xy) * (GRID_PATCH - 2 * steps) - steps;
    ivec2 point = first_point + place;
    int depth = all(lessThan(uvec2(point), uvec2(grid.points))) ? min(inward.x, inward.y) : -1;
    grid_point own = fetch(grid_source, index_of(point));
    if (given().pushes != 0u && depth >= 0)
        own = pushed(point, own);
    for (int done = 0; done < steps; done++) {
        points[gl_LocalInvocationIndex] = vec4(own.offset, own.velocity);
        barrier();
        if (depth > done)
            own = stepped(point);
        barrier();
    }
    if (depth >= steps)
        grid_points[index_of(point)] = own;
}
