// Reads the walls. A quad round the map of tiles, and then one round each piece of a shape, for the
// host's framebuffer.
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"
#include "render/common/outline.glsl"
#include "render/common/quad.glsl"
#include "render/walls/outline.glsl"
#include "shared/wall.h"

CONSTANTS(walls);
READS(wall_pieces);

void main() {
    int quad = gl_VertexID / QUAD_VERTICES;
    wall_piece piece = fetch(wall_pieces, max(quad - 1, 0));
    vec2 centre =
        mix(fixed_to_field(piece.to.centre), fixed_to_field(piece.from.centre), frame.lag);
    vec2 axis = direction_of(mix(vec2(piece.to.axis), vec2(piece.from.axis), frame.lag));
    vec2 half_size = fixed_to_field(piece.half_size);
    float radius = fixed_to_field(ivec2(piece.radius)).x * frame.scale;
    if (quad == 0) {
        half_size = vec2(walls.tiles) * fixed_to_field(ivec2(walls.tile_size)) / 2.0;
        centre = fixed_to_field(walls.corner) + half_size;
        axis = vec2(1.0, 0.0);
        radius = -1.0;
    }
    half_size *= frame.scale;
    vec2 corner = quad_corner() * (half_size + max(radius, 0.0) + OUTLINE_REACH_PIXELS);
    vec2 pixel = frame_pixel(frame, centre) + from_axis(corner, frame_turn(frame, axis));
    wall.half_size = half_size;
    wall.radius = radius;
    wall.local = corner;
    gl_Position = frame_clip(frame, pixel) * vec4(1.0, -1.0, 1.0, 1.0);
}
