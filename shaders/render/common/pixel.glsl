// For a compute pass with an invocation for each pixel of an image.
#include "shared/post.h"

layout(local_size_x = PIXEL_GROUP_WIDTH, local_size_y = PIXEL_GROUP_HEIGHT) in;

ivec2 own_pixel() {
    return ivec2(gl_GlobalInvocationID.xy);
}

bool beyond(ivec2 size) {
    return any(greaterThanEqual(own_pixel(), size));
}
