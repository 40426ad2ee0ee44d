// One invocation for each bullet spawned since the last step. Turns the aimed ones toward the
// nearest target, which was not known when they were spawned.
#include "bullets/launch.glsl"
#include "bullets/quarry.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x: the first of their slots

void main() {
    uint slot = parameters.x + gl_GlobalInvocationID.x;
    if (slot >= tick.used)
        return;
    newborn bullet = {ivec2(load(motion, slot).xy), load(state, slot), uvec4(0u),
                      load(course, slot),           uvec4(0u),         load(traits, slot)};
    if (!has(bullet.state.w, AWAITS_AIM))
        return;
    bullet.course.x +=
        vector_angle(offset_to_quarry(bullet.position, has(bullet.state.x, BULLET_FRIENDLY)));
    bullet.position = moved_out(bullet, int(bullet.state.w & ~AWAITS_AIM));
    bullet.state.w = 0u;
    launch(slot, bullet);
}
