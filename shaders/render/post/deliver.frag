// Reads `picture`, and with `over_host` a copy of the host's own. Writes it at the size of the
// host's viewport. The top left corners are in line. `picture` has its bottom row first.
#include "render/common/tone.glsl"
#include "render/post/present.glsl"

PARAMETERS(present_parameters);

uniform sampler2D picture;
uniform sampler2D host_pixels;

out vec4 shown;

void main() {
    vec2 pixel = floor(view.pixel) + 0.5;
    vec2 share = pixel * given().render_scale / vec2(textureSize(picture, 0));
    shown = textureLod(picture, vec2(share.x, 1.0 - share.y), 0.0);
    if ((given().flags & PRESENTS_OVER_HOST) == 0u)
        return;

    // Light mixes linearly, but the framebuffer blends displayed values. So this is the mix, less
    // what blending will add to it, and where nothing is drawn the host's pixel stays untouched.
    float row = (given().flags & PRESENTS_FLIPPED) != 0u
                    ? pixel.y
                    : float(textureSize(host_pixels, 0).y) - pixel.y;
    vec3 host = texelFetch(host_pixels, ivec2(pixel.x, row), 0).rgb;
    float clear = 1.0 - shown.a;
    shown.rgb = to_display(from_display(shown.rgb) + clear * from_display(host)) - clear * host;
}
