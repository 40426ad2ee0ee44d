// One triangle over the whole viewport, or a quad for each lit or each unlit square. It also hands
// on the constants, which cost a software renderer less as flat values.
#include "render/common/frame.glsl"
#include "render/common/quad.glsl"
#include "render/common/squares.glsl"
#include "render/post/present.glsl"

PARAMETERS(present_parameters);

void main() {
    vec2 size = vec2(frame.size), corner = quad_corner() + 1.0;
    vec2 pixel = corner * size;
    bool is_unlit = (given().flags & PRESENTS_UNLIT_SQUARES) != 0u;
    if (is_unlit || ((given().flags & PRESENTS_LIT_SQUARES) != 0u && lists_squares())) {
        uint first = is_unlit ? read(square_plan).squares.items : 0u;
        vec2 square = vec2(lit_square(first + uint(gl_VertexID / QUAD_VERTICES)));
        pixel = min((square + 0.5 * corner) * float(SQUARE_PIXELS), size);
    }
    int cell = max(given().glow_cell, 1);
    view.place = pixel / size;
    view.size = size;
    view.glow_scale = size / vec2((frame.size + cell - 1) / cell * cell);
    view.exposure = given().exposure;
    view.clear_share = float((given().flags & PRESENTS_OVER_HOST) != 0u);
    view.palette_red = frame.palette_red.rgb;
    view.palette_green = frame.palette_green.rgb;
    view.palette_blue = frame.palette_blue.rgb;
    gl_Position = frame_clip(frame, pixel) * vec4(1.0, -1.0, 1.0, 1.0);
}
