// Reads `sparks` and style_tints. Takes slots from particle_ring and places each spark's particles.
#include "particles/birth.glsl"
#include "particles/spark_kinds.glsl"
#include "shared/bullet.h"

layout(local_size_x = GROUP_SIZE) in;

READS(sparks);
RECASTS(spark_record, uvec4);
READS(style_tints);
WRITES(particle_ring);

const uint TINTS_FOR_EACH_STYLE = 64u;

void main() {
    if (gl_GlobalInvocationID.x >= particle_ring.sparks.items)
        return;
    spark_record spark = fetch(sparks, gl_GlobalInvocationID.x);
    spark_kind kind = kind_of_spark(spark);
    // The order of the sparks depends on the driver, so it is no part of the seed.
    uint seed = hash_absorb(uvec2(particle_tick.clock, 0u), as_uvec4(spark)).x;
    float share = particle_ring.spark_share;
    uint count = uint(kind.count * share + 0.999 * draw(seed) + 0.0005);
    if (count == 0u)
        return;

    uint tint_row = bullet_style(spark.flags) * TINTS_FOR_EACH_STYLE + bullet_colour(spark.flags);
    vec3 colour = kind.colour + kind.tint * fetch(style_tints, tint_row).rgb;
    colour *= particle_ring.spark_light;
    vec2 position = clamp(vec2(spark.position) / PIXEL, vec2(0.0), particle_tick.field_size);
    vec2 move =
        vec2(int(spark.move << 16) >> 16, int(spark.move) >> 16) / float(1 << SPARK_MOVE_BITS);

    uint first_slot = particle_ring.batch.first_slot;
    uint taken = atomicAdd(particle_ring.batch.taken, count);
    uint end = min(taken + count, particle_ring.batch.limit);
    for (; taken < end; taken++) {
        float speed = mix(kind.speeds.x, kind.speeds.y, draw(seed));
        vec2 velocity = move * kind.carried + speed * heading(draw(seed));
        newborn born = newborn(position, velocity, colour, kind.size, kind.life, kind.kind);
        make_first_move(born);
        place_newborn(first_slot + taken, born, particle_tick.clock - 1u);
    }
}
