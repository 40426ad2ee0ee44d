// Finds the nearest target of the other side.
#include "bullets/targets/tree.glsl"

READS(tree_boxes);

struct quarry {
    ivec2 offset;
    uint
        which; // its place in the tick's `aims`, or a node of the tree that holds only such enemies
};

// Of two players equally near, the first.
quarry nearest_player(ivec2 point) {
    quarry best = {ivec2(0), NO_INDEX};
    uvec2 least = uvec2(~0u);
    uint player = 0u;
    do {
        ivec2 offset = fetch_item(tick, 0, aims, player).xy - point;
        uvec2 square = vector_square(offset);
        if (player < tick.aim_count && wide_less(square, least)) {
            best = quarry(offset, player);
            least = square;
        }
    } while (++player < tick.aim_count);
    return best;
}

// Of two enemies equally near, the upper and then the left, which the shape of the tree cannot
// change.
bool comes_before(ivec2 offset, uvec2 square, ivec2 other, uvec2 other_square) {
    bool wins_tie = offset.y != other.y ? offset.y < other.y : offset.x < other.x;
    return square == other_square ? wins_tie : wide_less(square, other_square);
}

quarry nearest_enemy(ivec2 point) {
    quarry best = {ivec2(0), NO_INDEX};
    uvec2 least = uvec2(~0u);
    descent d = AT_ROOT;
    do {
        ivec4 box = fetch(tree_boxes, d.node);
        ivec2 offset = clamp(point, box.xy, box.zw) - point;
        uvec2 square = vector_square(offset);
        bool nearer = comes_before(offset, square, best.offset, least);
        bool is_point = box.xy == box.zw;
        if (nearer && is_point) {
            best = quarry(offset, d.node);
            least = square;
        }
        ivec2 size = box.zw - box.xy, within = point - box.xy;
        bool high = size.y > size.x ? within.y > size.y >> 1 : within.x > size.x >> 1;
        d = nearer && !is_point ? go_down(d, high) : go_on(d);
    } while (d.node != 0u);
    return best;
}

// With none, the offset is zero and `which` is NO_INDEX.
quarry nearest_quarry(ivec2 point, bool friendly) {
    if (!friendly)
        return nearest_player(point);
    return tick.enemy_count != 0u ? nearest_enemy(point) : quarry(ivec2(0), NO_INDEX);
}

ivec2 offset_to_quarry(ivec2 point, bool friendly) {
    return nearest_quarry(point, friendly).offset;
}
