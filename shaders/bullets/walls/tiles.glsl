// Tests points, boxes and moves against the map of tiles.
//
// A body is a square there. It starts over clear tiles, and the cast follows each of its edges from
// one line of the map to the next, in order of time. Times are ratios of integers and compare
// exactly, and only the tiles that a leading edge enters are looked at. So there are no seams to
// catch on or to slip through.
#include "bullets/walls/meeting.glsl"
#include "gpu/loops.glsl"

READS(tile_windows);

// Only a forged snapshot has a longer move, on which the walk would overflow and never end.
#define LONGEST_WALK (1 << 30)

// Rounded down. The float quotient is within one on any driver, and the remainder says which way.
ivec4 tiles_at(ivec4 points) {
    ivec4 offset = points - walls.corner.xyxy;
    ivec4 guess = ivec4(floor(vec4(offset) * walls.tile_scale));
    ivec4 rest = offset - guess * walls.tile_size;
    return guess + (rest >> 31) - ((walls.tile_size - 1 - rest) >> 31);
}

// Boxes of tiles are xy the first and zw the last. Edges that only touch a tile are not over it.
ivec4 tiles_under(ivec4 box) {
    return tiles_at(box - ivec4(0, 0, 1, 1));
}

ivec4 within_map(ivec4 tiles) {
    return ivec4(max(tiles.xy, 0), min(tiles.zw, walls.tiles - 1));
}

// The solid ones of the tiles from `first` to `last`, as far as its window goes.
uint solid_bits(ivec2 first, ivec2 last) {
    ivec2 size = clamp(last - first + 1, 0, WINDOW_SIDE);
    uint wanted = ((1u << size.x) - 1u) * WINDOW_COLUMN & ((1u << size.y * WINDOW_SIDE) - 1u);
    int window = first.y * walls.tiles.x + first.x;
    return fetch(tile_windows, mix(0, window, wanted != 0u)) & wanted;
}

bool tile_holds(ivec2 point) {
    ivec4 tiles = within_map(tiles_at(point.xyxy));
    return solid_bits(tiles.xy, tiles.zw) != 0u;
}

// The window that has `middle` in its middle. Its columns left of the map hold rubbish.
uint window_round(ivec2 middle) {
    ivec2 first = max(middle - WINDOW_SIDE / 2, 0), lacks = first + WINDOW_SIDE / 2 - middle;
    uint window = fetch(tile_windows, first.y * walls.tiles.x + first.x);
    return window << (lacks.y * WINDOW_SIDE + lacks.x) & WINDOW_COLUMN * WINDOW_ROW;
}

// The lines of a window that a span misses, if it starts in the middle one or before, and ends
// there or after. It is measured from the start of that. `line` is the first, and `step` the shift
// to the next.
uint lines_missed(ivec2 span, uint line, int step) {
    int size = walls.tile_size;
    return (span.x >= -size ? line : 0u) | (span.x >= 0 ? line << step : 0u) |
           (span.y <= size ? line << 3 * step : 0u) | (span.y <= 2 * size ? line << 4 * step : 0u);
}

// True for a box that is over a solid tile, or that is too large for the window round `centre`.
// Every bullet pays for this, so it has no division, and the window's fetch does not wait for the
// box. A float finds the middle tile: either of two will do near their seam.
bool may_touch_tiles(ivec2 centre, ivec4 box) {
    int size = walls.tile_size;
    vec2 place = (vec2(centre) - vec2(walls.corner)) * walls.tile_scale;
    ivec2 middle = max(min(ivec2(place), walls.tiles - 1), 0);
    uint window = window_round(middle);
    box = ivec4(max(box.xy, walls.corner), min(box.zw, walls.corner + walls.tiles * size));
    ivec4 edges = box - (walls.corner + middle * size).xyxy;
    window &= ~(lines_missed(edges.xz, WINDOW_COLUMN, 1) |
                lines_missed(edges.yw, WINDOW_ROW, WINDOW_SIDE));
    bool fits = min(edges.x, edges.y) >= -2 * size && max(edges.z, edges.w) <= 3 * size;
    return all(lessThan(box.xy, box.zw)) && (window != 0u || !fits);
}

// The first solid one, or -1.
ivec2 solid_among(ivec4 tiles) {
    tiles = within_map(tiles);
    ivec2 corner = tiles.xy, found = ivec2(-1);
    do {
        int bit = findLSB(solid_bits(corner, tiles.zw)), row = bit * 13 >> 6; // over 5
        found = bit >= 0 ? corner + ivec2(bit - row * WINDOW_SIDE, row) : found;
        bool ends_row = corner.x + WINDOW_SIDE > tiles.z;
        corner = ends_row ? ivec2(tiles.x, corner.y + WINDOW_SIDE) : corner + ivec2(WINDOW_SIDE, 0);
    } while (found.x < 0 && corner.y <= tiles.w && tiles.x <= tiles.z);
    return found;
}

uint tile_number(ivec2 tile) {
    return WALL_FIRST_TILE + uint(tile.y * walls.tiles.x + tile.x);
}

// A body on its way. `lead` and `trail` are how far it will have moved on each axis when those
// edges next cross a line.
struct tile_walk {
    ivec2 front, back; // the tiles that they are over
    ivec2 lead, trail;
    ivec2 reached; // at the last crossing on each axis
};

tile_walk walk_from(ivec4 box, bvec2 backward) {
    ivec4 tiles = tiles_under(box);
    ivec4 into = box - walls.corner.xyxy - tiles * walls.tile_size;
    ivec4 ahead = mix(walls.tile_size - into, into, backward.xyxy);
    return tile_walk(mix(tiles.zw, tiles.xy, backward), mix(tiles.xy, tiles.zw, backward),
                     mix(ahead.zw, ahead.xy, backward), mix(ahead.xy, ahead.zw, backward),
                     ivec2(0));
}

ivec4 tiles_between(ivec2 a, ivec2 b) {
    return ivec4(min(a, b), max(a, b));
}

// Goes to the next crossing. Returns the tiles that it enters, if any, and in `axis` their way.
ivec4 cross_line(inout tile_walk w, ivec2 way, ivec2 span, out ivec2 axis) {
    ivec2 next = min(w.lead, w.trail);
    bvec2 leads = lessThan(w.lead, w.trail), due = lessThan(next, span);
    uvec2 x_time = wide_mul_uint(next.x, span.y), y_time = wide_mul_uint(next.y, span.x);
    bool y_first = wide_less(y_time, x_time) || (x_time == y_time && leads.x && !leads.y);
    axis = ivec2(due.x && !(due.y && y_first), due.y && (y_first || !due.x));
    ivec2 leading = axis * ivec2(leads), trailing = axis - leading;
    w.reached = mix(w.reached, next, bvec2(axis));
    w.front += leading * way;
    w.back += trailing * way;
    w.lead += leading * walls.tile_size;
    w.trail += trailing * walls.tile_size;
    return leading == ivec2(0) ? ivec4(0, 0, -1, -1)
                               : tiles_between(w.front, mix(w.back, w.front, bvec2(axis)));
}

// A body that starts over a solid tile, as one fired from beside a wall may, shrinks to the least
// square ahead of its centre.
wall_meeting cast_at_tiles(ivec2 from, ivec2 move, wall_body body) {
    ivec2 extent = min(body.half_size + body.radius, walls.widest_body);
    ivec4 box = path_bounds(from, ivec2(0), extent);
    bool cramped = solid_among(tiles_under(box)).x >= 0;
    bvec2 backward = lessThan(move, ivec2(0));
    ivec2 way = 1 - 2 * ivec2(backward), span = abs(clamp(move, -LONGEST_WALK, LONGEST_WALK));
    tile_walk w = walk_from(cramped ? path_bounds(from, way, ivec2(0)) : box, backward);

    ivec4 start = within_map(tiles_between(w.front, w.back));
    bool buried = solid_bits(start.xy, start.zw) != 0u;
    ivec2 tile = ivec2(-1);
    bool on_y = span.y > span.x;
    do {
        ivec2 axis;
        ivec4 entered = cross_line(w, way, buried ? ivec2(0) : span, axis);
        ivec2 solid = solid_among(buried ? start : entered);
        tile = solid.x >= 0 ? solid : tile;
        on_y = axis != ivec2(0) ? axis.y != 0 : on_y;
    } while (tile.x < 0 && any(lessThan(min(w.lead, w.trail), span)));
    if (tile.x < 0)
        return no_wall(move);

    // The walk knows between which crossings it is, so rounding cannot leave it over a tile.
    int time = fraction_of(on_y ? w.reached.y : w.reached.x, max(on_y ? span.y : span.x, 1));
    ivec2 gone = clamp(vector_scale(span, time, UNIT_BITS), w.reached,
                       mix(min(w.lead, w.trail), w.reached, bvec2(!on_y, on_y)));
    ivec2 facing = mix(tiles_at((from + gone * way).xyxy).xy, tile, bvec2(!on_y, on_y));
    ivec4 own = within_map(facing.xyxy);
    uint normal = (on_y ? TURN_QUARTER : 0u) + ((on_y ? way.y : way.x) > 0 ? TURN_HALF : 0u);
    return wall_meeting(tile_number(solid_bits(own.xy, own.zw) != 0u ? facing : tile), time,
                        gone * way, normal, 0, buried);
}
