// Reads the bullets. Records in grid_shots the fastest friendly one in each cell.
#include "grid/layout.glsl"
#include "shared/bullet.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(shot_search);
READS(state);
READS(motion);
WRITES(grid_shots);

void main() {
    bullet_state state = fetch(state, gl_GlobalInvocationID.x);
    if (!has(state.flags, BULLET_FRIENDLY) || !bullet_active(state, given().tick))
        return;
    bullet_motion motion = fetch(motion, gl_GlobalInvocationID.x);
    vec2 place = (vec2(motion.position) - PIXEL * grid_corner()) / (PIXEL * SHOT_CELL);
    ivec2 cell = ivec2(floor(place));
    if (any(greaterThanEqual(uvec2(cell), uvec2(grid.cells))))
        return;
    float speed = length(vec2(motion.move) / PIXEL) * SHOT_SPEED_STEPS;
    atomicMax(grid_shots[cell.y * grid.cells.x + cell.x],
              packUnorm4x8(vec4(fract(place), speed / 255.0, 0.0)));
}
