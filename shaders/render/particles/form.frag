// Writes a particle's colour, to be blended into the scene.
#include "render/particles/shading.glsl"

out vec4 colour;

void main() {
    colour = form_colour();
}
