// Whether something has left the field for good.
#include "bullets/tick.glsl"
#include "shared/guise.h"

// Whether a box is beyond a side of the area, and is not heading back.
bool is_going(ivec4 box, ivec2 move, ivec4 area) {
    return (box.z < area.x && move.x <= 0) || (box.x > area.z && move.x >= 0) ||
           (box.w < area.y && move.y <= 0) || (box.y > area.w && move.y >= 0);
}

// `body` is a box round all that the bullet can hit. An attached one may be carried back, so it has
// a wider margin.
bool has_left(uint flags, bullet_guise own, bullet_motion path, ivec4 body) {
    ivec2 position = path.position, move = path.move;
    ivec4 bounds = box_widened(tick.bounds, ivec2(guise_is_attached(own) ? ATTACHED_MARGIN : 0));
    if (tick.strict_margin != 0u)
        return !box_holds(bounds, position);
    bool may_set_off =
        move == ivec2(0) && has(flags, BULLET_SCRIPTED | BULLET_STEERED | BULLET_FALLS);
    return !may_set_off && is_going(ivec4(position, position), move, bounds) &&
           is_going(body, move, tick.field_box);
}
