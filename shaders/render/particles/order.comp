// One group. Reads streak_marks. Lists the marked slots in particle_list, in order, and writes
// their draw to streak_plan. Also lists the lit squares.
#include "particles/bits.glsl"
#include "particles/group_sums.glsl"
#include "render/particles/listing.glsl"

READS(particle_counters);
READS(streak_marks);
WRITES(particle_list);
WRITES(streak_plan);

uvec4 marks_in(uint row) {
    return fetch(streak_marks, HOLD_ROWS + row);
}

// Returns the next place. There must be a mark.
uint list_row(uint row, uvec4 marks, uint place) {
    do {
        uint word = marks.x != 0u ? 0u : marks.y != 0u ? 1u : marks.z != 0u ? 2u : 3u;
        uint bits = word == 0u ? marks.x : word == 1u ? marks.y : word == 2u ? marks.z : marks.w;
        particle_list[place++] = row * 128u + word * 32u + uint(findLSB(bits));
        marks = mix(marks, uvec4(bits & (bits - 1u)), equal(uvec4(word), uvec4(0u, 1u, 2u, 3u)));
    } while (marks != uvec4(0u));
    return place;
}

void main() {
    particle_counts counts = read(particle_counters);
    block_span own = own_blocks(counts.extent);
    uint first = own.first * HOLD_ROWS, end = own.end * HOLD_ROWS, own_marks = 0u;
    for (uint row = first; row < end; row++)
        own_marks += uint(sum_of(bitCount(marks_in(row))));
    vec4 totals;
    uint place = uint(sum_before(vec4(own_marks), totals).x);
    if (gl_LocalInvocationID.x == 0u) {
        // With an empty draw a driver may put off compiling its shaders until they are needed.
        streak_plan.vertices = max(uint(totals.x), 1u) * QUAD_CORNERS;
        streak_plan.instances = 1u;
        streak_plan.quads = uint(totals.x);
        streak_plan.visited = counts.blocks.groups * GROUP_SIZE;
    }
    for (uint row = first; row < end && own_marks != 0u; row++) {
        uvec4 marks = marks_in(row);
        if (marks != uvec4(0u))
            place = list_row(row, marks, place);
    }
    list_lit_squares();
}
