// Reads grid_points and grid_before. Each invocation adds the curve between two neighbouring points
// to particle_splats. The second row of groups draws the lines that run down.
#include "grid/layout.glsl"
#include "render/particles/pixel.glsl"
#include "render/particles/shape.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(grid_points);
READS(grid_before);
PARAMETERS(grid_paint);

const vec3 RESTING_COLOUR = vec3(0.012, 0.020, 0.10);
const vec3 MOVING_COLOUR = vec3(0.02, 0.13, 0.22);
const vec3 STRAINED_COLOUR = vec3(0.045, 0.008, 0.07);
const float FULL_SPEED = 6.0;
const int MAJOR_STRIDE = 4;
const float MINOR_LIGHT = 0.45;
const float LINE_PIXELS = 1.6;
const float PIECE_PIXELS = 7.0;
const float MAX_PIECES = 8.0;

struct shown_point {
    vec2 position; // at this frame's moment
    vec2 move;     // in the tick
};

shown_point point_now(ivec2 point) {
    vec2 now = fetch(grid_points, index_of(point)).offset;
    vec2 move = now - fetch(grid_before, index_of(point)).offset;
    return shown_point(grid_corner() + vec2(point) * grid.spacing + now - move * frame.lag, move);
}

// The columns at its ends get the share that it covers, so pieces join without beads or gaps.
void splat_line(vec2 from, vec2 to, vec3 light) {
    bool steep = abs(to.y - from.y) > abs(to.x - from.x);
    vec2 start = steep ? from.yx : from;
    vec2 end = steep ? to.yx : to;
    float slope = abs(end.x - start.x) > 1e-6 ? (end.y - start.y) / (end.x - start.x) : 0.0;
    light *= sqrt(1.0 + slope * slope);
    float left = max(min(start.x, end.x), 0.0);
    float right = min(max(start.x, end.x), float(steep ? frame.size.y : frame.size.x));
    float x = floor(left);
    do {
        vec3 covered = light * max(min(x + 1.0, right) - max(x, left), 0.0);
        float middle = start.y + slope * (x + 0.5 - start.x);
        float edge = floor(middle + 0.5);
        float upper = light_before(edge - middle, LINE_PIXELS);
        splat_pixel(steep ? ivec2(edge - 1.0, x) : ivec2(x, edge - 1.0), covered * upper, 0.5);
        splat_pixel(steep ? ivec2(edge, x) : ivec2(x, edge), covered * (1.0 - upper), 0.5);
    } while (++x < right);
}

// Catmull-Rom, so that a coarse grid bends smoothly.
vec2 curve(vec2 a, vec2 b, vec2 c, vec2 d, float t) {
    return b +
           0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)));
}

vec3 line_light(shown_point from, shown_point to, vec2 at_rest, int line) {
    float moving = min(0.5 * length(from.move + to.move) / FULL_SPEED, 1.0);
    float strained = min(length(to.position - from.position - at_rest) / length(at_rest), 1.0);
    vec3 colour = RESTING_COLOUR * given().resting_light + MOVING_COLOUR * moving +
                  STRAINED_COLOUR * strained;
    return colour * (line % MAJOR_STRIDE == 0 ? 1.0 : MINOR_LIGHT) * clamp(frame.scale, 0.6, 2.0);
}

void main() {
    bool down = gl_WorkGroupID.y == 1u;
    ivec2 points = down ? grid.points.yx : grid.points;
    int line = int(gl_GlobalInvocationID.x) / (points.x - 1);
    if (line >= grid_lines(points.y, grid.line_stride))
        return;
    ivec2 point =
        ivec2(int(gl_GlobalInvocationID.x) - line * (points.x - 1), line * grid.line_stride);
    point = down ? point.yx : point;
    ivec2 direction = down ? ivec2(0, 1) : ivec2(1, 0);

    vec2 before = point_now(point - direction).position;
    shown_point from = point_now(point);
    shown_point to = point_now(point + direction);
    vec2 after = point_now(point + 2 * direction).position;
    vec3 light = line_light(from, to, vec2(direction) * grid.spacing,
                            abs(line + (down ? grid.first_line.x : grid.first_line.y)));

    float pieces = clamp(ceil(distance(from.position, to.position) * frame.scale / PIECE_PIXELS),
                         1.0, MAX_PIECES);
    vec2 start = frame_pixel(frame, from.position);
    float piece = 1.0;
    do {
        vec2 end =
            frame_pixel(frame, curve(before, from.position, to.position, after, piece / pieces));
        splat_line(start, end, light);
        start = end;
    } while (++piece <= pieces);
    splats_end();
}
