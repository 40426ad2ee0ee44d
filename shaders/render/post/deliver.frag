// Reads `picture`, and with `over_host` a copy of the host's own. Writes it at the size of the
// host's viewport. The top left corners are in line. `picture` has its bottom row first.
#include "render/common/frame.glsl"
#include "render/common/tone.glsl"
#include "shared/bullet.h"

PARAMETERS(deliver_parameters);

uniform sampler2D picture;
uniform sampler2D host_pixels;

out vec4 shown;

void main() {
    vec2 place = gl_FragCoord.xy - vec2(given().corner);
    bool flipped = has(given().flags, DELIVERS_FLIPPED);
    vec2 from_top = vec2(place.x, flipped ? place.y : float(frame.size.y) - place.y);
    vec2 share = from_top * given().render_scale / vec2(textureSize(picture, 0));
    shown = textureLod(picture, vec2(share.x, 1.0 - share.y), 0.0);
    if (!has(given().flags, DELIVERS_OVER_HOST))
        return;

    // Light mixes linearly, but the framebuffer blends displayed values. So this is the mix, less
    // what blending will add to it, and where nothing is drawn the host's pixel stays untouched.
    vec3 host = texelFetch(host_pixels, ivec2(place), 0).rgb;
    float clear = 1.0 - shown.a;
    shown.rgb = to_display(from_display(shown.rgb) + clear * from_display(host)) - clear * host;
}
