// Reads `covers`. Finds what is left to see of a bullet.
#include "render/culling/covers.glsl"

READS(covers);

// Narrows rows, which lie `down` from a centre, to where they are within `bound` of it along `way`.
void narrow(inout vec4 left, inout vec4 right, vec4 down, vec2 way, float bound) {
    float run = 1.0 / (abs(way.x) > 1e-4 ? way.x : 1e-4);
    vec4 middle = down * (-way.y * run);
    left = max(left, middle - bound * abs(run));
    right = min(right, middle + bound * abs(run));
}

// The first and last of the blocks that its outline touches and no earlier plane covers.
ivec4 open_blocks(ivec4 blocks, look l, vec2 pixel, vec2 axis, uint plane) {
    float scale = blocks_a_pixel(), margin = ROUNDING_PIXELS + block_spread();
    float reach = (l.reach + margin) * scale;
    vec2 centre = pixel * scale, bounds = (l.bounds + margin) * scale;
    int first_tile = first_tile_of(plane - 1u), y = blocks.y & ~3;
    ivec4 open = ivec4(blocks.zw + 1, blocks.xy - 1);
    do {
        vec4 down = float(y) + vec4(0.5, 1.5, 2.5, 3.5) - centre.y;
        vec4 squared = reach * reach - down * down;
        vec4 right = sqrt(max(squared, 0.0)), left = -right;
        narrow(left, right, down, axis, bounds.x);
        narrow(left, right, down, vec2(-axis.y, axis.x), bounds.y);
        band b =
            band_of(centre.x + left, centre.x + right, greaterThan(squared, vec4(0.0)), y, blocks);
        uint in_band = 0u;
        int x = blocks.x & ~7;
        do {
            uint bits = bits_between(b.from, b.to, x) & ~fetch(covers, word_at(first_tile, x, y));
            uint columns = bits | bits >> 16;
            columns = (columns | columns >> 8) & 0xFFu;
            open.xz = bits != 0u ? ivec2(min(open.x, x + findLSB(columns)),
                                         max(open.z, x + findMSB(columns)))
                                 : open.xz;
            in_band |= bits;
        } while ((x += 8) <= blocks.z);
        open.yw = in_band != 0u
                      ? ivec2(min(open.y, y + (findLSB(in_band) >> 3)), y + (findMSB(in_band) >> 3))
                      : open.yw;
    } while ((y += 4) <= blocks.w);
    return open;
}
