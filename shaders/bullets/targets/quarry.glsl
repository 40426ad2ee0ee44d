// Finds the nearest target of the other side.
#include "bullets/targets/tree.glsl"

READS(tree_boxes);

// Of two players equally near, the first.
ivec2 offset_to_player(ivec2 point) {
    ivec2 best = ivec2(0);
    uvec2 least = uvec2(~0u);
    uint player = 0u;
    do {
        ivec2 offset = fetch_item(tick, 0, aims, player).xy - point;
        uvec2 square = vector_square(offset);
        if (player < tick.aim_count && wide_less(square, least)) {
            best = offset;
            least = square;
        }
    } while (++player < tick.aim_count);
    return best;
}

// Of two enemies equally near, the upper and then the left, which the shape of the tree cannot
// change.
ivec2 offset_to_enemy(ivec2 point) {
    ivec2 best = ivec2(0);
    uvec2 least = uvec2(~0u);
    descent d = AT_ROOT;
    do {
        ivec4 box = fetch(tree_boxes, d.node);
        ivec2 offset = clamp(point, box.xy, box.zw) - point;
        uvec2 square = vector_square(offset);
        bool comes_first = offset.y != best.y ? offset.y < best.y : offset.x < best.x;
        bool nearer = square == least ? comes_first : wide_less(square, least);
        bool is_point = box.xy == box.zw;
        if (nearer && is_point) {
            best = offset;
            least = square;
        }
        ivec2 size = box.zw - box.xy, within = point - box.xy;
        bool high = size.y > size.x ? within.y > size.y >> 1 : within.x > size.x >> 1;
        d = nearer && !is_point ? go_down(d, high) : go_on(d);
    } while (d.node != 0u);
    return best;
}

// Zero with none.
ivec2 offset_to_quarry(ivec2 point, bool friendly) {
    if (!friendly)
        return offset_to_player(point);
    return tick.enemy_count != 0u ? offset_to_enemy(point) : ivec2(0);
}
