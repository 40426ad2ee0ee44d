#include "stress/crowd.h"

#include "errors/passing.h"
#include "rules/vector.h"

#include <math.h>

enum {
    GROUPS = 13,            // a prime, so that they do not all start on the same beat of a pattern
    SILENCE_TICKS = 1200,   // after which a pattern counts as firing nothing
    SAMPLE_FROM_TICK = 200, // after its first shot
    SAMPLE_TICKS = 200,
    STAGGER_TICKS = 240,  // over which the planned emitters start
    TOP_UP_TICKS = 480,   // over which their number would double while the population is low
    PATIENCE_TICKS = 480, // for the last emitter to reach its strength
};

static const float group_radius = 11;
static const double surplus = 1.3;
static const double full_share = 0.99;
static const double rank = 0.5;
static const ergo_vec2 first_position = {0.5f, 0.3f}; // as shares of the field
static const ergo_vec2 inset = {0.04f, 0.06f}, extent = {0.92f, 0.7f};

// Steps of the plastic number's first two inverse powers cover a rectangle evenly at any count.
static ergo_vec2 position_of(int group) {
    float x = (float)fmod((double)first_position.x + group * 0.7548776662466927, 1);
    float y = (float)fmod((double)first_position.y + group * 0.5698402909980532, 1);
    return (ergo_vec2){(inset.x + x * extent.x) * SCENE_WIDTH,
                       (inset.y + y * extent.y) * SCENE_HEIGHT};
}

// A group plays in step from a small circle, so each bullet of the pattern shows as a ring of
// bullets, unless it uses $rand. As many emitters scattered singly would be only noise.
static ergo_code start_group(crowd *c, ergo_world *world, int size) {
    ergo_vec2 middle = position_of(c->groups++);
    for (int i = 0; i < size && c->started < ERGO_MAX_EMITTERS; i++, c->started++) {
        ergo_emitter_desc desc = {
            .pattern = c->pattern,
            .position = vec_add(middle, vec_polar((float)i / (float)size, group_radius)),
            .rank = rank,
            .loop = true,
        };
        TRY(ergo_emitter_start(world, &desc, NULL));
    }
    return ERGO_OK;
}

static void sample(crowd *c, const scene *s, int live) {
    c->watched_ticks += ergo_world_stats(s->world).fired > 0;
    if (c->watched_ticks > SAMPLE_FROM_TICK)
        c->sampled_bullets += (double)live / SAMPLE_TICKS;
    if (c->watched_ticks == SAMPLE_FROM_TICK + SAMPLE_TICKS) {
        double needed = s->desc.bullets * surplus / fmax(c->sampled_bullets, 1);
        c->planned = (int)fmin(floor(needed) + 1, ERGO_MAX_EMITTERS);
    }
}

static ergo_code grow(crowd *c, ergo_world *world) {
    c->credit += c->started < c->planned ? (double)c->planned / STAGGER_TICKS
                                         : (double)c->started / TOP_UP_TICKS;
    int size = (c->planned + GROUPS - 1) / GROUPS;
    if (c->credit < size || c->started == ERGO_MAX_EMITTERS)
        return ERGO_OK;
    c->credit -= size;
    return start_group(c, world, size);
}

ergo_code crowd_prepare(crowd *c, const scene *s) {
    int live = ergo_world_stats(s->world).bullets;
    bool full = live >= s->desc.bullets * full_share;
    c->starved_ticks = !full && c->started == ERGO_MAX_EMITTERS ? c->starved_ticks + 1 : 0;
    bool silent = !full && c->planned == 0 && c->watched_ticks == 0 && s->ticks > SILENCE_TICKS;
    c->falls_short = silent || c->starved_ticks > PATIENCE_TICKS;
    c->filled |= full || c->falls_short;
    if (c->started == 0 && !full)
        return start_group(c, s->world, 1);
    if (c->planned == 0) {
        if (full)
            c->planned = 1;
        else
            sample(c, s, live);
    }
    return full || c->planned == 0 ? ERGO_OK : grow(c, s->world);
}
