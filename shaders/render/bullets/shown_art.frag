// art.frag, for a framebuffer of displayed values.
#include "render/bullets/art_shading.glsl"
#include "render/bullets/showing.glsl"

out vec4 shown;

void main() {
    vec4 light, level;
    shade_art(light, level);
    vec3 colour = to_display(tone_clip(light.rgb));
    shown = vec4(colour, light.a > 0.0 ? shown_alpha(light.a, peak_of(colour)) : 0.0);
}
