// Gives a bullet back the whole move that a wall cut short in the last tick.
#include "shared/fields.h"

READS(course);

// A steered bullet has worked that out again already.
ivec2 whole_move(uint slot, uint flags, uint rules, ivec2 move) {
    bool was_cut = has(rules, WALLING_MET) && !has(flags, BULLET_STEERED);
    ivec2 whole = course_move(fetch(course, was_cut ? slot : 0u));
    return was_cut ? whole : move;
}
