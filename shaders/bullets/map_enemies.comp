// For each corner of a coarse grid over the field. Reads targets; writes where the nearest enemy
// is.
#include "bullets/targets.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITES(uvec2, enemy_map);

void main() {
    int corner = int(gl_GlobalInvocationID.x);
    if (corner >= ENEMY_MAP_SIDE * ENEMY_MAP_SIDE)
        return;
    ivec2 point = ivec2(corner % ENEMY_MAP_SIDE, corner / ENEMY_MAP_SIDE) << tick.map_shift;
    uvec2 nearest = uvec2(0u);
    uint least = NEVER;
    for (uint enemy = 0u; enemy < tick.enemy_count; enemy++) {
        ivec2 position = target_at(TARGET_ENEMIES + enemy).to;
        ivec2 pixels = (position >> POSITION_BITS) - (point >> POSITION_BITS);
        uint square = uint(pixels.x * pixels.x + pixels.y * pixels.y);
        nearest = square < least ? uvec2(position) : nearest;
        least = min(least, square);
    }
    enemy_map[corner] = nearest;
}
