// Goes through the tree of enemies (shared/target.h) depth first, with no stack.
#include "bullets/tick.glsl"
#include "shared/target.h"

struct descent {
    uint node;  // 0 at the end
    uint trail; // a bit for each level whose other child is still to come
};

const descent AT_ROOT = {1u, 0u};

descent go_down(descent d, bool second_first) {
    return descent(2u * d.node + uint(second_first), 2u * d.trail + 1u);
}

descent go_on(descent d) {
    uint levels = uint(bitCount(~d.trail & (d.trail - 1u))) & 31u;
    return descent(d.trail == 0u ? 0u : (d.node >> levels) ^ 1u, (d.trail >> levels) & ~1u);
}
