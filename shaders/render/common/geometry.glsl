// Plane geometry in floats.

// From a frame whose x runs along the unit vector `axis`, and back into it.
vec2 from_axis(vec2 local, vec2 axis) {
    return vec2(local.x * axis.x - local.y * axis.y, local.x * axis.y + local.y * axis.x);
}

vec2 to_axis(vec2 offset, vec2 axis) {
    return from_axis(offset, vec2(axis.x, -axis.y));
}

vec2 direction_of(vec2 vector) {
    float squared = dot(vector, vector);
    return squared > 1e-12 ? vector * inversesqrt(squared) : vec2(1.0, 0.0);
}

// `angle` is in 2^-32 turns.
vec2 angle_vector(uint angle) {
    float radians = float(int(angle)) * (6.28318531 / 4294967296.0);
    return vec2(cos(radians), sin(radians));
}

// The angle `lag` of a tick before it became `angle` by gaining `gain`.
uint angle_before(uint angle, uint gain, float lag) {
    return angle - (uint(int(float(int(gain) >> 1) * lag)) << 1);
}

// From 16.16.
vec2 fixed_to_field(ivec2 fixed_point) {
    return vec2(fixed_point) / 65536.0;
}

// Negative inside.
float box_distance(vec2 point, vec2 half_size) {
    vec2 beyond = abs(point) - half_size;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

// From the nearest point of the segment to `point`.
vec2 segment_offset(vec2 point, vec2 from, vec2 to) {
    vec2 span = to - from;
    return point - from -
           span * clamp(dot(point - from, span) / max(dot(span, span), 1e-12), 0.0, 1.0);
}
