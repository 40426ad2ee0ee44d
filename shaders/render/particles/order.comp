// One group. Reads streak_marks. Writes to streak_blocks each block that has marks, with the count
// of marks in earlier blocks, and to streak_plan what the later passes need. Also lists the lit
// squares.
#include "particles/group_sums.glsl"
#include "render/particles/listing.glsl"
#include "render/particles/marks.glsl"

READS(particle_counters);
WRITES(streak_blocks);
WRITES(streak_plan);

void main() {
    particle_counts counts = read(particle_counters);
    block_span own = own_blocks(counts.extent);
    uint own_marked = 0u, own_marks = 0u;
    for (uint block = own.first; block < own.end; block++) {
        uint marks = count_bits(marks_of(block));
        own_marked += uint(marks != 0u);
        own_marks += marks;
    }
    vec4 totals;
    vec4 earlier = sum_before(vec4(own_marked, own_marks, 0.0, 0.0), totals);
    if (gl_LocalInvocationID.x == 0u) {
        // With an empty draw a driver may put off compiling its shaders until they are needed.
        streak_plan.vertices = max(uint(totals[1]), 1u) * QUAD_CORNERS;
        streak_plan.instances = 1u;
        streak_plan.quads = uint(totals[1]);
        streak_plan.blocks =
            dispatch_size(uint(totals[0]), 1u, 1u, counts.blocks.groups * GROUP_SIZE);
    }

    uint entry = uint(earlier[0]), earlier_marks = uint(earlier[1]);
    for (uint block = own.first; block < own.end && own_marked != 0u; block++) {
        uint marks = count_bits(marks_of(block));
        if (marks != 0u)
            streak_blocks[entry++] = marked_block(block, earlier_marks);
        earlier_marks += marks;
    }
    list_lit_squares();
}
