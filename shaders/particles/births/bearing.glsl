// Makes one particle of an order, and places it. It is left where a whole first move will take it
// to the right place, and the move pass then makes that move.
#include "particles/births/shapes.glsl"
#include "particles/tick.glsl"
#include "shared/births.h"

READS(particle_sources);
READS(particle_kinds);
WRITES(particle_motion);
WRITES(particle_looks);
WRITES(particle_extras);

const float EXPLOSIVE_RANGE = 10.0;

struct newborn {
    vec2 birthplace, velocity;
    vec3 colour;
    float size, life;
    float lateness; // in its first tick
    uint kind;
    bool in_ribbon;
    particle_extra extra;
};

// A factor with a mean of 1, which makes a few particles far brighter than the rest.
float glint(inout uint seed) {
    return 0.37 * pow(draw(seed) + 2e-4, -0.65);
}

// A third of a turn takes red to green.
vec3 with_hue_turned(vec3 colour, float turns) {
    vec3 shares = max(1.0 - 3.0 * abs(fract(turns + 0.5 - vec3(0.0, 1.0, 2.0) / 3.0) - 0.5), 0.0);
    return colour * shares[0] + colour.brg * shares[1] + colour.gbr * shares[2];
}

// A dense stream would be a flat sheet, so its hue and its light change with `lane`, and particles
// that fly alike become filaments.
vec3 colour_at_birth(particle_source source, vec4 tint, spot at, float pace, inout uint seed) {
    vec3 colour = mix(source.colour.rgb, source.second_colour.rgb, draw(seed));
    if (tint.a > 0.0)
        colour = (source.flags & SOURCE_TAKES_TINT) != 0u  ? tint.rgb
                 : (source.flags & SOURCE_IS_TINTED) != 0u ? tint.rgb * colour
                                                           : colour;
    bool in_arms = source.shape == SHAPE_RING && source.parts != 0u;
    float lane = in_arms ? at.in_arm : pace;
    float band = heading(lane * source.bands + 0.4 * at.arm).x *
                 (in_arms ? heading(lane * 1.7 + 0.3 * at.arm).x : -1.0);
    return with_hue_turned(colour, source.hue_spread * (0.5 - lane)) *
           ((1.0 + source.band_depth * band) * mix(1.0, glint(seed), source.glint));
}

vec2 launch_velocity(particle_source source, turn_in_burst turn, spot at, float turns, float pace,
                     inout uint seed) {
    // The even angles of an arc are the middles of its equal parts.
    float middle = source.angle.high - source.angle.low < 0.9999 ? 0.5 : 0.0;
    float share =
        (source.flags & SOURCE_EVEN_ANGLES) != 0u ? (turn.index + middle) / turn.count : draw(seed);
    float speed = (source.flags & SOURCE_EXPLOSIVE) != 0u
                      ? source.speed.high * (1.0 - 1.0 / mix(1.0, EXPLOSIVE_RANGE, pace))
                      : mix(source.speed.low, source.speed.high, pace);
    bool outward = (source.flags & SOURCE_OUTWARD) != 0u;
    vec2 way = heading(mix(source.angle.low, source.angle.high, share) +
                       (outward && source.shape == SHAPE_RING ? 0.0 : turns));
    return speed * (outward ? times(way, at.outward) : way);
}

uint origin_word(vec2 origin, uint anchor) {
    uvec2 halves = uvec2(ivec2(clamp(round(origin * ORIGIN_STEPS), -32767.0, 32767.0)));
    return anchor != NO_ANCHOR ? ORIGIN_ANCHORED | anchor << 16
                               : (halves.x & 0xFFFFu) | halves.y << 16;
}

// `share` is how far along the order's move it is born.
newborn newborn_of(birth_order order, uint index, float share) {
    particle_source source = fetch(particle_sources, order.source);
    particle_kind kind = fetch(particle_kinds, source.kind);
    uint seed = hash_mix(order.seed, index);
    turn_in_burst turn = turn_in_burst(float(index), float(order.count), order.seed);
    float turns = order.heading + order.heading_gain * share;
    spot at = spot_on_shape(source, turn, turns, seed);
    float pace = draw(seed);
    vec2 velocity = launch_velocity(source, turn, at, turns, pace, seed);

    // What is carried starts where its effect did, and is taken along in its first move.
    bool carried = (kind.flags & KIND_CARRIED) != 0u && order.anchor != NO_ANCHOR;
    vec2 origin = order.position + order.move * (carried ? 0.0 : share);
    float effect_turns = order.turns + order.turn_gain * (carried ? 0.0 : share);
    vec2 pose = (effect_turns == 0.0 ? vec2(1.0, 0.0) : heading(effect_turns)) * order.scale;

    newborn born;
    born.birthplace =
        origin + times(source.offset + at.place - source.sidestep * across(velocity), pose);
    born.velocity = times(velocity + source.velocity, pose) + source.inherit * order.move;
    born.colour = colour_at_birth(source, order.tint, at, pace, seed);
    born.size = mix(source.size.low, source.size.high, draw(seed)) * order.scale;
    born.life = source.life.low + round((source.life.high - source.life.low) * draw(seed));
    born.lateness = share;
    born.kind = source.kind;
    born.in_ribbon = (kind.drawing & DRAWING_FORM_MASK) == FORM_RIBBON;
    born.extra = particle_extra(origin_word(origin, order.anchor), floatBitsToUint(effect_turns));
    return born;
}

void place_newborn(uint slot, newborn born, uint delay, uint crowd, uint level, float scale) {
    uint life = uint(clamp(born.life, 1.0, float(LIFE_LIMIT)));
    uint size_steps = uint(clamp(born.size * SIZE_STEPS + 0.5, 1.0, SIZE_LIMIT * SIZE_STEPS));
    uint lateness = min(uint(born.lateness * float(LATENESS_STEPS) + 0.5), LATENESS_STEPS - 1u);
    particle_motion[slot] =
        particle_path(born.birthplace - born.velocity * born.lateness, born.velocity);
    particle_looks[slot] =
        particle_look(particle_tick.clock - 1u + delay, pack_colour(born.colour),
                      pack_coarse(life, LIFE_BITS) << LIFE_SHIFT |
                          pack_coarse(size_steps, SIZE_BITS) << SIZE_SHIFT | crowd,
                      born.kind | min(level, LEVEL_LIMIT) << KIND_BITS |
                          lateness << LATENESS_SHIFT | pack_scale(scale) << SCALE_SHIFT);
    if (is_allocated(particle_extras))
        particle_extras[slot] = born.extra;
}
