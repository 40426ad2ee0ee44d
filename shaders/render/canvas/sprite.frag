// Writes a run of built-in sprites, premultiplied.
#include "render/canvas/sprite.glsl"

void main() {
    draw_sprite();
}
