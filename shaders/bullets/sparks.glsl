// Tells the particles about something that happened to a bullet.
#include "bullets/tick.glsl"
#include "shared/spark.h"

WRITES(uvec4, sparks);

void spark(uint kind, uint flags, ivec2 position, ivec2 move) {
    if (tick.makes_sparks == 0u)
        return;
    uint place = atomicAdd(sparks[0].x, 1u);
    uvec2 halves = uvec2(clamp(move >> (POSITION_BITS - SPARK_MOVE_BITS), -32767, 32767));
    if (place < SPARK_CAPACITY)
        sparks[1u + place] =
            uvec4(position, bitfieldInsert(flags, kind, SPARK_KIND_SHIFT, 32 - SPARK_KIND_SHIFT),
                  (halves.x & 0xFFFFu) | halves.y << 16);
}
