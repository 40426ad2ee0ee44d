// Reads `cloud_picture`, which may be smaller than the frame. Writes it into the scene as light.
#include "render/common/tone.glsl"

uniform sampler2D cloud_picture;

noperspective in vec2 place;

out vec4 light;

void main() {
    vec4 shown = textureLod(cloud_picture, place, 0.0);
    light = vec4(from_display(shown.rgb), shown.a);
}
