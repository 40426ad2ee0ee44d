// Writes a short particle's light, to be added to the scene.
#include "render/geometry.glsl"
#include "render/particle_shape.glsl"

flat in vec4 placement;
flat in vec2 extent;
flat in vec3 light;

out vec4 colour;

void main() {
    vec2 offset = to_axis(gl_FragCoord.xy - placement.xy, placement.zw);
    colour = vec4(light * light_in_pixel(offset, extent), 0.0);
}
