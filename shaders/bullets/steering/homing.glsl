// Turns a homing bullet toward the nearest target.
#include "bullets/targets/quarry.glsl"

bullet_course homed(bullet_course heading, ivec2 position, bool friendly, uint most) {
    if (most == 0u)
        return heading;
    ivec2 offset = offset_to_quarry(position, friendly);
    if (offset == ivec2(0))
        return heading;
    bool is_polar = course_is_forward(heading);
    uint travel = is_polar ? heading.angle : vector_angle(course_velocity(heading));
    int error = int(vector_angle(offset) - travel);
    uint turn = uint(int_with_sign(min(int_magnitude(error), most), error < 0));
    if (!is_polar)
        heading.drift = drift_clamp(vector_rotate(heading.drift, turn_vector(turn)));
    heading.angle += turn;
    return heading;
}
