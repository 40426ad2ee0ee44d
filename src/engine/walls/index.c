// Turns the shapes into pieces, and makes the table in which a bullet finds the groups of pieces
// near it (shaders/shared/wall.h). How they are cut and grouped changes only the cost of a tick.
#include "walls/walls.h"

#include "descriptors/units.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PIECES_OF_A_SHAPE = 16,
    LEAST_PIECE = 32 * PIXEL,
    LONGEST_TRAVEL = ERGO_MAX_SPEED * PIXEL,
    SLACK = 4 * SWEEP_BAND,
};

struct wall_index {
    wall_piece pieces[ERGO_MAX_WALLS], grouped[ERGO_MAX_WALLS];
    uint64_t order[2 * ERGO_MAX_WALLS];
    wall_table_row table[2][WALL_TABLE_CELLS];
};

size_t index_bytes(void) {
    return sizeof(struct wall_index);
}

static wall_pose pose_of(const ergo_wall_desc *desc) {
    ivec2 axis = turn_vector(fixed_angle((double)desc->angle_turns));
    ivec2 at = fixed_point(desc->position), span = vector_rotate(fixed_point(desc->span), axis);
    return (wall_pose){{at.x + span.x / 2, at.y + span.y / 2},
                       span.x || span.y ? vector_unit(span) : axis};
}

// A move too long or a turn too wide to sweep is a jump.
static wall_piece whole_piece(const wall_shape *shape, uint wall) {
    const ergo_wall_desc *desc = &shape->desc;
    wall_piece piece = {.from = pose_of(&shape->earlier),
                        .to = pose_of(desc),
                        .half_size = fixed_point(desc->half_size),
                        .radius = fixed_length((double)desc->radius),
                        .wall = wall};
    piece.half_size.x += (int)(vector_length(fixed_point(desc->span)) / 2);
    if (llabs((int64_t)piece.to.centre.x - piece.from.centre.x) > LONGEST_TRAVEL ||
        llabs((int64_t)piece.to.centre.y - piece.from.centre.y) > LONGEST_TRAVEL ||
        vector_along(piece.from.axis, piece.to.axis) <= 0)
        piece.from = piece.to;
    return piece;
}

// Round the part of it that lies from `low` to `high` along its axis.
static ivec4 bounds_at(const wall_piece *piece, wall_pose pose, int low, int high, int slack) {
    ivec2 middle = vector_scale(pose.axis, low / 2 + high / 2, UNIT_BITS);
    ivec2 half = ivec2(high / 2 - low / 2, piece->half_size.y);
    ivec2 axis = ivec2((int)int_magnitude(pose.axis.x), (int)int_magnitude(pose.axis.y));
    int x = vector_along(half, axis) + piece->radius + slack;
    int y = vector_along(half, ivec2(axis.y, axis.x)) + piece->radius + slack;
    ivec2 at = ivec2(pose.centre.x + middle.x, pose.centre.y + middle.y);
    return ivec4(at.x - x, at.y - y, at.x + x, at.y + y);
}

// The path of a bullet, as a turning shape sees it, bends by less than the shape's corners travel.
static int slack_for(const wall_piece *piece) {
    uint chord = vector_length(sweep_minus(piece->to.axis, piece->from.axis));
    int64_t travel = (int64_t)vector_length(piece->half_size) * chord >> UNIT_BITS;
    return (int)(travel < SWEEP_LIMIT ? travel : SWEEP_LIMIT) + SLACK;
}

static uint cut_up(wall_piece whole, int most, wall_piece *pieces) {
    bool slanted = whole.to.axis.x != 0 && whole.to.axis.y != 0;
    int length = 2 * whole.half_size.x, slack = slack_for(&whole);
    int breadth = int_max(LEAST_PIECE, 2 * (whole.half_size.y + whole.radius));
    int count = slanted ? int_clamp(length / breadth, 1, most) : 1;
    for (int i = 0; i < count; i++) {
        int low = (int)((int64_t)length * i / count) - whole.half_size.x;
        int high = (int)((int64_t)length * (i + 1) / count) - whole.half_size.x;
        pieces[i] = whole;
        pieces[i].bounds = box_joined(bounds_at(&whole, whole.from, low, high, slack),
                                      bounds_at(&whole, whole.to, low, high, slack));
    }
    return (uint)count;
}

// Leaves an empty cell on each side, for all that is beyond.
static void frame_table(wall_constants *constants, ivec4 bounds) {
    int shift = POSITION_BITS;
    while (int_max((bounds.z >> shift) - (bounds.x >> shift),
                   (bounds.w >> shift) - (bounds.y >> shift)) >= WALL_TABLE_CELLS - 2)
        shift++;
    constants->table_shift = shift;
    constants->table_start = ivec2((bounds.x >> shift) - 1, (bounds.y >> shift) - 1);
}

static ivec4 cells_of(const wall_constants *constants, ivec4 box) {
    int shift = constants->table_shift;
    ivec2 start = constants->table_start;
    return ivec4((box.x >> shift) - start.x, (box.y >> shift) - start.y, (box.z >> shift) - start.x,
                 (box.w >> shift) - start.y);
}

// Along a Z-shaped curve, on which neighbours are mostly near each other.
static uint64_t place_on_curve(ivec4 cells) {
    uint x = (uint)(cells.x + cells.z) / 2, y = (uint)(cells.y + cells.w) / 2, place = 0;
    for (uint bit = 0; bit < 8; bit++)
        place |= (x >> bit & 1) << 2 * bit | (y >> bit & 1) << (2 * bit + 1);
    return place;
}

static void add_bits(uvec4 *to, uvec4 bits) {
    *to = uvec4(to->x | bits.x, to->y | bits.y, to->z | bits.z, to->w | bits.w);
}

static void fill_table(struct wall_index *index, const wall_constants *constants) {
    memset(index->table, 0, sizeof index->table);
    for (uint i = 0; i < constants->piece_count; i++) {
        uint group = i / constants->group_size, words[4] = {0};
        words[group / 32] = 1u << group % 32;
        uvec4 bit = uvec4(words[0], words[1], words[2], words[3]);
        ivec4 cells = cells_of(constants, index->grouped[i].bounds);
        add_bits(&index->table[0][cells.x].started, bit);
        add_bits(&index->table[1][cells.y].started, bit);
        add_bits(&index->table[0][cells.z].unended, bit);
        add_bits(&index->table[1][cells.w].unended, bit);
    }
    for (int axis = 0; axis < 2; axis++) {
        wall_table_row *rows = index->table[axis];
        for (int cell = 1, back = WALL_TABLE_CELLS - 2; back >= 0; cell++, back--) {
            add_bits(&rows[cell].started, rows[cell - 1].started);
            add_bits(&rows[back].unended, rows[back + 1].unended);
        }
    }
}

void index_send(wall_set *w) {
    struct wall_index *index = w->index;
    wall_constants *constants = &w->constants;
    int shapes = w->state.shape_count;
    int most = int_clamp((int)WALL_GROUPS / int_max(shapes, 1), 1, MOST_PIECES_OF_A_SHAPE);
    uint count = 0;
    for (int i = 0; i < shapes; i++)
        count += cut_up(whole_piece(&w->shapes[i], (uint)i), most, index->pieces + count);
    if (count == 0 && constants->piece_count == 0)
        return;
    ivec4 bounds = index->pieces[0].bounds;
    for (uint i = 1; i < count; i++)
        bounds = box_joined(bounds, index->pieces[i].bounds);
    frame_table(constants, bounds);
    constants->piece_count = count;
    constants->group_size = (count + WALL_GROUPS - 1) / WALL_GROUPS;

    for (uint i = 0; i < count; i++)
        index->order[i] = place_on_curve(cells_of(constants, index->pieces[i].bounds)) << 32 | i;
    const uint64_t *order = sort_by_keys(index->order, count);
    for (uint i = 0; i < count; i++)
        index->grouped[i] = index->pieces[(uint)order[i]];
    fill_table(index, constants);
    gpu_upload(gpu_get(w->gpu, BUFFER_WALL_PIECES), 0, count * sizeof(wall_piece), index->grouped);
    gpu_upload(gpu_get(w->gpu, BUFFER_WALL_TABLE), 0, sizeof index->table, index->table);
}
