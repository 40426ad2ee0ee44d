#include "workbench/highlight.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "rules/vector.h"

enum {
    SAMPLE_TICKS = 10,
    PATIENCE_TICKS = 150, // without a better moment
    LAST_TICK = 600,
    LAST_EMPTY_TICK = 1800, // for a pattern that has shown nothing yet
    MOST_BULLETS = 1 << 15, // more would hide the shape
    CELLS_A_SIDE = 40,
    CELLS_A_LASER = 12,
};

// A later moment must be this much better, since patterns are tidiest when they are young.
static const float improvement = 1.08f;

// Bullets that have only just left the emitter say little about where they are going.
static const float huddle_radius = 120;

static float coverage(const timeline *t, const ergo_bullet_state *bullets, int count) {
    vec field = ergo_world_info(t->world).desc.field_size;
    bool covered[CELLS_A_SIDE][CELLS_A_SIDE] = {{false}};
    float score = 0;
    for (const ergo_bullet_state *b = bullets; b < bullets + count; b++) {
        vec at = {(float)b->x, (float)b->y};
        int column = (int)floorf(at.x / field.x * CELLS_A_SIDE);
        int row = (int)floorf(at.y / field.y * CELLS_A_SIDE);
        if (b->delayed || column < 0 || column >= CELLS_A_SIDE || row < 0 || row >= CELLS_A_SIDE)
            continue;
        if (b->laser)
            score += CELLS_A_LASER;
        else if (!covered[row][column])
            score += glm_clamp(xy_distance(at, t->places.emitter) / huddle_radius, 0.1f, 1);
        covered[row][column] = true;
    }
    return score;
}

static ergo_code search(timeline *t, ergo_bullet_state *bullets, int *best_tick) {
    float best = 0;
    *best_tick = SAMPLE_TICKS;
    while (t->tick < (best > 0 ? LAST_TICK : LAST_EMPTY_TICK)) {
        TRY(timeline_advance(t));
        bool flooded = t->most_bullets > MOST_BULLETS;
        if (t->tick % SAMPLE_TICKS != 0 && !flooded)
            continue;
        int count = 0;
        TRY(ergo_world_read_bullets(t->world, bullets, MOST_BULLETS, &count));
        float score = coverage(t, bullets, count);
        if (score > best * improvement) {
            best = score;
            *best_tick = t->tick;
        }
        if (flooded || (best > 0 && t->tick >= *best_tick + PATIENCE_TICKS))
            break;
    }
    return ERGO_OK;
}

ergo_code highlight_find(timeline *t, int *tick, ergo_error *error) {
    ergo_bullet_state *bullets = allocate(MOST_BULLETS * sizeof *bullets, error);
    if (!bullets)
        return ERGO_NO_MEMORY;
    ergo_code code = from_world(t->world, search(t, bullets, tick), error);
    free(bullets);
    return code;
}
