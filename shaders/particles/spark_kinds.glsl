// What each kind of spark turns into.
#include "shared/burst.h"
#include "shared/spark.h"

struct spark_kind {
    float count;
    vec2 speeds;
    float carried; // share of the bullet's move
    uint life;
    float size;
    float tint; // share of the bullet's colour, added to `colour`
    vec3 colour;
    uint kind;
};

const uint SPARK_KINDS = 6u;

// In the order of their numbers: hit, graze, cancel, score, wall, swallow.
const spark_kind spark_kinds[SPARK_KINDS] = {
    {20.0, vec2(1.0, 8.0), -0.1, 36u, 2.0, 1.6, vec3(0.25), 0u},
    {4.0, vec2(3.0, 7.0), 0.3, 18u, 1.5, 0.6, vec3(1.0), 0u},
    {6.0, vec2(1.0, 3.0), 0.3, 24u, 2.5, 1.3, vec3(0.05), 0u},
    {1.0, vec2(2.0, 5.0), 0.3, 120u, 1.0, 0.03, vec3(0.7, 0.4, 0.06), PARTICLE_SCORE},
    {WALL_BURST_COUNT, vec2(0.0, WALL_BURST_SPEED), 0.0, WALL_BURST_LIFE, BURST_DEFAULT_SIZE, 0.0,
     vec3(WALL_BURST_RED, WALL_BURST_GREEN, WALL_BURST_BLUE), 0u},
    {3.0, vec2(2.0, 5.0), 0.5, 40u, 2.0, 0.9, vec3(0.1), 0u},
};

spark_kind kind_of_spark(spark_record spark) {
    return spark_kinds[min(spark.flags >> SPARK_KIND_SHIFT, SPARK_KINDS - 1u)];
}
