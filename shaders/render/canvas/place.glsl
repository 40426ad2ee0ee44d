// Where the canvas's items go, and in what colours: the two differ from layer to layer.
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"
#include "render/common/quad.glsl"
#include "render/common/tone.glsl"

PARAMETERS(canvas_parameters);

uint own_item() {
    return given().first_item + uint(gl_VertexID / QUAD_VERTICES);
}

// Rather than in the field.
bool is_in_pixels() {
    return own_item() >= given().first_on_hud;
}

// Pixels for each of the layer's units.
float layer_scale() {
    return is_in_pixels() ? 1.0 : frame.scale;
}

vec2 layer_pixel(vec2 place) {
    return is_in_pixels() ? place : frame_pixel(frame, place);
}

vec2 layer_axis(vec2 axis) {
    return is_in_pixels() ? axis : frame_turn(frame, axis);
}

vec4 layer_clip(vec2 pixel) {
    return frame_clip(frame, pixel) * vec4(1.0, given().to_host != 0u ? -1.0 : 1.0, 1.0, 1.0);
}

// As the target stores colours, with straight alpha.
vec4 layer_paint(vec4 colour) {
    vec3 shown = to_display(remixed(tone_clip(colour.rgb), frame.palette_red.rgb,
                                    frame.palette_green.rgb, frame.palette_blue.rgb));
    return given().to_host != 0u ? vec4(shown, colour.a) : colour;
}
