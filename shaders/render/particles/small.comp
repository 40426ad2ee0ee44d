// Reads the listed blocks. Splats their small particles, marks the large ones in streak_marks, and
// counts the rest in streak_plan.
#include "render/particles/splat.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITES(uint, streak_marks);

void main() {
    uint slot = listed_slot(gl_GlobalInvocationID.x);
    streak s = streak_in(slot);
    if (!s.visible)
        atomicAdd(streak_plan.unseen[gl_WorkGroupID.x % UNSEEN_WORDS], 1u);
    else if (s.extent.x > SPLAT_MAX_LENGTH || s.extent.y > SPLAT_MAX_WIDTH)
        atomicOr(streak_marks[slot / 32u], 1u << (slot % 32u));
    else
        splat_streak(s, slot);
}
