// art.frag, for a framebuffer of displayed values.
#include "render/bullets/art_shading.glsl"

out vec4 shown;

// Light with alpha a, which shows as s over black, shows as sqrt(s^2 + (1 - a) b^2) over b.
// Blending can only give s + k b, so k is fitted to that for a b of 0.7, as bright as other
// bullets. It is exact over black, and wherever the light is opaque or clear. This returns 1 - k.
float shown_alpha(float alpha, float peak) {
    return alpha > 0.0 ? 1.0 - (1.0 - alpha) / (1.0 - 0.6 * alpha + 1.2 * peak) : 0.0;
}

void main() {
    vec4 light, level;
    shade_art(light, level);
    vec3 colour = to_display(tone_clip(light.rgb));
    shown = vec4(colour, shown_alpha(light.a, peak_of(colour)));
}
