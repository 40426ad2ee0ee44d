// Where the field is. It keeps its size, and may scroll.
#include "bullets/bullets.h"

// Positions stop at the limit, so that must stay beyond the margin.
void field_check_corner(checker *check, const ergo_world_desc *desc, ergo_vec2 corner) {
    double limit = ERGO_MAX_COORDINATE - 1 - (double)desc->margin;
    CHECK_RANGE(check, corner.x, -limit, limit - (double)desc->field_size.x);
    CHECK_RANGE(check, corner.y, -limit, limit - (double)desc->field_size.y);
}

void field_scroll(simulation *s) {
    simulation_state *state = &s->state;
    state->earlier_corner = state->tick == 1 ? state->corner : state->last_corner;
    state->last_corner = state->corner;
    ivec2 low = fixed_point(state->corner), size = s->constants.field;
    ivec4 box = ivec4(low.x, low.y, low.x + size.x, low.y + size.y);
    int margin = fixed_length((double)s->desc->margin);
    s->constants.field_box = box;
    s->constants.bounds = ivec4(box.x - margin, box.y - margin, box.z + margin, box.w + margin);
}

// Before the first step, a view shows where that will put it.
ergo_vec2 field_corner_at(const simulation *s, float lag) {
    const simulation_state *state = &s->state;
    ergo_vec2 last = state->last_corner, earlier = state->earlier_corner;
    if (state->tick == 0)
        return state->corner;
    return (ergo_vec2){last.x + (earlier.x - last.x) * lag, last.y + (earlier.y - last.y) * lag};
}
