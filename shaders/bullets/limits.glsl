// Keeps the speed of a course within a bullet's limits. One that is changed becomes wholly polar.
#include "bullets/tick.glsl"

uvec4 limited(uvec4 heading, bullet_traits limits) {
    if (limits.max_speed == 0)
        return heading;
    if ((heading.z | heading.w) == 0u)
        return uvec4(heading.x, clamp(int(heading.y), limits.min_speed, limits.max_speed), 0u, 0u);
    ivec2 velocity = course_velocity(heading);
    int speed = int(min(vector_length(velocity), 0x7FFFFFFFu));
    int allowed = clamp(speed, limits.min_speed, limits.max_speed);
    return allowed == speed ? heading : uvec4(vector_angle(velocity), allowed, 0u, 0u);
}
