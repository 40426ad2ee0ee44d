// What the bullets tell the particles, without the CPU.
#ifndef SHARED_SPARK_H
#define SHARED_SPARK_H

#include "shared/prelude.h"

RECORD(spark_record) {
    ivec2 position;
    uint flags; // the bullet's, with the kind in the top byte in place of theirs
    uint move;  // as two signed halves with SPARK_MOVE_BITS of fraction
};

BUFFER(sparks, spark_record, 1, spark, WORK)
BUFFER(spark_count, uint, ONE, simulation, WORK) // may be more than fit; the particles clear it

#define SPARK_CAPACITY 65536u
#define SPARK_KIND_SHIFT 24
#define SPARK_MOVE_BITS 4

// Then the bits above the bullet's look hold its outfit.
#define SPARK_HAS_OUTFIT 0x80000000u
#define SPARK_OUTFIT_SHIFT 13

#define SPARK_HIT 0u
#define SPARK_GRAZE 1u
#define SPARK_CANCEL 2u
#define SPARK_SCORE 3u // flies to the first player
#define SPARK_WALL 4u  // a friendly bullet has crossed the edge of the field
#define SPARK_SWALLOW 5u

#endif
