// How the baselines move things, for cpu-batch in C and plain-gpu in GLSL. A motion holds a
// position in xy and a velocity in zw.
#ifndef BASELINE_FLIGHT_H
#define BASELINE_FLIGHT_H

#include "shared/particle.h"

#ifdef GL_core_profile
#define inverse_root(value) inversesqrt(value)
#else
#include <math.h>
#define inverse_root(value) (1 / sqrtf(value))
#endif

// Each instance is this many indexed quads, which is faster than one quad an instance.
#define QUADS_IN_BATCH 1024u

// A particle up to this long is a point, which needs one vertex. Past it, a point's square would
// waste more pixels than a quad's corners cost.
#define LONGEST_POINT_PIXELS 6.0f
#define NOT_DRAWN 0u
#define DRAWN_AS_QUAD 1u
#define DRAWN_AS_POINT 2u

RECORD(flight_constants) {
    vec2 field_size;
    vec2 player;
    float hit_distance; // between the centres of the player and a bullet
    float velocity_kept;
    uint hole_count;
};

SHARED float bounced(float position, float velocity, float size) {
    float speed = velocity < 0.0f ? -velocity : velocity;
    float inward = position + velocity < 0.0f ? speed : velocity;
    return position + velocity > size ? -speed : inward;
}

SHARED vec4 flown(vec4 motion, vec2 field_size) {
    float along = bounced(motion.x, motion.z, field_size.x);
    float down = bounced(motion.y, motion.w, field_size.y);
    return vec4(motion.x + along, motion.y + down, along, down);
}

// Swept along the move that it has just made.
SHARED bool has_hit(vec4 motion, vec2 player, float hit_distance) {
    float x = motion.x - player.x, y = motion.y - player.y;
    float back =
        (x * motion.z + y * motion.w) / (motion.z * motion.z + motion.w * motion.w + 1e-9f);
    back = back < 0.0f ? 0.0f : back;
    back = back > 1.0f ? 1.0f : back;
    x -= back * motion.z;
    y -= back * motion.w;
    return x * x + y * y < hit_distance * hit_distance;
}

// The engine's pull and swirl (shaders/particles/forces.glsl), from one black hole.
SHARED vec4 pulled(vec4 motion, vec2 hole) {
    float x = hole.x - motion.x, y = hole.y - motion.y;
    float squared = x * x + y * y + 1e-9f;
    float inverse = inverse_root(squared);
    float span = squared * inverse;
    float pull = inverse * PULL_SQUARED_REACH / (squared + PULL_SQUARED_REACH);
    float swirl = inverse * (span < SWIRL_REACH ? SWIRL_STRENGTH : 0.0f) / (span + SWIRL_SOFTENING);
    return vec4(motion.x, motion.y, motion.z + x * pull + y * swirl,
                motion.w + y * pull - x * swirl);
}

SHARED vec4 slowed(vec4 motion, float kept) {
    return vec4(motion.x, motion.y, motion.z * kept, motion.w * kept);
}

#endif
