// Places the particles of the orders, when those are many.
#include "particles/births/ordering.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    bear_ordered(gl_GlobalInvocationID.x);
}
