// Notes which squares of the frame a plain particle lights (shared/post.h).
#include "render/particles/few.glsl"
#include "render/particles/streak.glsl"
#include "shared/post.h"

PARAMETERS(streak_parameters);
WRITES(uint, square_stamps);

void stamp_squares(streak s) {
    // A quad and a splat both stay within this of its centre, whichever way it points.
    float reach = 0.5 * (s.extent.x + s.extent.y) + 2.0;
    vec4 box =
        clamp(s.centre.xyxy + vec2(-reach, reach).xxyy, vec4(0.0), vec2(frame.size - 1).xyxy);
    ivec4 squares = ivec4(box / float(SQUARE_PIXELS));
    ivec2 beyond = squares.zw - squares.xy;
    int row = 1 + squares.y * squares_in(frame.size).x + squares.x;
    int word = (beyond.x | beyond.y) > 1 ? 0 : 4 * row + beyond.x + 2 * beyond.y;
    uint stamp = given().stamp;
    if (s.visible && are_few_held())
        square_stamps[word] = stamp;
}
