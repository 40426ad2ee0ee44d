// Keeps the speed of a course within a bullet's limits. One that is changed becomes wholly polar.
#include "bullets/tick.glsl"
#include "shared/fields.h"

bullet_course limited(bullet_course heading, bullet_traits limits) {
    if (limits.max_speed == 0)
        return heading;
    if (heading.drift == ivec2(0))
        return bullet_course(heading.angle,
                             clamp(heading.speed, limits.min_speed, limits.max_speed), ivec2(0));
    ivec2 velocity = course_velocity(heading);
    int speed = int(min(vector_length(velocity), 0x7FFFFFFFu));
    int allowed = clamp(speed, limits.min_speed, limits.max_speed);
    return allowed == speed ? heading : bullet_course(vector_angle(velocity), allowed, ivec2(0));
}
