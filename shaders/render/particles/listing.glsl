// For one group. Reads and clears square_bits. Writes lit_squares, square_runs and square_plan.
#include "render/common/frame.glsl"
#include "render/particles/few.glsl"
#include "shared/post.h"

UPDATES(square_bits);
WRITES(lit_squares);
WRITES(square_runs);
WRITES(square_plan);

shared uint lit_count, run_count;
shared bool is_known;

// Squares never overlap, so their order does not matter.
void list_word(ivec2 word, uint bits) {
    uint first = uint(32 * word.x | word.y << RUN_ROW_SHIFT);
    uint run = atomicAdd(run_count, uint(bitCount(bits & ~(bits << 1))));
    uint place = atomicAdd(lit_count, uint(bitCount(bits)));
    uint before = 0u; // in its run
    do {
        uint column = uint(findLSB(bits));
        lit_squares[place++] = first + column;
        bool ends_run = (bits >> column & 2u) == 0u;
        if (ends_run)
            square_runs[run] = first + column - before + ((before + 1u) << RUN_LENGTH_SHIFT);
        run += uint(ends_run);
        before = ends_run ? 0u : before + 1u;
    } while (next_bit(bits));
}

uvec4 quad_draw(uint quads) {
    return uvec4(QUAD_CORNERS * quads, 1u, 0u, 0u);
}

void write_plan(uint count) {
    // A run costs about as much as a square, so one quad can be quicker than most of them.
    uint cost = is_known ? lit_count + run_count : count;
    bool lists = cost < count - count / 8u, are_few = cost < count / 4u;
    const uint group_squares = uint(GROUP_PATCHES_ACROSS * GROUP_PATCHES_DOWN / 2);
    uvec2 groups = uvec2(patch_groups_in(frame.size));
    square_plan.lit_draw = quad_draw(lists ? run_count : 1u);
    square_plan.over_draw = quad_draw(are_few ? run_count : 1u);
    square_plan.under_draw = quad_draw(are_few ? 1u : 0u);
    square_plan.squares =
        lists ? dispatch_size((lit_count + group_squares - 1u) / group_squares, 1u, 1u, lit_count)
              : dispatch_size(groups.x, groups.y, 1u, 0u);
}

void list_lit_squares() {
    ivec2 squares = squares_in(frame.size), words = square_words_in(frame.size);
    if (gl_LocalInvocationID.x == 0u) {
        lit_count = run_count = 0u;
        is_known = are_few_held() && load(square_bits, 0) == 0u;
        square_bits[0] = 0u;
    }
    barrier();
    int count = are_few_held() ? words.x * words.y : 0;
    for (int index = int(gl_LocalInvocationID.x); index < count; index += int(GROUP_SIZE)) {
        uint bits = load(square_bits, 1 + index);
        square_bits[1 + index] = 0u;
        if (bits != 0u)
            list_word(ivec2(index % words.x, index / words.x), bits);
    }
    barrier();
    if (gl_LocalInvocationID.x == 0u)
        write_plan(uint(squares.x * squares.y));
}
