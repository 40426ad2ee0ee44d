// The main function of a pass that changes few of the frame's pixels. An invocation takes a patch
// and loops over the wanted ones: a software renderer pays for a branch that is not taken, but not
// for the turns that a loop does not make.
#include "render/common/frame.glsl"
#include "render/common/squares.glsl"

layout(local_size_x = GROUP_PATCHES_ACROSS, local_size_y = GROUP_PATCHES_DOWN) in;

PARAMETERS(sparse_parameters);
READS(lit_squares);

// Of four pixels in a row, those to visit. Those outside the frame must not be wanted.
bvec4 are_wanted(ivec2 first);
void visit(ivec2 pixel);

// Called first, once for each patch.
void begin_patch(ivec2 corner);

// Beyond the frame, for an invocation that has none.
ivec2 own_corner() {
    if (given().follows_plan == 0u || !lists_squares())
        return ivec2(gl_GlobalInvocationID.xy) * ivec2(PATCH_WIDTH, PATCH_HEIGHT);
    uint index = gl_WorkGroupID.x * uint(GROUP_PATCHES_ACROSS * GROUP_PATCHES_DOWN) +
                 gl_LocalInvocationIndex;
    if (index / 2u >= read(square_plan).squares.items)
        return frame.size;
    return run_pixels(fetch(lit_squares, index / 2u)).xy + ivec2(int(index % 2u) * PATCH_WIDTH, 0);
}

void main() {
    ivec2 corner = own_corner();
    int height = min(frame.size.y - corner.y, PATCH_HEIGHT);
    if (corner.x >= frame.size.x || height <= 0)
        return;
    begin_patch(corner);
    uint wanted = 0u;
    int row = 0;
    do {
        uvec4 bits = uvec4(are_wanted(corner + ivec2(0, row))) << uvec4(0, 1, 2, 3);
        wanted |= (bits.x | bits.y | bits.z | bits.w) << (row * PATCH_WIDTH);
    } while (++row < height);
    if (wanted == 0u)
        return;

    do {
        uint place = uint(findLSB(wanted));
        visit(corner + ivec2(place % uint(PATCH_WIDTH), place / uint(PATCH_WIDTH)));
    } while (next_bit(wanted));
}
