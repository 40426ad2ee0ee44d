// Reads and clears the light that the grid and the small particles splatted. Adds it to `scene`.
#include "render/common/sparse.glsl"
#include "render/particles/light.glsl"
#include "shared/streak.h"

layout(rgba16f) uniform image2D scene;

READS(streak_plan);
WRITES(particle_splats);

// In most frames the first words alone show which pixels are lit, which halves what is read.
int last_word = int(read(streak_plan).wrapped);
uint has_carried = read(streak_plan).carried;

void begin_patch(ivec2 corner) {
    if (given().wipes == 0u)
        return;
    ivec2 pixel = corner;
    do
        imageStore(scene, pixel, vec4(0.0));
    while (next_cell(pixel, ivec4(corner, corner + ivec2(PATCH_WIDTH, PATCH_HEIGHT) - 1)));
}

// A visit to the first takes all four, whose words lie together.
bvec4 are_wanted(ivec2 first) {
    uvec4 words = particle_words(first, 0) | particle_words(first, last_word);
    return bvec4(words != uvec4(0u), false, false, false);
}

void add_light(ivec2 pixel, uvec2 words) {
    imageStore(scene, pixel, imageLoad(scene, pixel) + vec4(particle_light(words), 0.0));
}

void visit(ivec2 first) {
    uvec4 low = particle_words(first, 0),
          high = particle_words(first, int(has_carried)) * has_carried;
    add_light(first, uvec2(low.x, high.x));
    add_light(first + ivec2(1, 0), uvec2(low.y, high.y));
    add_light(first + ivec2(2, 0), uvec2(low.z, high.z));
    add_light(first + ivec2(3, 0), uvec2(low.w, high.w));
    int word = splat_word(frame.size, first);
    particle_splats[word >> 2] = uvec4(0u);
    if (high != uvec4(0u))
        particle_splats[(word + splat_half(frame.size)) >> 2] = uvec4(0u);
}
