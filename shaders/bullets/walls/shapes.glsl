// Tests boxes and moves against the walls that are shapes.
//
// A move is taken into each shape's frame, from its pose at the start of the tick to that at the
// end. One tick's path there begins where the last one's ended, so nothing gets across however the
// shape moves or turns. Shapes are convex: a body that already overlaps one, as it may after a
// bounce, meets it only if it is going deeper.
#include "bullets/walls/meeting.glsl"

READS(wall_pieces);
READS(wall_table);

uvec4 groups_along(int table, int start, int low, int high) {
    int shift = walls.table_shift;
    return fetch(wall_table, table + grid_cell(high, start, shift, WALL_TABLE_CELLS)).started &
           fetch(wall_table, table + grid_cell(low, start, shift, WALL_TABLE_CELLS)).unended;
}

uvec4 groups_near(ivec4 box) {
    return groups_along(0, walls.table_start.x, box.x, box.z) &
           groups_along(WALL_TABLE_CELLS, walls.table_start.y, box.y, box.w);
}

bool may_touch_shapes(ivec4 box) {
    return groups_near(box) != uvec4(0u);
}

// Removes the lowest bit and returns its number, or 0 if there is none.
uint take_group(inout uvec4 groups) {
    uint word = groups.x != 0u ? 0u : groups.y != 0u ? 1u : groups.z != 0u ? 2u : 3u;
    bvec4 chosen = equal(uvec4(0u, 1u, 2u, 3u), uvec4(word));
    uvec4 bits = mix(uvec4(0u), groups, chosen);
    int lowest = findLSB(bits.x | bits.y | bits.z | bits.w);
    groups = mix(groups, groups & (groups - 1u), chosen);
    return lowest < 0 ? 0u : word * 32u + uint(lowest);
}

struct shape_cast {
    uint ignored;  // a wall
    int tolerance; // how deep a move may go unnoticed
    bool at_end;   // of the tick, with every shape at rest
};

const shape_cast USUAL_CAST = {NO_INDEX, 0, false};

// A meeting in a piece's frame.
struct piece_contact {
    int time;
    ivec2 point, normal;
    bool buried;
};

bool meets_piece(wall_piece piece, ivec2 start, ivec2 end, wall_body body, int tolerance,
                 out piece_contact contact) {
    ivec2 from = vector_unrotate(start - piece.from.centre, piece.from.axis);
    ivec2 to = vector_unrotate(end - piece.to.centre, piece.to.axis);
    ivec2 axis = abs(piece.to.axis);
    ivec2 size = piece.half_size +
                 ivec2(vector_along(body.half_size, axis), vector_along(body.half_size, axis.yx));
    // A box that starts inside has no way out to go by, and shrinks to its centre.
    size = all(lessThan(abs(from), size)) ? piece.half_size : size;
    sweep_result swept =
        sweep_path(sweep_shape(size, ivec2(0), 0, piece.radius + body.radius), from, to);
    contact.time = swept.time;
    contact.point = from + vector_scale(to - from, swept.time, UNIT_BITS);
    contact.normal = target_normal(size, contact.point);
    contact.buried = all(lessThan(abs(from), piece.half_size)) ||
                     sweep_inside_circle(piece.radius, sweep_beyond_box(piece.half_size, from));
    return contact.buried ||
           (swept.hit && vector_along(contact.point - to, contact.normal) > tolerance);
}

bool is_moving(wall_piece piece) {
    return piece.from != piece.to;
}

wall_piece piece_at(uint index, bool at_end) {
    wall_piece piece = fetch(wall_pieces, index);
    if (at_end)
        piece.from = piece.to;
    return piece;
}

ivec2 in_field(wall_pose pose, ivec2 point) {
    return pose.centre + vector_rotate(point, pose.axis);
}

// `stirred` is set if a shape near the move is moving.
wall_meeting cast_at_shapes(ivec2 from, ivec2 move, wall_body body, shape_cast how,
                            inout bool stirred) {
    ivec4 box = path_bounds(from, move, body.half_size + body.half_size.yx + body.radius);
    uvec4 groups = groups_near(box);
    wall_meeting first = no_wall(move);
    piece_contact nearest = piece_contact(0, ivec2(0), ivec2(0), false);
    uint index = 0u, end = 0u, met = 0u;
    do {
        if (index == end) {
            index = take_group(groups) * walls.group_size;
            end = min(index + walls.group_size, max(walls.piece_count, 1u));
        }
        wall_piece piece = piece_at(index, how.at_end);
        bool near = index < walls.piece_count && all(lessThanEqual(ivec4(box.xy, piece.bounds.xy),
                                                                   ivec4(piece.bounds.zw, box.zw)));
        piece_contact contact;
        bool meets = meets_piece(piece, from, from + move, body, how.tolerance, contact);
        wall_meeting found = wall_meeting(piece.wall, contact.time, move, 0u, 0, contact.buried);
        stirred = stirred || (near && is_moving(piece));
        if (near && meets && piece.wall != how.ignored && comes_first(found, first)) {
            first = found;
            nearest = contact;
            met = index;
        }
    } while (++index < end || groups != uvec4(0u));
    if (first.wall == NO_INDEX)
        return first;

    wall_piece piece = piece_at(met, how.at_end);
    ivec2 normal = vector_rotate(nearest.normal, piece.to.axis);
    ivec2 carried = in_field(piece.to, nearest.point);
    first.move = is_moving(piece) ? carried - from : vector_scale(move, first.time, UNIT_BITS);
    first.normal = vector_angle(normal);
    first.push = vector_along(carried - in_field(piece.from, nearest.point), normal);
    return first;
}
