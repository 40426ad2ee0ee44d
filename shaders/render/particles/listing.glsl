// For one group. Reads square_stamps. Writes lit_squares and square_plan.
#include "render/common/frame.glsl"
#include "render/particles/few.glsl"
#include "shared/post.h"

PARAMETERS(streak_parameters);
READS(square_stamps);
WRITES(lit_squares);
WRITES(square_plan);

shared uint lit_count, unlit_count;

// Of the four words of a square, those with this frame's stamp.
bvec4 stamps_of(ivec2 square, int across) {
    uvec4 stamps = fetch(square_stamps, 1 + max(square.y, 0) * across + max(square.x, 0));
    return equal(min(square.x, square.y) < 0 ? ~uvec4(given().stamp) : stamps,
                 uvec4(given().stamp));
}

bool is_lit(ivec2 square, int across) {
    return any(stamps_of(square, across)) || any(stamps_of(square - ivec2(1, 0), across).yw) ||
           any(stamps_of(square - ivec2(0, 1), across).zw) || stamps_of(square - 1, across).w;
}

// Squares never overlap, so their order does not matter.
void list_lit_squares() {
    ivec2 squares = squares_in(frame.size);
    uint count = uint(squares.x * squares.y);
    bool is_known = are_few_held() && fetch(square_stamps, 0).x != given().stamp;
    if (gl_LocalInvocationID.x == 0u)
        lit_count = unlit_count = 0u;
    barrier();
    for (uint index = gl_LocalInvocationID.x; is_known && index < count; index += GROUP_SIZE) {
        uvec2 square = uvec2(index % uint(squares.x), index / uint(squares.x));
        uint place = is_lit(ivec2(square), squares.x) ? atomicAdd(lit_count, 1u)
                                                      : count - 1u - atomicAdd(unlit_count, 1u);
        lit_squares[place] = square.x | square.y << 16;
    }
    barrier();
    if (gl_LocalInvocationID.x != 0u)
        return;
    // One triangle is quicker than nearly all the squares.
    bool lists = is_known && lit_count <= count - count / 8u;
    square_plan.lit_draw = uvec4(lists ? QUAD_CORNERS * lit_count : 3u, 1u, 0u, 0u);
    square_plan.unlit_draw = uvec4(lists ? QUAD_CORNERS * unlit_count : 0u, 1u, 0u, 0u);
    square_plan.squares = lists ? dispatch_size(lit_count, 1u, 1u, lit_count)
                                : dispatch_size(uint(squares.x), uint(squares.y), 1u, 0u);
}
