// bullet.frag, for a framebuffer of displayed values and a bullet at full opacity. It keeps the
// same two promises. The tone map here is a short fit: to a software renderer the longest chain of
// steps is much of what a bullet costs. A built-in sprite's rim is dark, so its alpha will do as it
// is.
#include "render/bullets/shading.glsl"

out vec4 shown;

const float PALING = 0.36, PALEST = 0.8;

void main() {
    vec4 texel = neon_texel();
    float peak = peak_of(texel.rgb);
    vec3 colour = texel.rgb * min(quad.gain, 1.0 / (peak + 1e-4));
    float white = clamp(peak * (PALING * quad.gain) - PALING, 0.0, PALEST);
    shown = vec4(mix(colour, vec3(1.0), white), texel.a);
}
