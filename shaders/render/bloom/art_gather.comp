// gather.comp, for a scene with own art in it. Also reads art_level.
#define OWN_ART
#include "render/common/tone.glsl"

uniform sampler2D art_level;

vec3 without_art(vec3 light, vec2 place) {
    return light * max(1.0 - textureLod(art_level, place, 0.0).r / max(peak_of(light), 1e-6), 0.0);
}

#include "render/bloom/gather.comp"
