// Reads a run of `canvas`: a quad for each sprite or glyph from the atlas.
#include "render/canvas/art.glsl"
#include "render/canvas/place.glsl"

READS(canvas_art, canvas);

void main() {
    canvas_art item = fetch(canvas, own_item());
    vec2 half_size = item.half_size * layer_scale(), centre = layer_pixel(item.centre);
    vec2 pixel = centre + from_axis(quad_corner() * (abs(half_size) + 1.0), layer_axis(item.axis));
    vec2 axis = layer_axis(item.axis);
    bool is_thin = min(abs(half_size.x), abs(half_size.y)) < 2.0; // hard edges would flicker
    art_window window = art_window_of(
        item.source, is_thin ? item.flags & ~ART_HARD_EDGES : item.flags, 2.0 * abs(half_size));
    quad.window = window;
    quad.centre = centre;
    quad.axis = axis;
    quad.size = 2.0 * half_size;
    // ART_NUDGE must go the same way on the screen in a mirrored or turned tile as in its
    // neighbour, or a pixel on their border would belong to both or to neither.
    vec2 is_reversed = step(to_axis(vec2(1.0), axis) * half_size, vec2(0.0));
    bool is_hard = (window.flags & (ART_NEAREST | ART_HARD_EDGES)) != 0u;
    quad.lean = is_hard ? is_reversed * -2.0 * ART_NUDGE / window.size : vec2(0.0);
    quad.paint = layer_paint(item.colour);
    quad.to_host = given().to_host;
    quad.pixel = pixel;
    gl_Position = abs(half_size.x * half_size.y) > 1e-12 ? layer_clip(pixel) : NO_VERTEX;
}
