// Reads and clears the light that the grid and the small particles splatted. Adds it to `scene`.
#include "render/common/sparse.glsl"
#include "render/particles/light.glsl"
#include "shared/streak.h"

layout(rgba16f) uniform image2D scene;

READS(streak_plan);
WRITES(particle_splats);

// In most frames the first words alone show which pixels are lit, which halves what is read.
int last_word = int(read(streak_plan).wrapped);

void begin_patch(ivec2 corner) {
    if (given().wipes == 0u)
        return;
    ivec2 pixel = corner;
    do
        imageStore(scene, pixel, vec4(0.0));
    while (next_cell(pixel, ivec4(corner, corner + ivec2(PATCH_WIDTH, PATCH_HEIGHT) - 1)));
}

void clear_row(ivec2 first) {
    int word = splat_word(frame.size, first);
    particle_splats[word >> 2] = uvec4(0u);
    particle_splats[(word + splat_half(frame.size)) >> 2] = uvec4(0u);
}

bvec4 are_wanted(ivec2 first) {
    return notEqual(particle_words(first, 0) | particle_words(first, last_word), uvec4(0u));
}

void visit(ivec2 pixel) {
    imageStore(scene, pixel, imageLoad(scene, pixel) + vec4(particle_light(pixel), 0.0));
}
