// Writes a long particle's light, to be added to the scene.
#include "baseline/spread.glsl"

in vec2 offset;
flat in vec2 extent;
flat in vec3 light;

out vec4 colour;

void main() {
    colour = particle_colour(light, offset, extent);
}
