// Tells the particles about something that happened to a bullet.
#include "bullets/tick.glsl"
#include "shared/fields.h"
#include "shared/spark.h"

WRITES(sparks);
WRITES(spark_count);

void spark(uint kind, uint flags, uint outfit, ivec2 position, ivec2 move) {
    if (tick.makes_sparks == 0u)
        return;
    uint place = atomicAdd(spark_count, 1u);
    uvec2 halves = uvec2(clamp(move >> (POSITION_BITS - SPARK_MOVE_BITS), -32767, 32767));
    uint marks = bitfieldInsert(flags, kind, SPARK_KIND_SHIFT, 32 - SPARK_KIND_SHIFT);
    if (outfit != 0u)
        marks = bitfieldInsert(marks, outfit, SPARK_OUTFIT_SHIFT, OUTFIT_BITS) | SPARK_HAS_OUTFIT;
    if (place < SPARK_CAPACITY)
        sparks[place] = spark_record(position, marks, (halves.x & 0xFFFFu) | halves.y << 16);
}
