// What the bullets tell the particles, without the CPU. Row 0 of `sparks` holds in x how many were
// reported, which may be more than fit; the particles clear it. Each later row is one spark:
// xy position in 16.16; z the bullet's flags, with the kind in the top byte in place of theirs;
// w the bullet's move, as two signed halves with SPARK_MOVE_BITS of fraction.
#ifndef SHARED_SPARK_H
#define SHARED_SPARK_H

#define SPARK_CAPACITY 65536u
#define SPARK_KIND_SHIFT 24
#define SPARK_MOVE_BITS 4

#define SPARK_HIT 0u
#define SPARK_GRAZE 1u
#define SPARK_CANCEL 2u
#define SPARK_SCORE 3u // flies to the first player
#define SPARK_WALL 4u  // a friendly bullet has crossed the edge of the field
#define SPARK_SWALLOW 5u

#endif
