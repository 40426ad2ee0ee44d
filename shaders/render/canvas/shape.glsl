// Writes a line, a triangle or a rounded box, filled or outlined, premultiplied.
#include "render/canvas/item.glsl"
#include "render/common/geometry.glsl"

void draw_shape() {
    float away = box_distance(quad.local, quad.half_size) - quad.radius;
    bool outlined = quad.half_outline > 0.0;
    result =
        ink(outlined ? abs(away) - quad.half_outline : away,
            outlined ? quad.half_outline : min(quad.half_size.x, quad.half_size.y) + quad.radius);
    if (quad.code == CANVAS_TRIANGLE)
        result = vec4(quad.paint.rgb * quad.local.x, 1.0) * quad.paint.a;
}
