// Reads a run of `canvas`: a quad for each sprite or glyph from the atlas.
#include "render/canvas/art.glsl"
#include "render/canvas/place.glsl"

READS(canvas_art, canvas);

void main() {
    canvas_art item = fetch(canvas, own_item());
    vec2 half_size = item.half_size * layer_scale(), centre = layer_pixel(item.centre);
    vec2 pixel = centre + from_axis(quad_corner() * (abs(half_size) + 1.0), layer_axis(item.axis));
    quad.window = art_window_of(item.source, item.flags, 2.0 * abs(half_size));
    quad.centre = centre;
    quad.axis = layer_axis(item.axis);
    quad.size = 2.0 * half_size;
    quad.paint = layer_paint(item.colour);
    quad.to_host = given().to_host;
    quad.pixel = pixel;
    gl_Position = abs(half_size.x * half_size.y) > 1e-12 ? layer_clip(pixel) : NO_VERTEX;
}
