// Reads `small_picture`. Writes it at the size of the host's framebuffer. The top left corners of
// the two are in line, and each has its bottom row first.
#include "render/frame.glsl"

uniform uvec4 parameters; // x: the render scale, a float

uniform sampler2D small_picture;

out vec4 shown;

void main() {
    vec2 from_top = vec2(gl_FragCoord.x, float(frame.size.y) - gl_FragCoord.y);
    vec2 share = from_top * uintBitsToFloat(parameters.x) / vec2(textureSize(small_picture, 0));
    shown = textureLod(small_picture, vec2(share.x, 1.0 - share.y), 0.0);
}
