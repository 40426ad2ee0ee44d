// Reads grid_shots and grid_forces. Adds a tick of their pushes to a point's velocity.
#include "grid/layout.glsl"

CONSTANTS(grid_forces);
READS(grid_forces);
READS(grid_shots);

const float SHOT_PUSH = 0.1;  // for each pixel a tick of its speed
const float SHOT_LIMIT = 3.0; // of all shots together
// On a narrower field shots push less, or their wake would crumple all of it.
const float FULL_PUSH_WIDTH = 1920.0;
const float HOLE_CALMING = 0.25; // of the velocity, or points would swing through the centre
const float SPEED_LIMIT = 200.0;
const int CELLS_IN_REACH = int(SHOT_REACH / SHOT_CELL);

// 1 at the centre, and smoothly 0 at the reach.
float nearness(vec2 away, float reach) {
    float near = max(1.0 - dot(away, away) / (reach * reach), 0.0);
    return near * near;
}

// Outward, with a peak of 1. It has no edge and no singular centre for a fine grid to ring from.
vec2 swell(vec2 away, float reach) {
    const float peak = 0.2862;
    return away * (nearness(away, reach) / (reach * peak));
}

vec2 limited(vec2 vector, float limit) {
    return vector * (limit / max(length(vector), limit));
}

vec2 push_of_shots(vec2 position) {
    ivec2 own = ivec2(floor(position / SHOT_CELL));
    ivec2 first = max(own - CELLS_IN_REACH, 0);
    ivec2 last = min(own + CELLS_IN_REACH, grid.cells - 1);
    vec2 push = vec2(0.0);
    for (int y = first.y; y <= last.y && grid_forces.has_shots != 0u; y++)
        for (int x = first.x; x <= last.x; x++) {
            vec3 shot = unpackUnorm4x8(fetch(grid_shots, y * grid.cells.x + x)).xyz;
            push += swell(position - (vec2(x, y) + shot.xy) * SHOT_CELL, SHOT_REACH) * shot.z;
        }
    float scale = min(float(grid.points.x - 1) * grid.spacing.x / FULL_PUSH_WIDTH, 1.0);
    return scale * limited(push * (SHOT_PUSH * 255.0 / SHOT_SPEED_STEPS), SHOT_LIMIT);
}

grid_point pushed(ivec2 place, grid_point point) {
    vec2 position = vec2(place) * grid.spacing + point.offset;
    vec2 velocity = point.velocity + push_of_shots(position);
    position += grid_corner();
    for (uint i = 0u; i < grid_forces.hole_count; i++) {
        grid_swell hole = fetch_item(grid_forces, 0, holes, i);
        vec2 away = position - hole.centre;
        velocity *= 1.0 - HOLE_CALMING * nearness(away, hole.reach);
        velocity += swell(away, hole.reach) * hole.strength;
    }
    for (uint i = 0u; i < grid_forces.ripple_count; i++) {
        grid_swell ripple = fetch_item(grid_forces, 0, ripples, i);
        velocity += swell(position - ripple.centre, ripple.reach) * ripple.strength;
    }
    return grid_point(point.offset, limited(velocity, SPEED_LIMIT));
}
