// Reads `scene`, `bloom` and `hostile`. Writes the tone-mapped picture, bottom row first.
#include "render/common/frame.glsl"
#include "render/common/palette.glsl"
#include "render/common/tone.glsl"

PARAMETERS(composite_parameters);

uniform sampler2D scene;
uniform sampler2D bloom;
uniform sampler2D hostile;

out vec4 shown;

const float SCENE_KNEE = 0.6;
const float GLOW_CEILING = 0.6;
const float HAZE = 0.006;
const float FULL_SHADE_COVER = 0.12;
const vec3 LUMINANCE = vec3(0.21, 0.72, 0.07);

// A fixed pattern of about one step, which hides the bands in faint glows and leaves black alone.
float dither(ivec2 pixel) {
    return (float((pixel.x & 1) * 2 ^ (pixel.y & 1) * 3) - 1.5) / (4.0 * 255.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.x, float(textureSize(scene, 0).y) - gl_FragCoord.y);
    vec4 blur = textureLod(bloom, (vec2(pixel) + 0.5) / vec2(2 * textureSize(bloom, 0)), 0.0);
    vec4 under = min(texelFetch(scene, pixel, 0), 1e4);
    vec4 front = min(texelFetch(hostile, pixel, 0), 1e4);

    // However much light there is, its glow stays dimmer than a bullet. The display's curve would
    // lift the faintest glow into a veil over the whole picture, so that is pressed down too.
    vec3 glow = blur.rgb * given().bloom_gain;
    float peak = peak_of(glow);
    glow *= GLOW_CEILING / (GLOW_CEILING + peak) * peak / (peak + HAZE);
    float knee = SCENE_KNEE;
#ifdef OWN_ART
    // The curve bends only above the art's own brightness.
    knee = clamp(texelFetch(art_level, pixel, 0).r, knee, 1.0);
#endif
    vec3 back =
        tone_map((under.rgb + glow * clamp(1.0 + under.a, 0.0, 1.0)) * given().exposure, knee);

    // Bright things dim close to hostile bullets, which so stand out even inside an explosion.
    back /= 1.0 + given().shade_depth * min(blur.a / FULL_SHADE_COVER, 1.0) * dot(back, LUMINANCE);

    vec3 light = tone_map(front.rgb * given().exposure, 1.0) + max(1.0 - front.a, 0.0) * back;
    float clear = max(1.0 - front.a, 0.0) * max(1.0 - abs(under.a), 0.0);
    shown = vec4(to_display(in_palette(light)) + dither(pixel),
                 given().over_host != 0u ? 1.0 - clear : 1.0);
}
