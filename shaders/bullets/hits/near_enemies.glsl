// Whether a path may touch an enemy, by their outlines (shared/target.h).
#include "bullets/targets/targets.glsl"

READS(outlines);

bool meets_outlines(uvec4 four, ivec4 box) {
    ivec4 low_x = ivec4(~four & 0xFFu), low_y = ivec4(~four >> 8 & 0xFFu);
    ivec4 high_x = ivec4(four >> 16 & 0xFFu), high_y = ivec4(four >> 24);
    // Negative for an outline that the box lies beyond on any side.
    ivec4 gaps = (box.z - low_x) | (box.w - low_y) | (high_x - box.x) | (high_y - box.y);
    return (gaps.x & gaps.y & gaps.z & gaps.w) >= 0;
}

bool shot_is_near(uint flags, ivec4 box) {
    style_hitbox hitbox = fetch(hitboxes, bullet_style(flags));
    box = box_widened(box, hitbox.half_size + hitbox.half_length + hitbox.radius + tick.growth);
    ivec4 cells = enemy_cells(box);
    if (!has_cells(cells))
        return false;
    ivec4 squares = ivec4(0, 0, (cells.zw - cells.xy) >> 1);
    ivec2 square = ivec2(0);
    bool near = false;
    do {
        ivec2 cell = cells.xy + 2 * square;
        near = meets_outlines(fetch(outlines, cell.y * tick.grid.z + cell.x),
                              outline_box(box, cell + tick.grid.xy, tick.grid_shift)) ||
               near;
    } while (next_cell(square, squares) && !near);
    return near;
}
