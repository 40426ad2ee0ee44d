// One invocation for each bullet spawned since the last step. Turns the aimed ones toward the
// nearest target, which was not known when they were spawned.
#include "bullets/births/launch.glsl"
#include "bullets/selections/paced.glsl"
#include "bullets/targets/quarry.glsl"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(slot_range);
UPDATES(motion);
UPDATES(state);
UPDATES(course);
READS(traits);
READS(pace);

void main() {
    uint slot = given().first + gl_GlobalInvocationID.x;
    if (slot >= given().end)
        return;
    newborn bullet;
    bullet.state = load(state, slot);
    if (!has(bullet.state.regions, AWAITS_AIM))
        return;
    bullet.position = load(motion, slot).position;
    bullet.course = load(course, slot);
    bullet.fields.traits = fetch(traits, slot);
    ivec2 offset = offset_to_quarry(bullet.position, has(bullet.state.flags, BULLET_FRIENDLY));
    if (!has(bullet.state.regions, AIMED_BY_HOST)) {
        bullet.course.angle += vector_angle(offset);
        bullet.position = moved_out(bullet.position, bullet.course.angle,
                                    int(bullet.state.regions & ~AWAITS_AIM));
    }
    bullet.state.regions = 0u;
    launch(slot, bullet);
    uint slowing = fetch(pace, slot).slowing;
    if (slowing != 0u)
        motion[slot].move = paced_move(course_move(bullet.course), slowing);
    pose_laser(slot, bullet);
}
