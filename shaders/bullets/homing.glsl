// Turns a homing bullet toward the nearest target.
#include "bullets/quarry.glsl"

uvec4 homed(uvec4 heading, ivec2 position, bool friendly, uint most) {
    if (most == 0u)
        return heading;
    ivec2 offset = offset_to_quarry(position, friendly);
    if (offset == ivec2(0))
        return heading;
    bool is_polar = course_is_forward(heading);
    uint travel = is_polar ? heading.x : vector_angle(course_velocity(heading));
    int error = int(vector_angle(offset) - travel);
    uint turn = uint(int_with_sign(min(int_magnitude(error), most), error < 0));
    if (!is_polar)
        heading.zw =
            uvec2(drift_add(uvec4(0u), vector_rotate(ivec2(heading.zw), turn_vector(turn))));
    return uvec4(heading.x + turn, heading.yzw);
}
