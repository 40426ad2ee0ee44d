// One step of the springs.
#include "grid/layout.glsl"

// The including pass defines it. Beyond the border, it gives the nearest point.
grid_point before_step(ivec2 point);

struct spring {
    float stiffness, damping;
};

const spring LINK = spring(0.28, 0.06);
const spring BORDER_ANCHOR = spring(0.1, 0.1);
const spring INNER_ANCHOR = spring(0.002, 0.02);
const int INNER_ANCHOR_STRIDE = 3;
const float REST_LENGTH = 0.95; // of the spacing

// Velocities here are in pixels a step.
grid_point point_state(ivec2 point) {
    grid_point stored = before_step(point);
    return grid_point(stored.offset, stored.velocity * grid.step_ticks);
}

// Less the pull that it has at rest. That cancels between inner neighbours, and at the border it
// would draw the whole grid in from the field's edge. A missing neighbour reads as the point
// itself, and so adds nothing.
vec2 spring_pull(ivec2 point, grid_point own, ivec2 direction) {
    grid_point other = point_state(point + direction);
    vec2 at_rest = vec2(direction) * grid.spacing;
    vec2 span = at_rest + (other.offset - own.offset);
    float slack =
        REST_LENGTH * abs(at_rest.x + at_rest.y) * inversesqrt(max(dot(span, span), 1e-12));
    vec2 pull = slack < 1.0 ? span * ((1.0 - slack) * LINK.stiffness) +
                                  (other.velocity - own.velocity) * LINK.damping
                            : vec2(0.0);
    return pull - at_rest * ((1.0 - REST_LENGTH) * LINK.stiffness);
}

spring anchor_of(ivec2 point) {
    if (any(equal(point, ivec2(0))) || any(equal(point, grid.points - 1)))
        return spring(BORDER_ANCHOR.stiffness * grid.coupling, BORDER_ANCHOR.damping);
    float ticks = point % INNER_ANCHOR_STRIDE == ivec2(0) ? grid.step_ticks : 0.0;
    return spring(INNER_ANCHOR.stiffness * (ticks * ticks), INNER_ANCHOR.damping * ticks);
}

grid_point stepped(ivec2 point) {
    grid_point own = point_state(point);
    vec2 pull = spring_pull(point, own, ivec2(1, 0)) + spring_pull(point, own, ivec2(-1, 0)) +
                spring_pull(point, own, ivec2(0, 1)) + spring_pull(point, own, ivec2(0, -1));
    spring anchor = anchor_of(point);
    vec2 velocity = own.velocity + pull * grid.coupling - own.offset * anchor.stiffness -
                    own.velocity * anchor.damping;
    return grid_point(own.offset + velocity, velocity * (grid.kept / grid.step_ticks));
}
