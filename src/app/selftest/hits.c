// Bullets of both sides fly past a round target at up to 500 pixels a tick. Geometry says which of
// them hit, and when.
#include "selftest/scenario.h"

#include "basics/random.h"

#include <math.h>

enum {
    BULLETS = 1000,
    TICKS = 10,
    TARGET_RADIUS = 10,
    BULLET_RADIUS = 2,
    REACH = TARGET_RADIUS + BULLET_RADIUS,
    AIMED_EVERY = 50,
    LEAST_SPEED = 5, // at which the last hit still comes in time
};

static const ergo_vec2 centre = {4000, 500};
static const double tolerance_pixels = 0.05;

typedef struct {
    double moves; // before it touches the target, or -1 if it misses or has already hit
    double speed;
} forecast;

// A bullet's tag is its index. The lanes are a quarter of a pixel off any that would only touch.
static ergo_code launch(ergo_world *world, forecast forecasts[BULLETS], int hits[2],
                        ergo_error *error) {
    ergo_style style = 0;
    CALL(ergo_style_create(world, &(ergo_style_desc){.size = 8, .radius = BULLET_RADIUS}, &style));
    test_random random = {9};
    for (int i = 0; i < BULLETS; i++) {
        int speed = LEAST_SPEED + random_below(&random, i % 4 < 2 ? 501 - LEAST_SPEED : 20);
        int gap = REACH + 1 + random_below(&random, 6 * speed);
        double lane = (random_below(&random, 8 * REACH) - 4 * REACH) / 2.0 + 0.25;
        ergo_bullet bullet = {.position = {centre.x - (float)gap, centre.y + (float)lane},
                              .speed = (float)speed,
                              .style = style,
                              .side = i % 2 ? ERGO_FRIENDLY : ERGO_HOSTILE,
                              .tag = i,
                              .aimed = i % AIMED_EVERY == 0};
        CALL(ergo_spawn(world, &bullet));
        double way = bullet.aimed         ? sqrt((double)gap * gap + lane * lane) - REACH
                     : fabs(lane) < REACH ? gap - sqrt(REACH * REACH - lane * lane)
                                          : -speed;
        forecasts[i] = (forecast){way / speed, speed};
        hits[bullet.side] += way > 0;
    }
    return ERGO_OK;
}

// A bullet first moves in the second tick.
static ergo_code compare(const ergo_hit *hit, int tick, forecast forecasts[BULLETS],
                         ergo_error *error) {
    if (hit->tag >= BULLETS || forecasts[hit->tag].moves < 0)
        return DIFFERS(error, "in tick %d bullet %d hits, and should not", tick, hit->tag);
    forecast *f = &forecasts[hit->tag];
    double moves = tick - 2 + (double)hit->time;
    if (fabs(moves - f->moves) * f->speed > tolerance_pixels)
        return DIFFERS(error, "bullet %d hits after %.5f moves, not %.5f", hit->tag, moves,
                       f->moves);
    f->moves = -1;
    return ERGO_OK;
}

static ergo_code play(checking *c, ergo_world *world, ergo_error *error) {
    forecast forecasts[BULLETS] = {0};
    int due[2] = {0}, totals[2] = {0}, listed = 0;
    TRY(launch(world, forecasts, due, error));
    const ergo_player player = {centre, .radius = TARGET_RADIUS};
    const ergo_enemy enemy = {1, centre, .radius = TARGET_RADIUS};
    const ergo_sensor sensor = {centre, TARGET_RADIUS, .lookahead_ticks = TICKS};
    const ergo_step_desc step = {&player, 1, &enemy, 1, &sensor, .sensor_count = 1};
    for (int tick = 1; tick <= TICKS; tick++) {
        const ergo_events *events = NULL;
        TRY(scenario_step(world, &step, &events, error));
        for (int i = 0; i < events->hit_count; i++, listed++)
            TRY(compare(&events->hits[i], tick, forecasts, error));
        totals[ERGO_HOSTILE] += events->players[0].hits;
        totals[ERGO_FRIENDLY] += events->enemies[0].hits;
        int coming = due[ERGO_HOSTILE] - totals[ERGO_HOSTILE];
        if (events->sensed[0] != coming)
            return DIFFERS(error, "in tick %d a sensor sees %d bullets coming, not %d", tick,
                           events->sensed[0], coming);
    }
    if (memcmp(totals, due, sizeof due) != 0 || listed != due[0] + due[1])
        return DIFFERS(error,
                       "the player takes %d hits and the enemy %d, with %d listed, not %d and %d",
                       totals[0], totals[1], listed, due[0], due[1]);
    check_say(c, "%d of %d bullets hit, each at the right moment", listed, BULLETS);
    return ERGO_OK;
}

const scenario hits_scenario = {{.no_drawing = true,
                                 .field_size = {8000, 1000},
                                 .bullet_capacity = BULLETS,
                                 .script_capacity = 1,
                                 .emitter_capacity = 1},
                                play};
