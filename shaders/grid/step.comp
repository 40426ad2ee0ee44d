// Reads grid_source. Writes to grid_points the result of one step of the springs.
#include "grid/layout.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(grid_source);
WRITES(uvec4, grid_points);

// Stiffness and damping.
const vec2 SPRING = vec2(0.28, 0.06);
const vec2 BORDER_ANCHOR = vec2(0.1, 0.1);
const vec2 INNER_ANCHOR = vec2(0.002, 0.02);
const int INNER_ANCHOR_STRIDE = 3;
const float REST_LENGTH = 0.95; // of the spacing

// Velocities here are in pixels a step.
vec4 point_state(ivec2 point) {
    return uintBitsToFloat(fetch(grid_source, index_of(point))) *
           vec4(1.0, 1.0, vec2(grid.step_ticks));
}

// Less the pull that it has at rest. That cancels between inner neighbours, and at the border it
// would draw the whole grid in from the field's edge. A missing neighbour reads as the point
// itself, and so adds nothing.
vec2 spring_pull(ivec2 point, vec4 own, ivec2 direction) {
    vec4 difference = point_state(point + direction) - own;
    vec2 at_rest = vec2(direction) * grid.spacing;
    vec2 span = at_rest + difference.xy;
    float slack =
        REST_LENGTH * abs(at_rest.x + at_rest.y) * inversesqrt(max(dot(span, span), 1e-12));
    vec2 pull =
        slack < 1.0 ? span * ((1.0 - slack) * SPRING.x) + difference.zw * SPRING.y : vec2(0.0);
    return pull - at_rest * ((1.0 - REST_LENGTH) * SPRING.x);
}

vec2 anchor_of(ivec2 point) {
    if (any(equal(point, ivec2(0))) || any(equal(point, grid.points - 1)))
        return BORDER_ANCHOR * vec2(grid.coupling, 1.0);
    vec2 per_step = vec2(grid.step_ticks * grid.step_ticks, grid.step_ticks);
    return point % INNER_ANCHOR_STRIDE == ivec2(0) ? INNER_ANCHOR * per_step : vec2(0.0);
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (!is_point(index))
        return;
    ivec2 point = point_at(index);
    vec4 own = point_state(point);
    vec2 pull = spring_pull(point, own, ivec2(1, 0)) + spring_pull(point, own, ivec2(-1, 0)) +
                spring_pull(point, own, ivec2(0, 1)) + spring_pull(point, own, ivec2(0, -1));
    vec2 anchor = anchor_of(point);
    vec2 velocity = own.zw + pull * grid.coupling - own.xy * anchor.x - own.zw * anchor.y;
    grid_points[index] =
        floatBitsToUint(vec4(own.xy + velocity, velocity * (grid.kept / grid.step_ticks)));
}
