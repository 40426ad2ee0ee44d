// Writes a streak's light, to be added to the scene.
#include "render/particles/quad.glsl"
#include "render/particles/shape.glsl"

out vec4 colour;

void main() {
    colour = vec4(within_range(quad.light * light_in_pixel(quad.offset, quad.extent)), 0.0);
}
