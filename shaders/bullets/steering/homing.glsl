// Turns a homing bullet toward the nearest target.
#include "bullets/targets/quarry.glsl"
#include "shared/steering.h"

bullet_course homed(bullet_course heading, ivec2 position, bool friendly, uint most) {
    return most == 0u ? heading : course_homed(heading, offset_to_quarry(position, friendly), most);
}
