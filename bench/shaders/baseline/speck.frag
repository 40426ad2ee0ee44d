// Writes a short particle's light, to be added to the scene.
#include "baseline/spread.glsl"
#include "render/common/geometry.glsl"

flat in vec4 placement;
flat in vec2 extent;
flat in vec3 light;

out vec4 colour;

void main() {
    vec2 offset = to_axis(gl_FragCoord.xy - placement.xy, placement.zw);
    colour = particle_colour(light, offset, extent);
}
