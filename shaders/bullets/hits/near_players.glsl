// Whether a path may touch a player, or with a larger count a black hole.
#include "bullets/tick.glsl"

bool meets_nears(ivec4 box, uint count) {
    bool meets = false;
    uint near = 0u;
    do
        meets = boxes_meet(box, fetch_item(tick, 0, nears, near)) || meets;
    while (++near < count);
    return meets && count != 0u;
}
