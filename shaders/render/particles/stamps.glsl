// Notes which squares of the frame a plain particle lights (shared/post.h).
#include "render/common/frame.glsl"
#include "render/particles/few.glsl"
#include "shared/post.h"

WRITES(square_bits);

const int MOST_STAMPED = 16; // squares each way. A larger particle lights them all

// It lights the pixels whose centres are within `reach` of its own.
void stamp_squares(vec2 centre, vec2 reach) {
    if (!are_few_held())
        return;
    vec4 box = clamp(centre.xyxy + vec4(-reach, reach), vec4(0.0), vec2(frame.size - 1).xyxy);
    ivec4 squares = ivec4(box / float(SQUARE_PIXELS));
    bool is_large = any(greaterThanEqual(squares.zw - squares.xy, ivec2(MOST_STAMPED)));
    ivec4 words = is_large ? ivec4(-1, 0, -1, 0) : squares >> ivec4(5, 0, 5, 0);
    ivec2 word = words.xy;
    int across = square_words_in(frame.size).x;
    do {
        ivec2 ends = clamp(squares.xz - 32 * word.x, 0, 31);
        atomicOr(square_bits[1 + word.y * across + word.x],
                 (~0u << ends.x) & (~0u >> (31 - ends.y)));
    } while (next_cell(word, words));
}
