// The ready-made descriptors of bursts.
#include "basics/floats.h"
#include "descriptors/check.h"
#include "shared/hash.h"

#include <ergo/effects.h>

#include <math.h>

static const ergo_burst_desc presets[] = {
    [ERGO_BURST_ENEMY_DEATH] = {.count = 120,
                                .max_speed = 18,
                                .speeds = ERGO_SPEED_EXPLOSIVE,
                                .life_ticks = 190,
                                .size = 2.5f},
    [ERGO_BURST_PLAYER_DEATH] = {.count = 1200,
                                 .max_speed = 18,
                                 .speeds = ERGO_SPEED_EXPLOSIVE,
                                 .life_ticks = 190,
                                 .size = 2.5f,
                                 .colour = {2, 2, 2, 1},
                                 .second_colour = {2, 1.3f, 0, 1}},
    [ERGO_BURST_HOLE_HIT] = {.count = 150,
                             .min_speed = 8,
                             .max_speed = 16,
                             .life_ticks = 90,
                             .ring = true,
                             .ignore_gravity = true},
    [ERGO_BURST_WALL] = {.count = 30,
                         .max_speed = 9,
                         .life_ticks = 50,
                         .colour = {0.35f, 0.7f, 1.4f, 1}},
};

static const struct {
    float saturation, value;
    float nearest_turns, farthest_turns; // between the two hues of a blend
    uint32_t cycle_variations;
} hues = {0.92f, 1.8f, 0.05f, 0.2f, 120};

static float channel_of(float turns) {
    float from_peak = fabsf(turns - roundf(turns));
    return hues.value * (1 - hues.saturation * glm_clamp_zo(6 * from_peak - 1));
}

static ergo_rgba colour_of(float turns) {
    return (ergo_rgba){channel_of(turns), channel_of(turns - 1.0f / 3),
                       channel_of(turns + 1.0f / 3), 1};
}

static void pick_blend(ergo_burst_desc *burst, uint32_t variation) {
    uint bits = hash_mix(variation, 0);
    float hue = (float)(bits >> 16) * 0x1p-16f;
    float apart = (float)(bits & 0xFFFF) * 0x1p-16f * (hues.farthest_turns - hues.nearest_turns);
    burst->colour = colour_of(hue);
    burst->second_colour = colour_of(hue + hues.nearest_turns + apart);
}

// This call cannot fail, so a bad argument gives a count that ergo_burst refuses.
ergo_burst_desc ergo_burst_preset(ergo_burst_kind kind, ergo_vec2 position, float density,
                                  uint32_t variation) {
    if ((unsigned)kind >= (unsigned)COUNT_OF(presets) || !(density >= 0))
        return (ergo_burst_desc){.count = -1};
    ergo_burst_desc burst = presets[kind];
    burst.position = position;
    float count = (float)burst.count * (density > 0 ? density : 1);
    burst.count = (int)glm_clamp(roundf(count), 1, ERGO_MAX_PARTICLES);
    if (kind == ERGO_BURST_ENEMY_DEATH)
        pick_blend(&burst, variation);
    if (kind == ERGO_BURST_HOLE_HIT)
        burst.colour =
            colour_of((float)(variation % hues.cycle_variations) / (float)hues.cycle_variations);
    return burst;
}
