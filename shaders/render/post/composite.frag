// Reads `scene`, `glow` and `hostile`. Writes the tone-mapped picture.
#include "render/common/packing.glsl"
#include "render/post/present.glsl"

#ifndef NO_SCENE
uniform sampler2D scene;
#endif
#ifndef NO_GLOW
uniform sampler2D glow;
#endif
#ifndef NO_HOSTILE
uniform sampler2D hostile;
#endif

out vec4 shown;

const float SCENE_KNEE = 0.6;
const vec3 LUMINANCE = vec3(0.21, 0.72, 0.07);

// A fixed pattern of about one step, which hides the bands in faint glows and leaves black alone.
float dither(ivec2 pixel) {
    return (float((pixel.x & 1) * 2 ^ (pixel.y & 1) * 3) - 1.5) / (4.0 * 255.0);
}

vec3 exposed(vec3 light) {
#ifdef NO_SCENE
    return min(light, 1e4);
#else
    return min(light, 1e4) * view.exposure;
#endif
}

void main() {
#ifdef NO_SCENE
    vec4 under = vec4(0.0);
#else
    vec4 under = textureLod(scene, view.place, 0.0);
#endif
    float clear = max(1.0 - abs(under.a), 0.0);
#ifndef NO_GLOW
    vec4 blur = textureLod(glow, view.glow_place, 0.0);
    under.rgb += blur.rgb * clamp(1.0 + under.a, 0.0, 1.0);
#endif
    float knee = SCENE_KNEE;
#ifdef OWN_ART
    // The curve bends only above the art's own brightness.
    knee = clamp(textureLod(art_level, view.place, 0.0).r, knee, 1.0);
#endif
#ifdef NO_SCENE
    vec3 light = under.rgb; // the glow alone stays under the knee
#else
    vec3 light = tone_map(exposed(under.rgb), knee);
#endif

#ifndef NO_HOSTILE
    vec4 front = light_unpacked(textureLod(hostile, view.place, 0.0), view.is_packed);
    float through = 1.0 - front.a;
    clear *= through;
#ifndef NO_GLOW
    // Bright things dim close to hostile bullets, which so stand out even inside an explosion.
    through /= 1.0 + blur.a * dot(light, LUMINANCE);
#endif
    light = tone_clip(exposed(front.rgb)) + through * light;
#endif

#ifdef PALETTE
    light = remixed(light, frame.palette_red.rgb, frame.palette_green.rgb, frame.palette_blue.rgb);
#endif
    shown = vec4(to_display(light) + dither(ivec2(view.pixel)), 1.0 - clear * view.clear_share);
}
