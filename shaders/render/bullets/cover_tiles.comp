// Reads `covers`. Writes the lowest key among each tile's blocks in the window to tile_covers.
#include "render/common/frame.glsl"
#include "shared/bullet_layer.h"

layout(local_size_x = TILE_GROUP_SIDE, local_size_y = TILE_GROUP_SIDE) in;

PARAMETERS(cull_parameters);

layout(r32ui) readonly uniform uimage2D covers;
layout(r32ui) writeonly uniform uimage2D tile_covers;

void main() {
    ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(tile, imageSize(tile_covers))))
        return;
    ivec2 first = max(tile << TILE_SHIFT, frame.window.xy >> given().block_shift);
    ivec2 last = min(((tile + 1) << TILE_SHIFT) - 1, (frame.window.zw - 1) >> given().block_shift);
    uint lowest = 0xFFFFFFFFu;
    for (int y = first.y; y <= last.y; y++)
        for (int x = first.x; x <= last.x; x++)
            lowest = min(lowest, imageLoad(covers, ivec2(x, y)).x);
    imageStore(tile_covers, tile, uvec4(lowest));
}
