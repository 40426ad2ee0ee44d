// For each cell of the grid of quarries. Reads the tree of enemies, and writes the few of them that
// are the nearest to some point of the cell.
//
// Such an enemy is at least as near to that point as the one nearest to the centre is. The points
// for which that holds are a half plane, so it holds at a corner too. A group is passed over if no
// point of its box is that near to any corner.
#include "bullets/targets/quarry.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITES(cell_quarries, scratch);

bool rivals_at(ivec2 corner, ivec4 box, ivec2 nearest) {
    return !is_nearer(nearest - corner, clamp(corner, box.xy, box.zw) - corner);
}

void main() {
    uint index = gl_GlobalInvocationID.x, columns = uint(tick.quarry_grid.z);
    if (index >= columns * uint(tick.quarry_grid.w))
        return;
    int size = 1 << tick.quarry_shift;
    ivec2 low = (tick.quarry_grid.xy + ivec2(index % columns, index / columns)) * size;
    ivec4 cell = ivec4(position_clamp(low), position_clamp(low + size));
    ivec2 centre = position_clamp(low + size / 2), nearest = centre + nearest_enemy(centre).offset;

    ivec4 first = nearest.xyxy, second = first;
    uint found = 0u;
    descent d = AT_ROOT;
    do {
        ivec4 box = fetch(tree_boxes, d.node);
        bool rivals =
            any(bvec4(rivals_at(cell.xy, box, nearest), rivals_at(cell.zy, box, nearest),
                      rivals_at(cell.xw, box, nearest), rivals_at(cell.zw, box, nearest)));
        bool is_point = box.xy == box.zw, adds = rivals && is_point && box.xy != nearest;
        second = adds ? ivec4(first.zw, second.xy) : second;
        first.zw = adds ? box.xy : first.zw;
        found += uint(adds);
        d = rivals && !is_point ? go_down(d, false) : go_on(d);
    } while (d.node != 0u && found < CELL_QUARRIES);
    scratch[index] = cell_quarries(found < CELL_QUARRIES ? first : ivec4(TOO_MANY), second);
}
