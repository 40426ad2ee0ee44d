// A quad over the whole viewport, or one for each run of lit squares. It also hands on
// the constants, which cost a software renderer less as inputs.
#include "render/common/frame.glsl"
#include "render/common/quad.glsl"
#include "render/common/squares.glsl"
#include "render/post/present.glsl"

PARAMETERS(present_parameters);
READS(square_runs);

// The first and the last corner of this vertex's quad.
ivec4 own_box(uint flags) {
    bool are_runs = (flags & PRESENTS_FEW_SQUARES) != 0u ? read(square_plan).under_draw.x != 0u
                                                         : lists_squares();
    return (flags & PRESENTS_LIT_SQUARES) != 0u && are_runs
               ? run_pixels(fetch(square_runs, gl_VertexID / QUAD_VERTICES))
               : ivec4(0, 0, frame.size);
}

void main() {
    uint flags = given().flags;
    ivec4 box = own_box(flags);
    int cell = max(given().glow_cell, 1);
    view.pixel = vec2(min(mix(box.xy, box.zw, greaterThan(quad_corner(), vec2(0.0))), frame.size));
    view.place = view.pixel / vec2(frame.size);
    view.glow_place = view.pixel / vec2((frame.size + cell - 1) / cell * cell);
    view.exposure = given().exposure;
    view.clear_share = float((flags & PRESENTS_OVER_HOST) != 0u);
    view.is_packed = float((flags & PRESENTS_PACKED) != 0u);
    gl_Position = clamp(frame_clip(frame, view.pixel), -1.0, 1.0) * vec4(1.0, -1.0, 1.0, 1.0);
}
