// bullet.frag, for a frame in which some styles are own art, with the same two promises. Also
// writes art_level.
#include "render/bullets/art_shading.glsl"

layout(location = 0) out vec4 light;
layout(location = 1) out vec4 level;

void main() {
    shade_art(light, level);
}
