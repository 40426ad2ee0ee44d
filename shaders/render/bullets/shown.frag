// bullet.frag, for a framebuffer of displayed values and a bullet at full opacity. It keeps the
// same two promises. The tone map here is a fit that needs no roots, and its divisions do not wait
// for each other: to a software renderer the longest chain of steps is half of what a bullet costs.
#include "render/bullets/shading.glsl"
#include "render/bullets/showing.glsl"

out vec4 shown;

void main() {
    vec4 texel = neon_texel(own_offset());
    float peak = peak_of(texel.rgb) * quad.gain;
    float scale = 1.0 / max(peak, 1.0), over = 1.0 - scale;
    vec3 colour = texel.rgb * (quad.gain * scale);
    float white = over * (0.56 + 0.76 * over);
    shown = vec4(colour + min(white, 1.0) * (1.0 - colour) * (1.0 - 0.6 * colour),
                 shown_alpha(texel.a, peak));
}
