// The bullets' sparks and the events as one list of happenings, and what each asks for.
#include "particles/births/dress.glsl"
#include "particles/births/tints.glsl"
#include "particles/packing.glsl"
#include "particles/tick.glsl"
#include "shared/births.h"
#include "shared/spark.h"

READS(sparks);
RECASTS(spark_record, uvec4);
READS(particle_events);
READS(particle_sources);

struct happening {
    vec2 position, move;
    vec3 colour;
    uint effect;
    float weight, scale;
    float age;  // of what leaves a trail
    uint owner; // a seed that is the same all along a trail
    uint seed;
};

// The order of either list depends on the driver, so it is no part of a seed.
happening spark_happening(spark_record spark, float weight) {
    uint occasion = min((spark.flags & ~SPARK_HAS_OUTFIT) >> SPARK_KIND_SHIFT, OCCASION_BIRTH - 1u);
    uint outfit = has(spark.flags, SPARK_HAS_OUTFIT)
                      ? bitfieldExtract(spark.flags, SPARK_OUTFIT_SHIFT, OUTFIT_BITS)
                      : 0u;
    uint seed = hash_absorb(uvec2(particle_tick.time, 0u), as_uvec4(spark)).x;
    vec2 position = vec2(spark.position) / PIXEL;
    vec2 move =
        vec2(int(spark.move << 16) >> 16, int(spark.move) >> 16) / float(1 << SPARK_MOVE_BITS);
    return happening(clamp(position, particle_tick.field_low, particle_tick.field_high), move,
                     bullet_tint(spark.flags), bullet_effect(spark.flags, outfit, occasion), weight,
                     1.0, 0.0, seed, seed);
}

happening event_happening(particle_event cause, float weight) {
    uint marks = cause.age_level_and_scale;
    return happening(cause.position, cause.move, unpack_colour(cause.colour), cause.effect,
                     weight * weight_of(marks >> KIND_BITS & LEVEL_LIMIT),
                     unpack_scale(marks >> SCALE_SHIFT), float(int(marks & (MAX_EMITS - 1u))),
                     cause.seed, hash_mix(cause.seed + 1u, particle_tick.time));
}

struct happening_list {
    uint sparks, first_event;
    float spark_weight, event_weight;
};

happening happening_at(happening_list all, uint index) {
    if (index < all.sparks)
        return spark_happening(fetch(sparks, index), all.spark_weight);
    return event_happening(fetch(particle_events, all.first_event + index - all.sparks),
                           all.event_weight);
}

uint crowd_of(happening what) {
    return (what.effect & EFFECT_IS_USUAL) != 0u ? CROWD_SPARKS : CROWD_OFFSPRING;
}

// The particles of one emit, and for a stream when they are born, in ticks.
struct portion {
    float count;
    float first, between;
};

// A trail counts on from its owner's age, so that a steady one is even from tick to tick.
portion portion_of(happening what, uint emit) {
    particle_source source = fetch(particle_sources, emit);
    uint seed = hash_mix(what.seed, emit - effect_first(what.effect));
    if ((what.effect & EFFECT_TRAILS) != 0u) {
        float each_tick = source.rate + source.per_pixel * length(what.move) / what.scale;
        float owed = fract(-each_tick * what.age - share_in(what.owner));
        return portion(max(ceil(each_tick - owed), 0.0), owed / max(each_tick, 1e-6),
                       1.0 / max(each_tick, 1e-6));
    }
    if (source.duration != 0u)
        return portion(ceil(source.rate * float(source.duration) - 1e-3), 0.0,
                       1.0 / max(source.rate, 1e-6));
    float count = mix(source.count.low, source.count.high, draw(seed));
    return portion(floor(count + 0.999 * draw(seed) + 0.0005), 0.0, 0.0);
}
