// Reads the bullets and style_effects. Raises the events of their births and their trails.
#include "particles/births/dress.glsl"
#include "particles/births/tints.glsl"
#include "particles/raising.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
READS(motion);
READS(label);
READS(combat);

void main() {
    uint slot = gl_GlobalInvocationID.x;
    bullet_state life = fetch(state, slot);
    if (!bullet_active(life, particle_tick.world_tick))
        return;
    uint age = particle_tick.world_tick - life.first_tick;
    uint outfit = outfit_of(fetch(combat, slot).flags);
    uint birth = age == 0u ? bullet_effect(life.flags, outfit, OCCASION_BIRTH) : 0u;
    uint trail = bullet_effect(life.flags, outfit, OCCASION_TRAIL);
    bullet_motion path = fetch(motion, slot);
    vec2 position = vec2(path.position) / PIXEL, move = vec2(path.move) / PIXEL;
    particle_event cause = particle_event(position, move, pack_colour(bullet_tint(life.flags)),
                                          trail, 0u, hash_word(fetch(label, slot).id[0]));
    if (trail != 0u)
        raise(cause, age, 0u, SCALE_OF_ONE);
    cause.position -= move;
    cause.effect = birth;
    if (birth != 0u)
        raise(cause, age, 0u, SCALE_OF_ONE);
}
