#include "sound/danger.h"

#include "basics/floats.h"

#define MEMORY_TICKS 180.0f
#define RISE_A_TICK 0.01f
#define FALL_A_TICK 0.0017f

// What each source can add, and how much of it gives half of that.
typedef struct {
    float most, half;
} threat;

static const threat shots = {0.7f, 80}, grazes = {0.4f, 4}, near_enemies = {0.9f, 14};
static const float near_share = 0.45f; // of the field's height
static const float last_life = 0.2f, any_boss = 0.15f, last_phase = 0.35f;

static float felt(threat by, float amount) {
    return by.most * amount / (amount + by.half);
}

static void remember(float *rate, const game *g, cue_kind kind) {
    float count = 0;
    for (const cue *c = g->out.cues; c < g->out.cues + g->out.cue_count; c++)
        count += c->kind == kind ? (float)c->count : 0;
    *rate = glm_max(*rate + (count * ERGO_TICKS_PER_SECOND - *rate) / MEMORY_TICKS, 1e-6f);
}

static float enemies_near(const game *g) {
    float count = 0, reach = near_share * g->field_size.y;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        count += xy_distance(e->position, g->player.position) < reach ? 1.0f : 0;
    return count;
}

void danger_update(danger *d, const game *g) {
    remember(&d->shots, g, CUE_HOSTILE_SHOT);
    remember(&d->grazes, g, CUE_GRAZE);
    float goal = felt(shots, d->shots) + felt(grazes, d->grazes) +
                 felt(near_enemies, enemies_near(g)) + (g->player.lives <= 1 ? last_life : 0);
    if (g->boss.active)
        goal += g->boss.phase + 1 >= g->boss.phase_count ? last_phase : any_boss;
    if (g->outcome != OUTCOME_PLAYING)
        goal = 0;
    d->level = glm_clamp(glm_min(goal, 1), d->level - FALL_A_TICK, d->level + RISE_A_TICK);
}
