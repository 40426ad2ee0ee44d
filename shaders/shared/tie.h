// A body is *tied* while it hangs on an anchor, or follows a path, or both. Its script then keeps
// its offset from the anchor, or from the field's corner if it has none, and in each tick its move
// is whatever takes it to that offset. So hits are swept, and frames interpolated, along its true
// way, and a move that something has cut short is made good in the next tick.
//
// An anchor is an emitter, or a bullet whose children may attach to it. In each tick it stamps its
// record with where it will be at the end. One that has ended stamps nothing, which lets go.
#ifndef SHARED_TIE_H
#define SHARED_TIE_H

#include "shared/ease.h"
#include "shared/seed.h"

#define TIE_TO_EMITTER (1u << 29) // the index is of `family_anchors`
#define TIE_TO_PARENT (1u << 30)  // of `script_anchors`
#define TIE_FOLLOWS (1u << 31)
#define TIE_ATTACHED (TIE_TO_EMITTER | TIE_TO_PARENT)
#define TIE_INDEX (TIE_TO_EMITTER - 1u)

// An attached bullet that its script puts no further away than this glides there in its move.
#define LONGEST_GLIDE (32 * PIXEL)

#define PATH_CELLS 6u

RECORD(tie_hold) {
    ivec2 offset;
    uint anchor; // the TIE_ bits and an index
    uint key;    // tells the anchor from a later one in the same record
};

// A path is a stretch of a program that calculates a point, and ends with DO_PATH.
RECORD(tie_path) {
    ivec2 origin;
    uint
        address; // of the DO_FOLLOW before it, whose constant has a bit for each cell that it reads
    uint postponed; // ticks, by which its `age` is behind that of its bullet
};

RECORD(script_tie) {
    tie_hold hold;  // only with SCRIPT_TIED
    tie_hold birth; // to its shooter
    tie_path path;
    uvec2 cells[PATH_CELLS];
};

RECORD(anchor_record) {
    ivec2 position;
    uint key;
    uint tick;
};

RECORD(carry_parameters) {
    uint kind; // TIE_TO_PARENT if `anchors` are those of parents, or else 0
};

BUFFER(script_ties, script_tie, 1, tied_script, STATE | OPTIONAL)
BUFFER(script_anchors, anchor_record, 1, tied_script, STATE | OPTIONAL)
BUFFER(family_anchors, anchor_record, 1, family, STATE | OPTIONAL)
SOCKET(anchors, anchor_record)

// What a program may do, beside the bits that it may set in its scripts' flags. Each has a pass.
#define CHANGES_GUISE_AT_ONCE 1u
#define CHANGES_BY_PATHS 2u
#define CHANGES_ANCHOR 4u
#define CHANGES_EMITTER 8u
#define CHANGES_STYLE 16u
#define CHANGES_BY_UNLISTED_EASES 32u // shared/ease.h

SHARED tie_hold no_hold(void) {
    tie_hold none = {ivec2(0, 0), 0u, 0u};
    return none;
}

SHARED tie_hold hold_on_emitter(uint family, uint record, ivec2 offset) {
    tie_hold hold = {offset, TIE_TO_EMITTER | record, family};
    return hold;
}

SHARED tie_hold hold_on_parent(uint script, uvec2 id, ivec2 offset) {
    tie_hold hold = {offset, TIE_TO_PARENT | script, id.x};
    return hold;
}

SHARED bool anchor_holds(anchor_record anchor, tie_hold hold, uint now) {
    return anchor.key == hold.key && anchor.tick == now;
}

SHARED ivec2 point_add(ivec2 a, ivec2 b) {
    return ivec2(coordinate_add(a.x, b.x), coordinate_add(a.y, b.y));
}

// Of two positions, or of two offsets.
SHARED ivec2 point_gap(ivec2 from, ivec2 to) {
    return ivec2(int_clamp(to.x - from.x, -COORDINATE_LIMIT, COORDINATE_LIMIT),
                 int_clamp(to.y - from.y, -COORDINATE_LIMIT, COORDINATE_LIMIT));
}

SHARED bool is_a_glide(ivec2 gap) {
    return uint_max(int_magnitude(gap.x), int_magnitude(gap.y)) <= to_uint(LONGEST_GLIDE);
}

// Whether `motion` holds its own move already, rather than the whole one of the last tick.
SHARED bool keeps_move(uint bullet_flags, uint script_flags, bool tie_goes_on) {
    return has(script_flags, EASING_POSITION) ? tie_goes_on : has(bullet_flags, BULLET_STEERED);
}

// A set of cells is a wide with a bit for each.
SHARED uvec2 without_lowest(uvec2 cells) {
    uvec2 below = wide_sub(cells, uvec2(1u, 0u));
    return uvec2(cells.x & below.x, cells.y & below.y);
}

SHARED uint lowest_cell(uvec2 cells) {
    return to_uint(wide_top_bit(wide_sub(cells, without_lowest(cells)))) % THREAD_CELLS;
}

// Its offset at the end of the tick. A path has already given that.
SHARED ivec2 offset_after(tie_hold hold, ivec2 own_move) {
    return has(hold.anchor, TIE_FOLLOWS) ? hold.offset
                                         : point_add(hold.offset, point_gap(ivec2(0, 0), own_move));
}

SHARED ivec2 tied_move(tie_hold hold, anchor_record anchor, ivec2 offset, ivec2 position) {
    ivec2 goal = point_add(has(hold.anchor, TIE_ATTACHED) ? anchor.position : ivec2(0, 0), offset);
    return ivec2(goal.x - position.x, goal.y - position.y);
}

// Whether what hangs on a bullet may go on doing so. Attaching is one level deep.
SHARED bool is_anchor(uint flags, tie_hold hold) {
    return has(flags, SCRIPT_ANCHORS) &&
           !(has(flags, SCRIPT_TIED) && has(hold.anchor, TIE_TO_PARENT));
}

// Where its position is measured from.
SHARED ivec2 tie_origin(tie_hold hold, ivec2 position) {
    return has(hold.anchor, TIE_ATTACHED) ? point_gap(hold.offset, position) : ivec2(0, 0);
}

SHARED bool tie_lasts(tie_hold hold, anchor_record anchor, uint now) {
    return has(hold.anchor, TIE_ATTACHED) ? anchor_holds(anchor, hold, now)
                                          : has(hold.anchor, TIE_FOLLOWS);
}

#endif
