// Reads a round's bullets, and full_from. Sets the bits under each one's core in its plane of
// `covers`.
#include "render/bullets/heading.glsl"
#include "render/culling/covers.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(cull_round);
READS(motion);
READS(state);
WRITES(covers);

// In blocks.
struct capsule {
    vec2 from, span;
    float radius;
    float lean; // how far down from its spine a point of its left side lies
};

// Where four rows meet one side. The circle round any point of the spine lies inside the capsule,
// which is convex; so the choice of that point only decides how much of a row is found.
vec4 side_of(capsule c, vec4 rows, float way, out bvec4 met) {
    float rise = abs(c.span.y) > 1e-6 ? c.span.y : c.span.y < 0.0 ? -1e-6 : 1e-6;
    vec4 along = clamp((rows + way * c.lean - c.from.y) * (1.0 / rise), 0.0, 1.0);
    vec4 off = rows - c.from.y - along * c.span.y;
    vec4 squared = c.radius * c.radius - off * off;
    met = greaterThan(squared, vec4(0.0));
    return c.from.x + along * c.span.x + way * sqrt(max(squared, 0.0));
}

void cover(ivec4 blocks, capsule c, int first_tile) {
    int y = blocks.y & ~3;
    do {
        vec4 rows = float(y) + vec4(0.5, 1.5, 2.5, 3.5);
        bvec4 left_met, right_met;
        vec4 left = side_of(c, rows, -1.0, left_met), right = side_of(c, rows, 1.0, right_met);
        band b = band_of(left, right, bvec4(uvec4(left_met) & uvec4(right_met)), y, blocks);
        int x = blocks.x & ~7;
        do {
            uint bits = bits_between(b.from, b.to, x);
            if (bits != 0u)
                atomicOr(covers[word_at(first_tile, x, y)], bits);
        } while ((x += 8) <= blocks.z);
    } while ((y += 4) <= blocks.w);
}

void main() {
    uint newer = given().first + gl_GlobalInvocationID.x;
    if (newer >= min(slots_in_use(), given().end))
        return;
    uint slot = slots_in_use() - 1u - newer;
    bullet_state state = fetch(state, slot);
    bullet_motion motion = fetch(motion, slot);
    bullet_guise own = drawn_guise(slot);
    look l = look_of(state, own);
    vec2 centre = centre_of(motion, state);
    uint plane = plane_of(l, slot);
    float radius = min(l.core.radius, max_reach()) - ROUNDING_PIXELS - block_spread();
    if (!has_sprite(state) || plane == 0u || l.is_dot || l.opacity < 1.0 || radius <= 0.0 ||
        !in_window(centre, l.reach))
        return;

    // Of a huge core, only the middle is used.
    vec2 spine = l.reach <= max_reach() ? vec2(l.core.from, l.core.to)
                                        : vec2(0.5 * (l.core.from + l.core.to));
    vec2 axis = sprite_axis(slot, motion, state, own);
    vec2 from = centre + axis * spine.x, to = centre + axis * spine.y;
    ivec4 blocks = blocks_in(min(from, to) - radius, max(from, to) + radius);
    float scale = blocks_a_pixel();
    float lean = radius * scale * (to.y < from.y ? -axis.x : axis.x);
    if (!tiles_hide(blocks, plane))
        cover(blocks, capsule(from * scale, (to - from) * scale, radius * scale, lean),
              first_tile_of(plane));
}
