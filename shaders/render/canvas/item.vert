// Reads a run of `canvas`: a quad for each of the host's sprites, shapes and glyphs.
#include "render/canvas/place.glsl"
#include "render/canvas/quad.glsl"

READS(canvas);

// Four strips round the empty box `hollow` make up the box `whole`.
vec2 side_corner(uint side, vec2 whole, vec2 hollow) {
    vec2 corner = quad_corner();
    float outward = (side & 1u) != 0u ? 1.0 : -1.0;
    if (side <= 2u)
        return vec2(corner.x * whole.x, outward * (corner.y < 0.0 ? hollow.y : whole.y));
    return vec2(outward * (corner.x < 0.0 ? hollow.x : whole.x), corner.y * hollow.y);
}

// The quad's second half collapses onto the last corner.
void place_triangle(canvas_item item) {
    int vertex = gl_VertexID % QUAD_VERTICES;
    vec3 corner = vertex == 0   ? vec3(item.centre, item.radius)
                  : vertex == 1 ? vec3(item.axis, item.outline)
                                : vec3(item.half_size, item.glow);
    quad.local = vec2(1.0 - corner.z);
    gl_Position = layer_clip(layer_pixel(corner.xy));
}

void main() {
    canvas_item item = fetch(canvas, own_item());
    float scale = layer_scale();
    vec2 half_size = item.half_size * scale;
    float radius = item.radius * scale, half_outline = 0.5 * item.outline * scale;
    float glow = item.glow * scale;

    float margin = half_outline + max(glow, 0.5) + 0.5;
    vec2 whole = half_size + radius + margin;
    vec2 hollow = max(half_size + min(radius - margin, 0.707 * (radius - margin)), 0.0);
    uint side = item.side & 0xFFu;
    vec2 corner = side == 0u ? quad_corner() * whole : side_corner(side, whole, hollow);

    quad.half_size = half_size;
    quad.radius = radius;
    quad.half_outline = half_outline;
    quad.paint = layer_paint(item.colour);
    quad.glow = glow;
    quad.unit = item.unit * scale;
    quad.to_host = given().to_host;
    quad.code = item.code;
    quad.kind = item.side >> CANVAS_KIND_SHIFT;
    quad.local = corner;
    gl_Position = layer_clip(layer_pixel(item.centre) + from_axis(corner, layer_axis(item.axis)));
    if (item.code == CANVAS_TRIANGLE)
        place_triangle(item);
}
