// Reads a slice of the bullets, newest first, and tile_covers. Raises `covers` under their cores.
#include "render/bullets/covers.glsl"
#include "render/bullets/heading.glsl"
#include "shared/ordering.h"

layout(local_size_x = GROUP_SIZE) in;

READS(extent);
READS(motion);
READS(state);
layout(r32ui) coherent uniform uimage2D covers;

// A capsule is convex, so it holds a block's pixels if it holds the corner ones. The furthest of
// those from a point of its spine bounds them all.
void cover(ivec4 blocks, vec2 from, vec2 to, float radius, uint key) {
    ivec2 block = blocks.xy;
    do {
        vec2 corner = abs(segment_offset(block_centre(block), from, to)) + block_spread();
        if (dot(corner, corner) < radius * radius && imageLoad(covers, block).x < key)
            imageAtomicMax(covers, block, key);
    } while (next_cell(block, blocks));
}

void main() {
    uint slots = read(extent).slots.items;
    uint newer = given().newer_slots + gl_GlobalInvocationID.x;
    if (newer >= slots)
        return;
    uint slot = slots - 1u - newer;
    bullet_state state = fetch(state, slot);
    bullet_motion motion = fetch(motion, slot);
    bullet_guise own = fetch(guise, slot);
    look l = look_of(state, own);
    vec2 centre = centre_of(motion, state);
    float radius = l.core.radius - SLACK_PIXELS;
    if (!has_sprite(state) || l.channel == CHANNEL_SHOTS || l.is_dot || l.opacity < 1.0 ||
        radius <= block_spread() || !in_window(centre, l.reach))
        return;

    // Of a huge core, only the middle is used.
    vec2 spine = l.reach <= max_reach() ? vec2(l.core.from, l.core.to)
                                        : vec2(0.5 * (l.core.from + l.core.to));
    radius = min(radius, max_reach());
    vec2 axis = sprite_axis(slot, motion, state, own);
    vec2 from = centre + axis * spine.x;
    vec2 to = centre + axis * spine.y;
    float inner = radius - 2.0 * block_spread();
    ivec4 blocks = blocks_in(min(from, to) - max(inner, 0.0), max(from, to) + max(inner, 0.0));
    uint key = key_of(l, slot);
    if (!tiles_hide(blocks, key))
        cover(blocks, from, to, radius, key);
}
