// Writes a streak's light, to be added to the scene.
#include "render/particles/shape.glsl"

in vec2 offset;
flat in vec2 extent;
flat in vec3 light;

out vec4 colour;

// Even when every quad lies on one pixel, their sum stays a finite half float.
const float BRIGHTEST = 7.0;

void main() {
    vec3 shown = light * light_in_pixel(offset, extent);
    float peak = max(max(shown.r, shown.g), max(shown.b, BRIGHTEST));
    colour = vec4(shown * (BRIGHTEST / peak), 0.0);
}
