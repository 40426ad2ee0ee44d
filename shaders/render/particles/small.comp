// Reads the listed blocks. Splats their small particles, and marks or counts the rest in
// streak_marks. Stamps the squares that they light.
#include "render/particles/splat.glsl"
#include "render/particles/stamps.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITES(uint, streak_marks);

void main() {
    uint slot = listed_slot(gl_GlobalInvocationID.x);
    streak s = streak_of(particle_at(slot));
    vec2 reach = 0.5 * (abs(s.axis) * (s.extent.x + 1.0) + abs(s.axis.yx) * (s.extent.y + 1.0));
    float allowed = pixels_allowed();
    bool is_plain = drawing_batch(s.drawing) == BATCH_PLAIN;
    // Other forms can reach further than a streak would, and are left to the rasteriser to clip.
    bool is_seen = is_plain ? s.visible : s.exists;
    if (is_seen && is_plain && s.extent.x <= SPLAT_MAX_LENGTH && s.extent.y <= SPLAT_MAX_WIDTH)
        reach = splat_streak(s, allowed);
    else
        atomicAdd(
            streak_marks[is_seen ? UNSEEN_WORDS + slot / 32u : gl_WorkGroupID.x % UNSEEN_WORDS],
            is_seen ? 1u << (slot % 32u) : 1u);
    if (s.visible)
        stamp_squares(s.centre, reach);
}
