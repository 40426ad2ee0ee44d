// Writes a run of shapes, premultiplied.
#include "render/canvas/shape.glsl"

void main() {
    draw_shape();
}
